"""Spreading glow over a grid, by running sums along many directions that barriers reset."""

import math

import numpy as np

from game.geometry.jit.compiling import helper, kernel, pasted
from game.geometry.jit.records import Table
from game.view.lighting.kernels.sources import MIRROR, OPEN

f32 = np.float32

# Light on a grid is by row, channel and column. After red, green and blue comes the way that it travels.
RIGHTWARD = 3
DOWNWARD = 4
CHANNELS = 5

# Without this, sums would decay into numbers so small that processors are slow with them.
_TRACE = f32(1e-6)
_BRIGHTEST = 10.5
_HALF_BRIGHT = 1.0
_WHITENESS = 0.07
_PURITY = 0.7


@kernel
def sweep(glow: Table, clear: Table, fan: int, reach: float, carried: Table, light: Table) -> None:
    """Carry glow down the rows and then up them, each time in a fan of so many directions.

    A row of `glow` is its three channels end to end. `clear` is the same shape: 0 at a barrier and at the ends of
    each channel, and 1 elsewhere. Light falls to a third in `reach` cells. `carried` is 2 by `fan` + 1 rows of 0.
    """
    rows, length = glow.shape
    for step in (1, -1):
        for ray in range(fan):
            _clear(carried[0, ray])
        for count in range(rows):
            row = count if step > 0 else rows - 1 - count
            before = carried[count & 1]
            after = carried[~count & 1]
            total = carried[0, fan]
            sideways = carried[1, fan]
            for ray in range(fan):
                turn = ((ray + 0.5) / fan - 0.5) * math.pi / 2
                _carry(turn, reach, glow[row], clear[row], before[ray], after[ray], total, sideways)
            _gather(total, sideways, step, length // 3, light[row])


@pasted
def _carry(
    turn: float, reach: float, glow: Table, clear: Table, before: Table, after: Table, total: Table, sideways: Table
) -> None:
    # For so slight a turn these are near enough, and quicker.
    slope = turn + turn**3 * 0.43
    stride = f32(math.sqrt(1 + slope * slope))
    fading = 1 / (1 + stride / reach)
    straight = f32((1 - abs(slope)) * fading)
    aslant = f32(abs(slope) * fading)
    lean = f32(slope / stride)
    beside = before[:-2] if slope > 0 else before[2:]
    for at in range(len(beside)):
        arrives = before[at + 1] * straight + beside[at] * aslant + _TRACE
        leaves = arrives + glow[at + 1] * stride
        after[at + 1] = leaves * clear[at + 1]
        total[at + 1] += arrives + leaves
        sideways[at + 1] += arrives * lean


@pasted
def _gather(total: Table, sideways: Table, step: int, columns: int, light: Table) -> None:
    """Add up one row of a fan, and clear it for the next."""
    for channel in range(3):
        amounts = total[channel * columns :]
        leanings = sideways[channel * columns :]
        for at in range(columns):
            light[channel, at] += amounts[at] * f32(0.5)
        for at in range(columns):
            light[RIGHTWARD, at] += leanings[at]
        for at in range(columns):
            light[DOWNWARD, at] += amounts[at] * f32(0.45 * step)
    _clear(total)
    _clear(sideways)


@helper
def _clear(values: Table) -> None:
    for at in range(len(values)):
        values[at] = 0


@kernel
def expose(light: Table, crosswise: Table, barriers: Table, exposure: float) -> None:
    """Add the light of a sweep across the grid, and turn the sums into gains and directions for shading."""
    rows, _, columns = light.shape
    for row in range(rows):
        cells = light[row]
        for at in range(columns):
            other = crosswise[at]
            red = cells[0, at] + other[0, row]
            green = cells[1, at] + other[1, row]
            blue = cells[2, at] + other[2, row]
            total = red + green + blue + _TRACE
            strength = (f32(0.7) * max(red, green, blue) + f32(0.5) * green + f32(0.15) * red) * f32(exposure)
            gain = f32(_BRIGHTEST * exposure) / (strength + f32(_HALF_BRIGHT))
            if barriers[row, at] == MIRROR:
                gain *= f32(0.4)
            # Where colours mix, the strongest is favoured, or most of a floor would be grey.
            most = max(red, green, blue) + _TRACE
            grey = f32(_PURITY) * min(red, green, blue)
            gain *= most / (most - grey)
            grey -= f32(_WHITENESS) * (most - min(red, green, blue))
            cells[0, at] = (red - grey) * gain
            cells[1, at] = (green - grey) * gain
            cells[2, at] = (blue - grey) * gain
            cells[RIGHTWARD, at] = (cells[RIGHTWARD, at] + other[DOWNWARD, row]) / total
            cells[DOWNWARD, at] = (cells[DOWNWARD, at] + other[RIGHTWARD, row]) / total


@kernel
def spill(light: Table, barriers: Table, is_masonry: Table, fading: float) -> None:
    """Let light climb a little way onto masonry: each cell of it takes from its brightest neighbour."""
    rows, _, columns = light.shape
    for step in (1, -1):
        for down in range(1, rows):
            row = down if step > 0 else rows - 1 - down
            for across in range(1, columns):
                at = across if step > 0 else columns - 1 - across
                if is_masonry[row, at]:
                    for from_row, from_at in ((row - step, at), (row, at - step)):
                        # A barrier that the light only grazes is as bright as the floor beside it.
                        is_grazed = barriers[row, at] != OPEN and not is_masonry[from_row, from_at]
                        _take_if_brighter(light, row, at, from_row, from_at, f32(0.9 if is_grazed else fading))


@helper
def _take_if_brighter(light: Table, row: int, at: int, from_row: int, from_at: int, share: np.float32) -> None:
    own = light[row, 0, at] + light[row, 1, at] + light[row, 2, at]
    other = light[from_row, 0, from_at] + light[from_row, 1, from_at] + light[from_row, 2, from_at]
    if other * share > own:
        for channel in range(CHANNELS):
            light[row, channel, at] = light[from_row, channel, from_at] * (share if channel < RIGHTWARD else f32(1))
