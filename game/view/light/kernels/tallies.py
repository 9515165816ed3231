"""Light that is kept from frame to frame, so that strokes can be taken out of it as well as added.

A tally is a pixel's light before it is cut off at 255: red, green and blue as whole numbers in one integer.
"""

import numpy as np

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Row, Table
from game.view.light.kernels.strokes import Brush, brush_of, f32, glow_at, i32, rows_under, span_under

# Room for 8,000 strokes at full brightness on one pixel.
_BITS = 21
_CHANNEL = (1 << _BITS) - 1


@kernel
def tally_strokes(tallies: Table, pixels: Table, left: int, top: int, strokes: Table, sign: int) -> None:
    """Add strokes, or with a sign of -1 take them out again, and keep `pixels` in step with `tallies`."""
    bottom, right = tallies.shape
    for stroke in strokes:
        dx, dy, brush = brush_of(stroke)
        for y in rows_under(stroke, top, bottom):
            start, stop, along, aside = span_under(stroke, dx, dy, y, left, right)
            if start < stop:
                _tally_span(tallies[y, start:stop], pixels[y, start:stop], brush, along, aside, sign)


@helper
def _tally_span(tallies: Table, pixels: Table, brush: Brush, along: np.float32, aside: np.float32, sign: int) -> None:
    for at in range(len(tallies)):
        red, green, blue = glow_at(brush, along, aside, at)
        light = _whole(red) << 2 * _BITS | _whole(green) << _BITS | _whole(blue)
        tally = tallies[at] + (light if sign > 0 else -light)
        tallies[at] = tally
        pixels[at] = _shown(tally >> 2 * _BITS) << 16 | _shown(tally >> _BITS) << 8 | _shown(tally)


@helper
def _whole(amount: np.float32) -> np.int64:
    return np.int64(i32(min(amount, f32(255))))


@helper
def _shown(channel: int) -> np.int32:
    return min(i32(channel & _CHANNEL), i32(255))


@kernel
def pair_strokes(old: Table, new: Table, slots: Table, old_paired: Table, new_paired: Table) -> None:
    """Flag the strokes that two tables have in common, each paired at most once.

    `slots` is a hash table: full of NOTHING, longer than `old`, and a power of two long.
    """
    wrap = len(slots) - 1
    for at in range(len(old)):
        slot = _hash(old[at]) & wrap
        while slots[slot] != NOTHING:
            slot = (slot + 1) & wrap
        slots[slot] = at
    for at in range(len(new)):
        slot = _hash(new[at]) & wrap
        while slots[slot] != NOTHING:
            candidate = slots[slot]
            if not old_paired[candidate] and _look_alike(old[candidate], new[at]):
                old_paired[candidate] = True
                new_paired[at] = True
                break
            slot = (slot + 1) & wrap


@helper
def _hash(stroke: Row) -> int:
    return int(stroke.x0 * 7919.3 + stroke.y0 * 104729.7 + stroke.x1 * 1299709.1 + stroke.y1 * 611953.9 + stroke.red)


@helper
def _look_alike(first: Row, second: Row) -> bool:
    """For strokes that have no pulses."""
    same_place = first.x0 == second.x0 and first.y0 == second.y0 and first.x1 == second.x1 and first.y1 == second.y1
    same_width = first.halo == second.halo and first.core == second.core
    same_ends = first.cut0 == second.cut0 and first.cut1 == second.cut1
    same_clips = first.clip0_x == second.clip0_x and first.clip0_y == second.clip0_y
    same_clips &= first.clip1_x == second.clip1_x and first.clip1_y == second.clip1_y
    same_color = first.red == second.red and first.green == second.green and first.blue == second.blue
    same_gain = first.gain0 == second.gain0 and first.gain1 == second.gain1
    return bool(same_place and same_width and same_ends and same_clips and same_color and same_gain)
