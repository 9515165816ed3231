import random
from itertools import product
from pathlib import Path

import pygame
import pytest

from game.puzzle.packs.pack import Chapter, MapRoom
from game.view.theme import STANDARD_THEME
from game.view.world.layers import LayeredPicture, MapLayer, Viewpoint
from game.view.world.view import WorldView

SIZE = (400, 300)


def drawn(picture, viewpoint, layers):
    surface = pygame.Surface(SIZE, depth=32)
    picture.draw(surface, viewpoint, layers)
    return pygame.image.tobytes(surface, "RGB")


def test_a_picture_that_is_repainted_in_parts_equals_a_new_one():
    rng = random.Random(0)
    images = [pygame.Surface((60, 40), pygame.SRCALPHA) for _ in range(3)]
    for image, color in zip(images, ("red", "green", "blue"), strict=True):
        image.fill(color)
    corners = [(rng.randint(-30, 380), rng.randint(-30, 280)) for _ in range(30)]
    layers = [MapLayer(images[0], corner, 255) for corner in corners]
    kept = LayeredPicture(STANDARD_THEME)
    for frame in range(40):
        viewpoint = Viewpoint((frame // 15, 0), 100, SIZE, high_contrast=frame > 35)
        at = rng.randrange(len(layers))
        changed = MapLayer(rng.choice(images), corners[at], rng.choice([0, 90, 255]))
        layers = [*layers[:at], changed, *layers[at + 1 :]]
        assert drawn(kept, viewpoint, layers) == drawn(LayeredPicture(STANDARD_THEME), viewpoint, layers)


@pytest.mark.parametrize("near", [0, 49, 1234, 2499])
def test_a_building_too_large_to_be_seen_whole_fills_the_view(near):
    chapter = Chapter()
    rooms = [MapRoom(Path(), spot, chapter) for spot in product(range(50), repeat=2)]
    view = WorldView(rooms, [""] * len(rooms), lambda _: None, STANDARD_THEME)
    view.area = pygame.Rect(0, 0, 1280, 600)
    view.centre, view.width = view.whole(near)
    assert view.area.contains(view.rect_of(rooms[near].spot))
    corners = (*view.place_at(view.area.topleft), *view.place_at(view.area.bottomright))
    assert all(-0.5 < place < 50.5 for place in corners)
