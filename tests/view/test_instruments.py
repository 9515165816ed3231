import numpy as np
import pygame
import pytest
from helpers import game_of

from game.view.camera import Camera
from game.view.paint import sketch
from game.view.pieces.painter import painter_of
from game.view.theme import STANDARD_THEME

AREA = pygame.Rect(0, 0, 140, 140)
CAMERA = Camera(35, 0, 140)  # about that of a room in a 1280x720 window
FLOORS = ("#181c28", "#807870")
# Machado, Oliveira and Fernandes (2009), at full severity, for linear light.
VISIONS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def piece_of(element):
    return game_of(f'<{element} x="2" y="2"/>', 'width="4" height="4"').puzzle.pieces[0]


def seen(element, floor, vision=None):
    piece = piece_of(element)
    surface = pygame.Surface(AREA.size, depth=32)
    surface.fill(floor)
    painter_of(piece, STANDARD_THEME).body(piece.start, CAMERA, AREA).draw(surface)
    linear = (pygame.surfarray.array3d(surface) / 255) ** 2.2
    return 255 * np.clip(linear @ np.transpose(VISIONS.get(vision, np.eye(3))), 0, 1) ** (1 / 2.2)


def solid_spots(element):
    """In units from the piece's centre. Shadows are not solid."""
    piece = piece_of(element)
    image, rect = painter_of(piece, STANDARD_THEME).body(piece.start, Camera(100, 0, 400), pygame.Rect(0, 0, 400, 400))
    xs, ys = np.nonzero(pygame.surfarray.array_alpha(image) > 240)
    return (xs + rect.left - 199.5) / 100, (ys + rect.top - 199.5) / 100


def plainly_different_pixels(first, second):
    return (np.linalg.norm(first - second, axis=2) > 60).sum()


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("tag", ["laser", "mirror", "splitter", "intensifier", "target", "switch", "cell"])
def test_what_can_be_handled_is_told_from_what_is_fixed(tag, vision):
    for floor in FLOORS:
        fixed = seen(tag, floor, vision)
        assert plainly_different_pixels(fixed, seen(f'{tag} allow="move"', floor, vision)) > 300


@pytest.mark.parametrize("floor", FLOORS)
def test_the_back_of_a_one_sided_mirror_is_dark_and_its_face_bright(floor):
    across = seen('mirror one-sided="true" length="2"', floor)[55:85].mean(axis=(0, 2))
    assert across[67:69].min() > 220
    assert across[73:81].max() < 70


@pytest.mark.parametrize("length", [0.6, 1, 3])
@pytest.mark.parametrize(
    "plate",
    ["mirror", 'mirror one-sided="true"', "splitter", 'splitter reflects="red"', 'filter passes="red"', "intensifier"],
)
def test_a_slanting_beam_that_misses_a_plate_crosses_nothing_solid(plate, length):
    x, y = solid_spots(f'{plate} length="{length}"')
    assert (abs(x) + abs(y)).max() == pytest.approx(length / 2, abs=0.035)


@pytest.mark.parametrize("radius", [0.4, 1])
@pytest.mark.parametrize("tag", ["target", 'target needs="dark"', 'target clear="true"', "switch", "cell"])
def test_a_receiver_s_rim_is_where_it_catches_light(tag, radius):
    assert np.hypot(*solid_spots(f'{tag} radius="{radius}"')).max() == pytest.approx(radius, abs=0.035)


def test_a_mount_is_not_drawn_again_while_its_piece_turns_and_moves():
    piece = piece_of('mirror allow="move rotate"')
    painter = painter_of(piece, STANDARD_THEME)
    sketch._rasterise_small.cache_clear()
    for step in range(5):
        painter.body(piece.start._replace(angle=7 * step, x=2 + step / 50), CAMERA, AREA)
    assert sketch._rasterise_small.cache_info().hits == 4
