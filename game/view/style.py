"""Choices of how a room is shown, which are no part of the game."""

from typing import NamedTuple

from game.view.emphasis import NO_EMPHASIS, Emphasis


class Style(NamedTuple):
    text_scale: float = 1.0  # 0 leaves the captions out
    patterns: bool = True  # whether each colour's glyph rides along its beams
    offered_sockets: str = ""  # the id of the set that the piece in hand may use
    emphasis: Emphasis = NO_EMPHASIS
    high_contrast: bool = False  # flat floor and walls, which no light falls on
    # For a win. A brighter front runs along the beams, and is this many units from each laser.
    front: float | None = None
    alight: float = 0.0  # from 0 to 1: how far the whole room has come alight
    # For a screen that must keep its pace. In a hurry, large stretches of stonework take a few frames to get sharp.
    in_a_hurry: bool = False
    coarseness: int = 0  # of the light on the floor


PLAIN = Style()
