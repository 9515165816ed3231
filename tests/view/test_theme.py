"""In a theme that is all red, any other colour in a picture has come from somewhere else."""

from dataclasses import fields, replace

import numpy as np
import pygame
import pytest

from game.puzzle.model.piece import Allow
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.pieces.catalog import PIECES
from game.rules.game import Game
from game.view.building.kernels.stonework import COLOR_NAMES
from game.view.building.looks import HIGH_CONTRAST, look_of
from game.view.camera import Camera
from game.view.frame import Frame
from game.view.handles import draw_handles, draw_readout, handles_of
from game.view.pictures import contact_sheet, miniature, picture
from game.view.piece_icons import kind_icon
from game.view.theme import STANDARD_THEME, Theme

RED = "#ff0000"
ALL_RED = Theme(**{field.name: RED for field in fields(Theme)} | {"spectrum": (RED,) * 7})
# Blending rounds down, a little for each layer.
ROUNDING = 12


def channels(surface):
    return np.moveaxis(pygame.surfarray.array3d(surface).astype(int), 2, 0)


def is_all_red(surface):
    red, green, blue = channels(surface)
    return red.min() >= 255 - ROUNDING and not green.any() and not blue.any()


def red_surface(size):
    surface = pygame.Surface(size, depth=32)
    surface.fill(RED)
    return surface


@pytest.fixture
def red_look(monkeypatch):
    """The building takes its colours from its look."""
    materials = look_of(HIGH_CONTRAST).materials.copy()
    for name in COLOR_NAMES:
        materials[f"{name}_r"] = 255
        materials[f"{name}_g"] = 0
        materials[f"{name}_b"] = 0
    monkeypatch.setattr(Frame, "look", replace(look_of(HIGH_CONTRAST), materials=materials))


@pytest.mark.usefixtures("red_look")
@pytest.mark.parametrize("ticks", [0, 40, 400])
def test_a_room_is_drawn_in_the_theme_that_it_is_given(everything, ticks):
    game = Game(everything)
    game.advance(ticks)
    assert not is_all_red(picture(game, (960, 540), DEFAULT_DECOR, STANDARD_THEME))  # this also fills the caches
    red, green, blue = channels(picture(game, (960, 540), DEFAULT_DECOR, ALL_RED))
    # The middle of a beam is overexposed, which adds white.
    assert red.min() >= 255 - ROUNDING
    assert np.array_equal(green, blue)

    for index, pose in enumerate(game.board.poses):
        game.board.put(index, pose._replace(shining=False))
    game.advance(0)
    assert is_all_red(picture(game, (960, 540), DEFAULT_DECOR, ALL_RED))
    assert is_all_red(miniature(game, (320, 180), DEFAULT_DECOR, ALL_RED))
    assert is_all_red(contact_sheet([(game, DEFAULT_DECOR)], 2, ALL_RED))


@pytest.mark.parametrize("kind", PIECES)
def test_an_icon_is_drawn_in_the_theme_that_it_is_given(kind):
    for theme in (STANDARD_THEME, ALL_RED):
        surface = red_surface((48, 48))
        surface.blit(kind_icon(kind, 48, theme))
        assert is_all_red(surface) == (theme is ALL_RED)


def test_handles_are_drawn_in_the_theme_that_they_are_given(everything):
    piece = everything.pieces[everything.index_of["m"]]
    for theme in (STANDARD_THEME, ALL_RED):
        surface = red_surface((320, 320))
        handles = handles_of(piece, piece.start, Camera(20, 0, 320), surface.get_rect(), 1)
        draw_handles(surface, handles, piece, Allow.ROTATE, theme)
        draw_readout(surface, handles, "45°", RED, surface.get_rect(), theme)
        assert is_all_red(surface) == (theme is ALL_RED)
