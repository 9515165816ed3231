from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pygame
import pytest
from helpers import game_of

from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.catalog import PIECES, sample_of
from game.puzzle.pieces.sensors import Sensor
from game.rules.game import Game
from game.view.piece_icons import kind_icon
from game.view.pieces.painter import Painter, painter_of
from game.view.style import Style
from game.view.theme import STANDARD_THEME


@dataclass(frozen=True, kw_only=True)
class Tripwire(Sensor):
    tag = "trip-wire"


def caption_of(game, index):
    return painter_of(game.puzzle.pieces[index], STANDARD_THEME).caption(game, index).text


@pytest.mark.parametrize("kind", PIECES)
def test_every_kind_finds_a_painter(kind):
    painter = painter_of(sample_of(kind), STANDARD_THEME)
    assert type(painter) is not Painter
    assert issubclass(kind, painter.paints)


def test_a_new_sensor_needs_no_painter_of_its_own(screen_of):
    game = Game(Puzzle(format=1, width=4, height=4, pieces=(Tripwire(id="t", x=2, y=2, color=1),)))
    screen = screen_of(game)
    wordless = Style(text_scale=0)
    pictures = [screen_of(Game(Puzzle(format=1, width=4, height=4))).pixels(style=wordless)]
    captions = []
    for level, on in ((0, False), (0.4, False), (0.8, False), (1, True)):
        game.machinery.states = ((level, on, 0),)
        pictures.append(screen.pixels(style=wordless))
        captions.append(caption_of(game, 0))
    assert min(np.any(first != second, axis=2).sum() for first, second in combinations(pictures, 2)) > 300
    assert captions == ["red trip wire"] * 3 + ["red trip wire on"]
    assert not np.array_equal(screen.pixels(), pictures[-1])
    assert pygame.mask.from_surface(kind_icon(Tripwire, 40, STANDARD_THEME)).count() > 400


@pytest.mark.parametrize(
    ("light", "piece", "ticks", "caption"),
    [
        ("red", 'target needs="red"', 0, "red"),
        ("red", 'target needs="dark"', 0, "must stay dark"),
        ("red", 'target needs="red blue"', 0, "lacks blue"),
        ("red", 'target needs="blue"', 0, "needs blue, not red"),
        ("red green", 'target needs="red"', 0, "needs red only, not green"),
        ("red green", 'target needs="red blue"', 0, "needs red + blue, not green"),
        ("white", 'target needs="red"', 0, "needs red only, not 6 colours"),
        ("red", 'target min-intensity="2"', 0, "needs any light ×2, gets ×1"),
        ("red", "switch", 9, "switch on"),
        ("red", 'switch color="green blue"', 9, "green or blue switch"),
        ("red", 'switch latch="true" color="red"', 200, "red latch on"),
        ("red", 'cell color="blue"', 9, "blue cell"),
        ("red", 'cell drain="1"', 900, "leaky cell 100%"),
    ],
)
def test_a_caption_says_what_a_piece_needs_and_gets(light, piece, ticks, caption):
    game = game_of(f'<laser x="2" y="4" color="{light}"/><{piece} x="9" y="4"/>')
    game.advance(ticks)
    assert caption_of(game, 1) == caption


def test_a_ring_s_caption_follows_its_route(everything):
    game = Game(everything)
    rings = [index for index, piece in enumerate(everything.pieces) if piece.tag == "ring"]
    assert [caption_of(game, index) for index in rings] == ["to box", "to the terminal"]
