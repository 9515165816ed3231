"""A wheel speeds up when it is spun, and a trackpad turns it by fractions."""

import math
from typing import NamedTuple

from game.puzzle.model.piece import Piece

# The wheel's momentum is a count of its last notches, which dies away over about this many seconds.
_MOMENTUM_SECONDS = 0.5
_PLAIN_MOMENTUM = 3  # up to here a notch is one step
_GAIN_A_NOTCH = 3
_MOST_GAIN = 15


class Spin(NamedTuple):
    notches: float
    gain: int

    def steps_for(self, piece: Piece, is_snapped: bool) -> float:
        """Snapped steps are long already, and so are a piece's own."""
        return self.notches if piece.angle_step or is_snapped else self.notches * self.gain


class Wheel:
    """Notches made one by one are a step each, and so is the first one back after an overshoot."""

    def __init__(self) -> None:
        self._momentum = 0.0

    def turn(self, notches: float) -> Spin:
        if notches * self._momentum < 0:
            self._momentum = 0.0
        self._momentum += notches
        gain = 1 + int(_GAIN_A_NOTCH * max(abs(self._momentum) - _PLAIN_MOMENTUM, 0))
        return Spin(notches, min(gain, _MOST_GAIN))

    def update(self, seconds: float) -> None:
        self._momentum *= math.exp(-seconds / _MOMENTUM_SECONDS)


class WholeNotches:
    """For what goes only by whole steps. Fractions add up."""

    def __init__(self) -> None:
        self._part = 0.0

    def after(self, notches: float) -> int:
        """How many whole ones this much more completes. Turning back starts afresh."""
        if notches * self._part < 0:
            self._part = 0.0
        total = round(self._part + notches, 6)
        self._part = total - int(total)
        return int(total)
