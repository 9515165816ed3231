"""The values that a variable can have. One with a `step` has only `low` plus whole multiples of that."""

import random

from game.geometry.jit.compiling import helper
from game.geometry.jit.records import Row


def count_of_steps(low: float, high: float, step: float, wraps: bool) -> int:
    """How many values there are. Where they wrap, `high` is `low` again."""
    return round((high - low) / step) + (0 if wraps else 1)


def nearest_step(value: float, low: float, step: float, count: int, wraps: bool) -> int:
    number = round((value - low) / step)
    return number % count if wraps else min(max(number, 0), count - 1)


_count_of_steps = helper(count_of_steps)
_nearest_step = helper(nearest_step)


@helper
def snapped(variable: Row, value: float) -> float:
    """The value itself, or the nearest step."""
    if not variable.step:
        return value
    count = _count_of_steps(variable.low, variable.high, variable.step, variable.wraps)
    number = _nearest_step(value, variable.low, variable.step, count, variable.wraps)
    return float(variable.low + number * variable.step)


@helper
def any_value(variable: Row) -> float:
    """Evenly random."""
    margin = 0.0 if variable.wraps else variable.step / 2
    return snapped(variable, random.uniform(variable.low - margin, variable.high + margin))
