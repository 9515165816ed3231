"""Telling a drag from a click, in which the hand slips a little."""

import math

from game.geometry.points import Point

_RADIUS = 6


class DeadZone:
    """A small circle round the spot where a button went down."""

    def __init__(self, pressed_at: Point, unit: float) -> None:
        self.pressed_at = pressed_at
        self._radius = _RADIUS * unit
        self._left = False

    def is_left(self, spot: Point) -> bool:
        """Give it each position of the pointer. Once the pointer has left, the press is a drag for good."""
        if math.dist(spot, self.pressed_at) >= self._radius:
            self._left = True
        return self._left
