"""A window is the stretch of one freedom over which a solution still wins."""

from collections.abc import Callable
from typing import NamedTuple

from game.solver.search.freedoms import Freedom

LEAST_ANGLE = 0.5
LEAST_LENGTH = 0.1

# Each end is found to this share of its distance.
_PRECISION = 0.03
_STRIDE_GROWTH = 1.7


class Stretch(NamedTuple):
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


def least_window(freedom: Freedom) -> float:
    """Anything narrower is a pixel hunt."""
    return LEAST_ANGLE if freedom.turns else LEAST_LENGTH


def window(freedom: Freedom, value: float, wins: Callable[[float], bool]) -> Stretch:
    """The winning stretch round `value`."""
    room_below = 180.0 if freedom.wraps else value - freedom.low
    room_above = 180.0 if freedom.wraps else freedom.high - value
    first_stride = least_window(freedom) / 2
    return Stretch(
        value - _extent(lambda by: wins(value - by), first_stride, room_below),
        value + _extent(lambda by: wins(value + by), first_stride, room_above),
    )


def _extent(wins: Callable[[float], bool], first_stride: float, most: float) -> float:
    """Stride out until it loses, and then bisect."""
    good = 0.0
    bad = min(first_stride, most)
    while good < most and wins(bad):
        good = bad
        bad = min(bad * _STRIDE_GROWTH, most)
    while bad - good > _PRECISION * max(good, first_stride / 4):
        middle = (good + bad) / 2
        if wins(middle):
            good = middle
        else:
            bad = middle
    return good
