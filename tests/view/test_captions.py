"""A caption is never nearer another target, switch or cell than its own."""

import itertools
import math
import random

import pygame
import pytest
from helpers import game_of

from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.rules.replay import replay_stored
from game.view.camera import Camera
from game.view.passes import captioning
from game.view.passes import captions as captions_module
from game.view.passes.captions import Caption, Surroundings
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import STANDARD_THEME

SCREEN = pygame.Rect(0, 0, 1280, 720)
WORDS = ["red", "cyan", "keep dark", "red + green + blue", "needs yellow only, not violet"]


@pytest.fixture
def placed(monkeypatch):
    """Holds what the latest call placed, each with its caption."""
    latest = []
    arrange = captioning.arrange_captions

    def recording(*arguments):
        latest[:] = arrange(*arguments)
        return latest

    monkeypatch.setattr(captioning, "arrange_captions", recording)
    return latest


def place_captions(captions, size, room, avoid, beams, theme):
    return list(captioning.arrange_captions(Surroundings.of(captions, avoid, beams), size, room, theme))


def caption_at(centre, radius, text="cyan"):
    return Caption(text, "#ffffff", centre, radius * 1.35 + 3, radius)


def distances(rect, centre, radius):
    """From the caption's middle and nearest edge, to the piece's centre and rim."""
    x, y = centre
    nearest = min(max(x, rect.left), rect.right), min(max(y, rect.top), rect.bottom)
    from_middle = math.dist(rect.center, centre)
    from_edge = math.dist(nearest, centre)
    return from_middle, from_middle - radius, from_edge, from_edge - radius


def assert_unmistakable(placed, radii):
    """`radii` are those of all the pieces, by their centres."""
    for caption, _, rect in placed:
        own = distances(rect, caption.centre, radii.get(caption.centre, 0))
        for centre, radius in radii.items():
            if centre != caption.centre:
                other = distances(rect, centre, radius)
                assert all(mine < theirs for mine, theirs in zip(own, other, strict=True)), caption
                assert other[-1] >= 0, caption
    for first, second in itertools.combinations(placed, 2):
        assert not first.rect.colliderect(second.rect)


def draw(game, size, text_scale):
    """Gives the radii of the targets, switches and cells that were drawn."""
    surface = pygame.Surface(size, depth=32)
    camera = Camera.fitting(game.puzzle.width, game.puzzle.height, surface.get_rect())
    RoomView(game, camera, surface.get_rect(), theme=STANDARD_THEME).draw(surface, style=Style(text_scale))
    indices = [index for index in [*game.targets, *game.machinery.sensors] if not game.puzzle.pieces[index].room]
    poses = [game.board.poses[index] for index in indices]
    return {camera.to_screen(pose.x, pose.y): pose.size * camera.scale for pose in poses if pose.placed}


@pytest.mark.parametrize("path", [room.path for room in open_pack(None).rooms], ids=lambda path: path.stem)
def test_every_shipped_caption_is_shown_beside_its_own_piece(path, placed):
    game = Game(load(path))
    for solved in (False, True):
        if solved:
            replay_stored(game)
        for size, text_scale in (((800, 450), 1.0), ((960, 540), 1.5), ((1600, 900), 1.0)):
            placed.clear()
            radii = draw(game, size, text_scale)
            assert_unmistakable(placed, radii)
            assert radii.keys() <= {each.caption.centre for each in placed}


def test_switches_and_cells_count_too(placed):
    game = game_of(
        '<switch x="10" y="10"/><cell x="10" y="8.6"/><target x="10" y="7.2"/><cell x="11.4" y="10"/>'
        '<switch x="10" y="11.4"/>'
    )
    radii = draw(game, SCREEN.size, 1.0)
    assert_unmistakable(placed, radii)
    assert len(placed) == 5


@pytest.mark.parametrize("seed", range(40))
def test_random_clusters(seed, placed):
    rng = random.Random(seed)
    spread = rng.choice([60, 150, 400])
    middle = rng.choice([SCREEN.center, SCREEN.topleft, SCREEN.midright])
    radii = {}
    for _ in range(40):
        centre = tuple(value + rng.uniform(-spread, spread) for value in middle)
        radius = rng.choice([4, 12, 25, 60])
        if all(math.dist(centre, other) >= radius + radii[other] for other in radii):
            radii[centre] = radius
    captions = [caption_at(centre, radius, rng.choice(WORDS)) for centre, radius in radii.items()]
    beams = [[rng.uniform(0, 1280) for _ in range(4)] for _ in range(10)]
    place_captions(captions, rng.choice([12, 18, 45]), SCREEN, [], beams, STANDARD_THEME)
    assert_unmistakable(placed, radii)
    assert all(SCREEN.contains(each.rect) for each in placed)


def test_a_lone_caption_hangs_below_unless_light_is_there(placed):
    caption = caption_at((300, 300), 20)
    place_captions([caption], 16, SCREEN, [], [], STANDARD_THEME)
    assert placed[0].rect.midtop == (300, 330)
    place_captions([caption], 16, SCREEN, [], [[0, 340, 600, 340]], STANDARD_THEME)
    assert placed[0].rect.midbottom == (300, 270)


def test_a_hemmed_in_caption_squeezes_in(placed):
    radii = {(300 + 75 * column, 300 + 75 * row): 30 for column in range(3) for row in range(3)}
    place_captions([caption_at(*piece) for piece in radii.items()], 18, SCREEN, [], [], STANDARD_THEME)
    assert_unmistakable(placed, radii)
    assert len(placed) == 9


def test_the_work_for_each_caption_does_not_grow_with_their_number(monkeypatch):
    measure = captions_module._distance
    measured = []
    monkeypatch.setattr(captions_module, "_distance", lambda *both: measured.append(1) or measure(*both))

    def work_for_each(side):
        measured.clear()
        captions = [caption_at((90 * column, 90 * row), 12) for column in range(side) for row in range(side)]
        place_captions(captions, 12, pygame.Rect(-50, -50, 4000, 4000), [], [], STANDARD_THEME)
        return len(measured) / len(captions)

    assert work_for_each(30) < 1.5 * work_for_each(10)


@pytest.mark.parametrize("seed", range(4))
def test_targets_in_chambers_keep_their_captions_and_glyphs(placed, seed):
    rng = random.Random(seed)

    def targets(*spots):
        return "".join(
            f'<target x="{x + rng.uniform(-1, 1)}" y="{y + rng.uniform(-1, 1)}" needs="red blue"/>' for x, y in spots
        )

    inner = f'<chamber id="b" x="30" y="16" width="16" height="16" zoom="2">{targets((4, 6), (26, 26))}</chamber>'
    outer = (
        f'<chamber id="a" x="18" y="9" width="20" height="14" zoom="2">{targets((2, 14), (19, 10))}{inner}</chamber>'
    )
    draw(game_of(outer + targets((6, 9))), SCREEN.size, text_scale=1)
    captions = [each.caption for each in placed if each.caption.text == "red + blue"]
    assert len(captions) == 5
    assert [bool(each.glyphs) for each in captions] == [each.radius < 14 for each in captions]
    assert sum(bool(each.glyphs) for each in captions) >= 2
    assert_unmistakable(placed, {each.centre: each.radius for each in captions})
