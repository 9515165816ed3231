"""A crowd of pieces, seen from afar."""

import random

import numpy as np
import pygame
import pytest
from helpers import random_piece

from game.puzzle.model.footprints import placed_points, reach_of
from game.puzzle.model.moves import Slide
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.glass import Lens
from game.puzzle.pieces.walls import Wall
from game.rules.game import Game
from game.view.building import baking
from game.view.camera import Camera
from game.view.paint import sketch
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import STANDARD_THEME

AREA = pygame.Rect(0, 0, 600, 600)
STYLE = Style(high_contrast=True)


@pytest.fixture
def game():
    rng = random.Random(0)
    places = [{"id": f"p{n}", "x": 3 + n % 45 * 5, "y": 3 + n // 45 * 5, "angle": n * 37} for n in range(2000)]
    pieces = tuple(random_piece(rng, allow=Allow.MOVE, **place) for place in places)
    return Game(Puzzle(format=1, width=230, height=230, pieces=pieces))


def view_of(game):
    return RoomView(game, Camera.fitting(230, 230, AREA), AREA, theme=STANDARD_THEME)


def pixels_of(view):
    surface = pygame.Surface(AREA.size, depth=32)
    view.draw(surface, style=STYLE)
    return pygame.surfarray.array3d(surface).astype(int)


def test_every_piece_shows_though_none_is_rasterised(game, monkeypatch):
    monkeypatch.delattr(sketch.Sketch, "sprite")
    view = view_of(game)
    brightness = pixels_of(view).max(axis=2)
    floor = np.median(brightness)
    for piece in game.puzzle.pieces:
        x, y = map(round, view.camera.to_screen(piece.x, piece.y))
        assert brightness[x - 3 : x + 4, y - 3 : y + 4].max() > floor + 30, piece


def test_a_silhouette_that_moves_leaves_the_picture_of_a_new_view(game):
    view = view_of(game)
    before = pixels_of(view)
    assert game.play(Slide("p0", 200, 226)) is None
    game.advance(0)
    after = pixels_of(view)
    assert (after != before).any()
    assert (after == pixels_of(view_of(game))).all()


def test_no_ornament_lies_under_walls_that_are_silhouettes(spy_on):
    walls = tuple(Wall(id=f"w{n}", x=3 + n % 45 * 5, y=3 + n // 45 * 5) for n in range(2000))
    pictured = spy_on(baking, "picture_of")
    view_of(Game(Puzzle(format=1, width=230, height=230, pieces=walls))).draw(pygame.Surface(AREA.size, depth=32))
    assert {len(inlays) for inlays, _, _ in pictured} == {0}


def test_a_piece_reaches_as_far_as_its_outline():
    rng = random.Random(1)
    pieces = [random_piece(rng, x=0, y=0) for _ in range(200)]
    pieces += [Lens(x=0, y=0, length=rng.uniform(1, 6), radius=3, shape=1 + n % 2) for n in range(20)]
    for piece in pieces:
        body = piece.body()
        furthest = np.hypot(*np.transpose(placed_points(body, piece.start, body.outline))).max()
        assert furthest <= reach_of(body, piece.size) + 1e-9
        assert body.stretches or reach_of(body, piece.size) < 1.01 * furthest
