"""How far each pixel is from an outline."""

import math
from typing import NamedTuple

import numpy as np

from game.geometry.jit.compiling import helper, kernel, pasted
from game.geometry.jit.records import Table

# Of two sides that are equally near, the one that a pixel lies beside wins over the one whose end it is past.
_PAST_THE_END = 1.001
_FLATTEST = 50.0


class Plot(NamedTuple):
    """A rectangle of pixels: how many the middle of its first is from the room's origin, and their side in units."""

    left: float
    top: float
    pixel: float


@kernel
def measure_outline(sides: Table, plot: Plot, reach: float, distances: Table, alongs: Table) -> None:
    """`sides` has x0, y0, x1, y1 for each side of some polygons. Distances are negative outside them.

    They stop at `reach`, and keep corners sharp. `alongs` gets each pixel's place along its nearest side.
    """
    rows, columns = distances.shape
    for row in range(rows):
        for column in range(columns):
            distances[row, column] = reach
            alongs[row, column] = 0
    for side in range(len(sides)):
        before = _mitre(sides, _side_that(2, sides, sides[side, 0], sides[side, 1], side - 1), side)
        after = _mitre(sides, side, _side_that(0, sides, sides[side, 2], sides[side, 3], side + 1))
        _measure_side(sides[side], before, after, plot, reach, distances, alongs)
    for row in range(rows):
        _negate(distances[row], 0)
        y = (plot.top - row) * plot.pixel
        for side in range(len(sides)):
            x0, y0, x1, y1 = sides[side, 0], sides[side, 1], sides[side, 2], sides[side, 3]
            if (y0 > y) != (y1 > y):
                crossing = x0 + (y - y0) * (x1 - x0) / (y1 - y0)
                _negate(distances[row], _pixels_before(crossing / plot.pixel - plot.left, columns))


@helper
def _side_that(end: int, sides: Table, x: float, y: float, likeliest: int) -> int:
    """The one with a point in its columns from `end` on."""
    for step in range(len(sides)):
        side = (likeliest + step) % len(sides)
        if sides[side, end] == x and sides[side, end + 1] == y:
            return side
    return 0


@helper
def _mitre(sides: Table, first: int, second: int) -> float:
    """How much further a step past the corner between two sides counts than a step aside, so that they meet cleanly."""
    ax, ay = sides[first, 2] - sides[first, 0], sides[first, 3] - sides[first, 1]
    bx, by = sides[second, 2] - sides[second, 0], sides[second, 3] - sides[second, 1]
    lengths = math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by))
    return float(min(max((lengths + ax * bx + ay * by) / (abs(ax * by - ay * bx) + 1e-30), 1.0), _FLATTEST))


@pasted
def _measure_side(
    side: Table, before: float, after: float, plot: Plot, reach: float, distances: Table, alongs: Table
) -> None:
    rows, columns = distances.shape
    x0, y0, x1, y1 = side[0], side[1], side[2], side[3]
    length = max(math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2), 1e-12)
    dx = (x1 - x0) / length
    dy = (y1 - y0) / length
    start = x0 * dx + y0 * dy
    margin = reach * (abs(dx) + abs(dy))
    first_column = _pixels_before((min(x0, x1) - margin) / plot.pixel - plot.left, columns)
    last_column = _pixels_before((max(x0, x1) + margin) / plot.pixel - plot.left, columns)
    first_row = _pixels_before(plot.top - (max(y0, y1) + margin) / plot.pixel, rows)
    last_row = _pixels_before(plot.top - (min(y0, y1) - margin) / plot.pixel, rows)
    for row in range(first_row, last_row):
        y = (plot.top - row) * plot.pixel
        nearest = distances[row, first_column:last_column]
        places = alongs[row, first_column:last_column]
        for at in range(len(nearest)):
            x = (plot.left + np.int32(first_column + at)) * plot.pixel
            along = x * dx + y * dy
            overshoot = max((start - along) * before, (along - start - length) * after)
            distance = np.float32(max(abs((x - x0) * dy - (y - y0) * dx), overshoot * _PAST_THE_END))
            place = np.float32(along)
            # A tie goes by place, so that the order of the sides does not matter.
            wins = (distance < nearest[at]) | ((distance == nearest[at]) & (place > places[at]))
            places[at] = place if wins else places[at]
            nearest[at] = min(distance, nearest[at])


@helper
def _pixels_before(offset: float, count: int) -> int:
    return math.ceil(min(max(offset, 0.0), count))


@helper
def _negate(values: Table, start: int) -> None:
    rest = values[start:]
    for at in range(len(rest)):
        rest[at] = -rest[at]
