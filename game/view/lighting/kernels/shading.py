"""Throwing light on a picture of a room in the dusk.

This touches most pixels whenever the light moves, so each loop is written for the compiler to do many pixels at once.
"""

from typing import NamedTuple

import numpy as np

from game.geometry.jit.compiling import helper, pasted
from game.geometry.jit.records import Table
from game.view.building.kernels.relief import STEEPEST
from game.view.lighting.kernels.spreading import CHANNELS, DOWNWARD, RIGHTWARD
from game.view.paint.compiling import picture_kernel

f32 = np.float32
i32 = np.int32

# A cell is a multiple of this many pixels.
QUAD = 4

_RELIEF = 1.6 / STEEPEST
_GAIN = 0.5 / 255**3


class Grid(NamedTuple):
    """Where in a picture the middle of the first cell lies, and the side of each."""

    x: int
    y: int
    cell: int


class Bounds(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@picture_kernel
def shade(lit: Table, dusk: Table, light: Table, grid: Grid, bounds: Bounds, widened: Table) -> None:
    """`widened` is room for three rows of the grid, with a column for each of its pixels."""
    cell = grid.cell
    first = (bounds.left - grid.x) // cell
    last = (bounds.right - grid.x) // cell + 3
    offset = (bounds.left - grid.x) % cell
    for row in range((bounds.top - grid.y) // cell, (bounds.bottom - 1 - grid.y) // cell + 1):
        for channel in range(CHANNELS):
            _widen(light[row, channel, first:last], light[row + 1, channel, first:last], channel, cell, widened)
        top = grid.y + row * cell
        for y in range(max(top, bounds.top), min(top + cell, bounds.bottom)):
            _shade_row(lit[y, bounds.left : bounds.right], dusk[y, bounds.left :], widened, offset, f32(y - top))


@pasted
def _widen(above: Table, below: Table, channel: int, cell: int, widened: Table) -> None:
    """For each pixel, the value in the upper row and its change for each pixel down.

    It takes two steps, because only the second has a fixed stride.
    """
    scale = f32(_GAIN if channel < RIGHTWARD else _RELIEF)
    quads_a_cell = cell // QUAD
    quads = widened[2, 0]
    for which in range(2):
        of_above = scale if which == 0 else -scale / f32(cell)
        of_below = f32(0) if which == 0 else scale / f32(cell)
        for at in range(len(above)):
            widened[2, 1, at] = above[at] * of_above + below[at] * of_below
        cells = widened[2, 1]
        for quad in range(quads_a_cell):
            share = f32(quad / quads_a_cell)
            for at in range(len(above) - 1):
                quads[np.uint64(at * quads_a_cell + quad)] = cells[at] + (cells[at + 1] - cells[at]) * share
        pixels = widened[which, channel]
        for at in range((len(above) - 1) * quads_a_cell - 1):
            start = quads[at]
            step = (quads[at + 1] - start) * f32(1 / QUAD)
            pixels[QUAD * at] = start
            pixels[QUAD * at + 1] = start + step
            pixels[QUAD * at + 2] = start + step * f32(2)
            pixels[QUAD * at + 3] = start + step * f32(3)


@pasted
def _shade_row(target: Table, source: Table, widened: Table, offset: int, down: np.float32) -> None:
    starts = widened[0]
    changes = widened[1]
    for at in range(len(target)):
        pixel = i32(source[at])
        red = f32(i32(pixel >> 16 & 255))
        green = f32(i32(pixel >> 8 & 255))
        blue = f32(i32(pixel & 255))
        x = np.uint64(offset + at)
        facing = f32(1) - f32(i32(pixel >> 28)) * (starts[RIGHTWARD, x] + changes[RIGHTWARD, x] * down)
        facing -= f32(i32(i32(pixel << 4) >> 28)) * (starts[DOWNWARD, x] + changes[DOWNWARD, x] * down)

        # What is bright already takes little light, so pieces keep their own colours.
        brightest = max(red, green, blue)
        headroom = f32(255) - brightest
        response = max(facing, f32(0)) * headroom * (headroom * headroom)
        # Half of the light glances off and keeps its colour. Otherwise a green floor would not show red light.
        red += (red + brightest) * response * (starts[0, x] + changes[0, x] * down)
        green += (green + brightest) * response * (starts[1, x] + changes[1, x] * down)
        blue += (blue + brightest) * response * (starts[2, x] + changes[2, x] * down)
        target[at] = _byte(red) << 16 | _byte(green) << 8 | _byte(blue)


@helper
def _byte(amount: np.float32) -> np.int32:
    return i32(min(amount, f32(255)))
