"""Keys that are held, and a wheel that is spun, both speed up."""

import math
from typing import NamedTuple

from game.puzzle.model.piece import Piece
from game.ui.input.controls import Action

_REPEAT_DELAY = 0.3
# The wheel's momentum is a count of its last notches, which dies away over about this many seconds.
_MOMENTUM_SECONDS = 0.5
_PLAIN_MOMENTUM = 3  # up to here a notch is one step
_GAIN_A_NOTCH = 3
_MOST_GAIN = 15


class HeldKeys:
    def __init__(self) -> None:
        self._seconds_held: dict[Action, float] = {}

    @property
    def held(self) -> list[Action]:
        return list(self._seconds_held)

    def press(self, action: Action) -> None:
        self._seconds_held[action] = 0.0

    def release(self, action: Action) -> None:
        self._seconds_held.pop(action, None)

    def release_all(self) -> None:
        self._seconds_held.clear()

    def repeats_in(self, seconds: float, action: Action) -> int:
        """Hold a key for this much longer, and count its repeats."""
        before = self._seconds_held[action]
        self._seconds_held[action] = before + seconds
        return _repeats_after(before + seconds) - _repeats_after(before)


def _repeats_after(seconds_held: float) -> int:
    """How many repeats a key has made after this long: 8 a second at first, rising to 80."""
    repeating = max(seconds_held - _REPEAT_DELAY, 0.0)
    if repeating < 2:
        return int(8 * repeating + 18 * repeating**2)
    return int(88 + 80 * (repeating - 2))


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
