"""Adding glowing strokes to pixels."""

import math
from typing import NamedTuple

import numpy as np

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Row, Table, record

# All lengths are in pixels. Brightness runs from `gain0` at the start to `gain1` at the end.
# Pulses of height `pulse` run along the stroke, one every `period`, shifted by `phase` periods.
# An end that is `cut` is square, to butt against the next stroke of a curve.
# An end on a mirror has the mirror's normal as its `clip`, and no light shows behind that.
STROKE = record(
    "x0 y0 x1 y1 halo core red green blue gain0 gain1 pulse period phase cut0 cut1 clip0_x clip0_y clip1_x clip1_y"
)

f32 = np.float32
i32 = np.int32
u32 = np.uint32
# Spans are padded to whole vectors, because a ragged tail costs more than the vectors do.
_LANES = 8
_TINY = 1e-6


class Brush(NamedTuple):
    """A stroke as the inner loop wants it: in single precision, and held apart from the pixels, so that the
    compiler can work on several of them at once."""

    dx: np.float32
    dy: np.float32
    length: np.float32
    first: np.float32  # how far along the stroke its light begins and ends
    last: np.float32
    per_halo: np.float32
    per_core: np.float32
    gain0: np.float32
    slope: np.float32
    pulse: np.float32
    per_period: np.float32
    phase: np.float32
    red: np.float32
    green: np.float32
    blue: np.float32


@kernel
def add_strokes(pixels: Table, left: int, top: int, right: int, bottom: int, strokes: Table) -> None:
    """`pixels` is rows of 0xRRGGBB. Nothing outside the four bounds is touched."""
    for stroke in strokes:
        dx, dy, brush = brush_of(stroke)
        for y in rows_under(stroke, top, bottom):
            start, stop, along, aside = span_under(stroke, dx, dy, y, left, right)
            if start < stop:
                _add_span(pixels[y, start:stop], brush, along, aside)


@helper
def _add_span(span: Table, brush: Brush, along: np.float32, aside: np.float32) -> None:
    for at in range(len(span)):
        red, green, blue = glow_at(brush, along, aside, at)
        pixel = span[at]
        alpha = pixel & u32(0xFF000000)
        span[at] = alpha | _brighter(pixel, 16, red) | _brighter(pixel, 8, green) | _brighter(pixel, 0, blue)


@helper
def _brighter(pixel: np.uint32, shift: int, amount: np.float32) -> np.uint32:
    channel = f32(i32(pixel >> u32(shift) & u32(255)))
    return u32(u32(i32(min(channel + amount, f32(255)))) << u32(shift))


@helper
def brush_of(stroke: Row) -> tuple[float, float, Brush]:
    """The stroke's direction in double precision, and its brush."""
    dx, dy = stroke.x1 - stroke.x0, stroke.y1 - stroke.y0
    length = math.sqrt(dx * dx + dy * dy)
    dx, dy = (dx / length, dy / length) if length > _TINY else (1.0, 0.0)
    brush = Brush(
        dx=f32(dx),
        dy=f32(dy),
        length=f32(length),
        first=f32(0 if stroke.cut0 else -math.inf),
        last=f32(length if stroke.cut1 else math.inf),
        per_halo=f32(1 / stroke.halo**2),
        per_core=f32(1 / stroke.core**2),
        gain0=f32(stroke.gain0),
        slope=f32((stroke.gain1 - stroke.gain0) / max(length, _TINY)),
        pulse=f32(stroke.pulse),
        per_period=f32(1 / stroke.period),
        phase=f32(stroke.phase),
        red=f32(stroke.red),
        green=f32(stroke.green),
        blue=f32(stroke.blue),
    )
    return dx, dy, brush


@helper
def rows_under(stroke: Row, top: int, bottom: int) -> range:
    first = int(min(stroke.y0, stroke.y1) - stroke.halo)
    last = int(max(stroke.y0, stroke.y1) + stroke.halo)
    return range(max(top, first), min(bottom, last + 1))


@helper
def span_under(
    stroke: Row, dx: float, dy: float, y: int, left: int, right: int
) -> tuple[int, int, np.float32, np.float32]:
    """The columns that a stroke lights in one row; then how far along it, and aside from it, the first one lies."""
    low = min(stroke.x0, stroke.x1) - stroke.halo
    high = max(stroke.x0, stroke.x1) + stroke.halo
    down = y + 0.5 - stroke.y0
    if abs(dy) > _TINY:
        middle = stroke.x0 + down * dx / dy
        half_width = stroke.halo / abs(dy)
        low = max(low, middle - half_width)
        high = min(high, middle + half_width)
    left, right = _in_front(stroke.x0, down, stroke.clip0_x, stroke.clip0_y, left, right)
    left, right = _in_front(stroke.x1, y + 0.5 - stroke.y1, stroke.clip1_x, stroke.clip1_y, left, right)
    start = max(left, int(low))
    stop = min(right, start + (int(high) - start + _LANES) // _LANES * _LANES)
    across = start + 0.5 - stroke.x0
    return start, stop, f32(across * dx + down * dy), f32(across * dy - down * dx)


@helper
def _in_front(x: float, down: float, normal_x: float, normal_y: float, left: int, right: int) -> tuple[int, int]:
    """Narrow a row's columns to those in front of a mirror, which passes through column `x` so far above the row."""
    if abs(normal_x) < _TINY:
        return (left, right) if down * normal_y >= 0 else (left, left)
    crossing = int(min(max(x + 0.5 - down * normal_y / normal_x, left), right))
    return (crossing, right) if normal_x > 0 else (left, crossing)


@helper
def glow_at(brush: Brush, along0: np.float32, aside0: np.float32, at: int) -> tuple[np.float32, np.float32, np.float32]:
    """The red, green and blue that a stroke adds to the pixel `at` places into a span."""
    zero = f32(0)
    one = f32(1)
    along = along0 + f32(i32(at)) * brush.dx
    aside = aside0 + f32(i32(at)) * brush.dy
    nearest = min(max(along, zero), brush.length)
    distance_squared = aside * aside + (along - nearest) * (along - nearest)

    # A pulse swells slowly and ends sharply.
    cycle = nearest * brush.per_period + brush.phase
    ramp = cycle - np.floor(cycle)
    crest = ramp * ramp * ramp * min((one - ramp) * f32(14), one) * brush.pulse

    is_between_ends = (along >= brush.first) & (along < brush.last)
    gain = brush.gain0 + brush.slope * nearest if is_between_ends else zero
    halo = max(one - distance_squared * brush.per_halo, zero)
    core = one / (one + distance_squared * brush.per_core / (one + crest))
    tint = (halo * halo * halo * f32(0.13) + core * halo * f32(1.05)) * gain * (one + crest * f32(0.5))
    overexposure = core * core * core * halo * gain * gain * (f32(70) + crest * f32(150))
    return brush.red * tint + overexposure, brush.green * tint + overexposure, brush.blue * tint + overexposure
