"""A window is the stretch of one freedom over which a solution still wins."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.solver.search.freedoms import Freedom
from game.solver.search.kernels.tables import SOCKET

LEAST_ANGLE = 0.5
LEAST_LENGTH = 0.1

# Each end is found to this share of its distance.
_PRECISION = 0.03
_STRIDE_GROWTH = 1.7
_ROUNDING = 1e-6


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
    """Anything narrower is a pixel hunt. A single step never is, since the piece snaps to it."""
    least = LEAST_ANGLE if freedom.turns else LEAST_LENGTH
    return min(least, freedom.step) if freedom.step else least


def window(freedom: Freedom, value: float, wins: Callable[[float], bool]) -> Stretch:
    """The winning stretch round `value`."""
    half_way_round = (freedom.high - freedom.low) / 2
    room_below = half_way_round if freedom.wraps else value - freedom.low
    room_above = half_way_round if freedom.wraps else freedom.high - value
    if freedom.kind == SOCKET:
        # Sockets are in no order, so none is beside another.
        return Stretch(value - 0.5, value + 0.5)
    if freedom.step:
        return Stretch(
            value - _stepped_extent(lambda by: wins(value - by), freedom.step, room_below),
            value + _stepped_extent(lambda by: wins(value + by), freedom.step, room_above),
        )
    first_stride = least_window(freedom) / 2
    return Stretch(
        value - _extent(lambda by: wins(value - by), first_stride, room_below),
        value + _extent(lambda by: wins(value + by), first_stride, room_above),
    )


def _stepped_extent(wins: Callable[[float], bool], step: float, most: float) -> float:
    """Up to the last step that wins, and half way on to the next, since all that snaps to it."""
    wins_at = cache(lambda steps: not steps or wins(steps * step))
    most_steps = math.floor(most / step + _ROUNDING)
    steps = round(_extent(lambda by: wins_at(round(by)), 1.0, most_steps))
    return (steps + 0.5) * step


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
