"""Rooms within rooms, and views that are made in steps."""

import random

import numpy as np
import pygame
import pytest
from helpers import game_of

from game.rules.game import Game
from game.view.camera import Camera
from game.view.nesting import Shot, point_in
from game.view.room import RoomView
from game.view.style import PLAIN
from game.view.theme import STANDARD_THEME

NESTED = """
<switch id="s" x="2" y="9"/>
<chamber id="a" x="20" y="9" width="16" height="12" zoom="2">
  <chamber id="b" x="24" y="12" width="10" height="10" zoom="3"><door x="15" y="15" wire="s"/></chamber>
</chamber>
"""


def test_a_camera_on_one_room_fixes_those_on_the_others():
    game = game_of(NESTED)
    assert point_in(game, "", "b", (15, 15)) == pytest.approx((24, 9))
    assert point_in(game, "b", "", (2, 9)) == pytest.approx((-117, 15))
    outer = Shot("", Camera(36, 40, 700))
    assert outer.on("b", game).camera.to_screen(15, 15) == outer.camera.to_screen(24, 9)
    assert outer.on("b", game).on("", game) == outer


def test_a_wire_runs_on_through_a_chamber_that_holds_neither_end(screen_of):
    wired = screen_of(game_of(NESTED))
    bare = screen_of(game_of(NESTED.replace('<door x="15" y="15" wire="s"/>', "")))
    differs = (wired.pixels() != bare.pixels()).any(axis=2)
    for x in (6, 14, 18, 22.5):
        left, top = map(round, wired.view.camera.to_screen(x, 9) - pygame.Vector2(wired.view.area.topleft))
        assert differs[left - 4 : left + 4, top - 2 : top + 2].any(), x


@pytest.mark.parametrize("seed", range(6))
def test_a_view_made_in_steps_while_the_game_goes_on_is_like_any_other(everything, seed):
    rng = random.Random(seed)
    game = Game(everything)
    area = pygame.Rect(0, 0, 480, 300)
    spot = rng.uniform(0, 480), rng.uniform(0, 300)
    camera = Camera.fitting(32, 18, area).zoomed(rng.choice([20, 60, 150]), spot).on_whole_pixels()
    stepwise = RoomView(game, camera, area, theme=STANDARD_THEME)
    for _ in stepwise.prepare(PLAIN._replace(text_scale=0)):
        game.advance(1)
    pictures = []
    for view in (stepwise, RoomView(game, camera, area, theme=STANDARD_THEME)):
        surface = pygame.Surface(area.size, depth=32)
        for _ in range(10):  # a large piece that has moved is sharp again after a few frames
            view.draw(surface)
        pictures.append(pygame.surfarray.array3d(surface))
    assert np.array_equal(*pictures)
