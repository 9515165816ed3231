"""Where the colours' glyphs are set along their beams."""

import random
from itertools import combinations

import pygame
import pytest
from helpers import game_of

from game.optics.colors import NAMES
from game.view.camera import Camera
from game.view.light.beams import Beams
from game.view.light.patterns import Patterns
from game.view.theme import STANDARD_THEME

AREA = pygame.Rect(0, 0, 1280, 720)
CAMERA = Camera(40, 0, 720)
RED = '<laser x="2" y="9" color="red"/>'


def marks_of(body, obstacles=()):
    lighting = game_of(body).lighting
    beams = Beams(lighting.tree, lighting.scene, 0, CAMERA, AREA, STANDARD_THEME)
    return Patterns(beams, obstacles, CAMERA, STANDARD_THEME).marks


def spots_of(body):
    return sorted(mark.rect.center for mark in marks_of(body))


def test_glyphs_are_evenly_spaced_and_a_doubled_path_has_one_set():
    one_way = spots_of(RED + '<target x="21" y="9" radius="1"/>')
    assert [x for x, _ in one_way] == [170, 350, 530, 710]
    assert spots_of(RED + '<mirror x="20" y="9" angle="90"/>') == one_way


def test_white_light_has_none():
    assert marks_of('<laser x="2" y="9"/>') == []


def test_a_glyph_steps_aside_from_a_crossing():
    marks = marks_of(RED + '<target x="7" y="9" radius="1"/><laser x="4" y="2" angle="90"/>')
    assert [mark.rect.collidepoint(CAMERA.to_screen(4, 9)) for mark in marks] == [False]


def test_a_curved_beam_has_glyphs_beyond_its_straight_part():
    spots = spots_of(RED + '<black-hole x="12" y="12" reach="9"/>')
    assert sum(pygame.Vector2(spot).distance_to(CAMERA.to_screen(12, 12)) < 8 * 40 for spot in spots) >= 2


@pytest.mark.parametrize("seed", range(6))
def test_every_colour_is_marked_and_no_glyph_covers_another_or_a_piece(seed):
    chance = random.Random(seed)
    lasers = "".join(
        f'<laser x="2" y="{3 + 2 * at}" angle="{chance.randint(-10, 10)}" color="{name}"/>'
        for at, name in enumerate(NAMES)
    )
    obstacles = [pygame.Rect(chance.randrange(1200), chance.randrange(660), 60, 60) for _ in range(15)]
    marks = marks_of(lasers + '<mirror x="28" y="9" angle="85" length="14"/>', obstacles)
    assert {mark.color for mark in marks} == set(range(len(NAMES)))
    assert not any(first.rect.colliderect(second.rect) for first, second in combinations(marks, 2))
    assert all(mark.rect.collidelist(obstacles) < 0 for mark in marks)
