"""A window is the stretch of one freedom over which a solution still wins."""

from collections.abc import Callable

from game.solver.search.freedoms import Freedom
from game.solver.search.kernels.tables import ANGLE

LEAST_ANGLE = 0.5
LEAST_LENGTH = 0.1


def least_window(freedom: Freedom) -> float:
    """Anything narrower is a pixel hunt."""
    return LEAST_ANGLE if freedom.kind == ANGLE else LEAST_LENGTH


def window(freedom: Freedom, value: float, wins: Callable[[float], bool], precision: float) -> tuple[float, float]:
    """The ends of the winning stretch round `value`, each to this share of its distance."""
    below, above = (180.0, 180.0) if freedom.wraps else (value - freedom.low, freedom.high - value)
    first = least_window(freedom) / 2
    return (
        value - _extent(lambda by: wins(value - by), first, below, precision),
        value + _extent(lambda by: wins(value + by), first, above, precision),
    )


def _extent(wins: Callable[[float], bool], first: float, most: float, precision: float) -> float:
    good, bad = 0.0, min(first, most)
    while good < most and wins(bad):
        good, bad = bad, min(bad * 1.7, most)
    while bad - good > precision * max(good, first / 4):
        middle = (good + bad) / 2
        good, bad = (middle, bad) if wins(middle) else (good, middle)
    return good
