"""Pixels that know their slope.

The byte that a picture does not use holds it: four bits for how far the pixel faces right, and four for down. Each
is a signed number, so a pixel with nothing there is flat.
"""

import numpy as np

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Table
from game.view.building.kernels.distances import Plot
from game.view.paint.compiling import picture_kernel

STEEPEST = 7
# Where the dusk comes from, as steps right and down.
DUSK_X = -0.5
DUSK_Y = -0.75
# A pixel that something is painted over keeps its slope unless its green has changed by more than this.
_SHOWS_THROUGH = 14


@picture_kernel
def finish_stones(painted: Table, plot: Plot, width: float, height: float, gloom: float, pixels: Table) -> None:
    """Show paint in the dusk of a room of this size. `painted` has one more pixel on each side than `pixels`."""
    rows, columns = pixels.shape
    for row in range(rows):
        y = (plot.top - row - 1) * plot.pixel / height - 0.54
        for column in range(columns):
            x = (plot.left + np.int32(column + 1)) * plot.pixel / width - 0.48
            right = (painted[3, row + 1, column] - painted[3, row + 1, column + 2]) / (2 * plot.pixel)
            down = (painted[3, row, column + 1] - painted[3, row + 2, column + 1]) / (2 * plot.pixel)
            facing = min(max(right * DUSK_X + down * DUSK_Y, -0.7), 0.7)
            pool = 0.4 + 0.6 / (1 + 9 * (x * x + y * y) ** 2)
            shade = 1 + ((1 + 0.55 * facing) * pool - 1) * gloom
            red = painted[0, row + 1, column + 1] * shade
            green = painted[1, row + 1, column + 1] * shade
            blue = painted[2, row + 1, column + 1] * shade
            pixels[row, column] = sloping(red, green, blue, right, down)


@helper
def sloping(red: float, green: float, blue: float, right: float, down: float) -> np.int32:
    return _nibble(right) << 28 | _nibble(down) << 24 | _byte(red) << 16 | _byte(green) << 8 | _byte(blue)


@helper
def _nibble(slope: float) -> np.int32:
    # Slight slopes are told apart more finely than steep ones.
    steps = (STEEPEST + 2) * slope / (abs(slope) + 0.3)
    return np.int32(min(max(steps, -STEEPEST), STEEPEST) + 16.5) & 15


@helper
def _byte(amount: float) -> np.int32:
    return np.int32(min(max(amount + 0.5, 0.0), 255.0))


@kernel
def restore_slopes(pixels: Table, left: int, top: int, before: Table) -> None:
    """Blitting spoils them. `before` is a copy of some pixels from before it."""
    for row in range(len(before)):
        old = before[row]
        new = pixels[top + row, left : left + len(old)]
        for at in range(len(old)):
            change = np.int32(new[at] >> 8 & 255) - np.int32(old[at] >> 8 & 255)
            slope = old[at] & np.uint32(0xFF000000) if abs(change) <= _SHOWS_THROUGH else np.uint32(0)
            new[at] = new[at] & np.uint32(0xFFFFFF) | slope
