"""Adding glowing strokes to pixels."""

import math

import numpy as np

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Row, Table, record

# All lengths are in pixels. Brightness runs from `gain0` at the start to `gain1` at the end.
# Pulses of height `pulse` run along the stroke, one every `period`, shifted by `phase` periods.
# An end that is `cut` is square, to butt against the next stroke of a curve.
STROKE = record("x0 y0 x1 y1 halo core red green blue gain0 gain1 pulse period phase cut0 cut1")

f32, u32 = np.float32, np.uint32
# Spans are padded to whole vectors, because a ragged tail costs more than the vectors do.
_LANES = 8


@kernel
def add_strokes(pixels: Table, left: int, top: int, right: int, bottom: int, strokes: Table) -> None:
    """`pixels` is rows of 0xRRGGBB. Nothing outside the four bounds is touched."""
    for stroke in strokes:
        dx, dy = stroke.x1 - stroke.x0, stroke.y1 - stroke.y0
        length = math.sqrt(dx * dx + dy * dy)
        dx, dy = (dx / length, dy / length) if length > 1e-6 else (1.0, 0.0)
        first = max(top, int(min(stroke.y0, stroke.y1) - stroke.halo))
        for y in range(first, min(bottom, int(max(stroke.y0, stroke.y1) + stroke.halo) + 1)):
            low, high = min(stroke.x0, stroke.x1) - stroke.halo, max(stroke.x0, stroke.x1) + stroke.halo
            if abs(dy) > 1e-6:
                middle, half = stroke.x0 + (y + 0.5 - stroke.y0) * dx / dy, stroke.halo / abs(dy)
                low, high = max(low, middle - half), min(high, middle + half)
            start = max(left, int(low))
            stop = min(right, start + (int(high) - start + _LANES) // _LANES * _LANES)
            if start < stop:
                x, down = start + 0.5 - stroke.x0, y + 0.5 - stroke.y0
                _add_span(pixels[y, start:stop], stroke, x * dx + down * dy, x * dy - down * dx, dx, dy, length)


@helper
def _add_span(span: Table, stroke: Row, along0: float, aside0: float, dx: float, dy: float, length: float) -> None:
    zero, one = f32(0), f32(1)
    per_halo, per_core = f32(1 / stroke.halo**2), f32(1 / stroke.core**2)
    gain0, slope = f32(stroke.gain0), f32((stroke.gain1 - stroke.gain0) / max(length, 1e-6))
    pulse, per_period, phase = f32(stroke.pulse), f32(1 / stroke.period), f32(stroke.phase)
    red, green, blue = f32(stroke.red), f32(stroke.green), f32(stroke.blue)
    first, last = f32(0 if stroke.cut0 else -math.inf), f32(length if stroke.cut1 else math.inf)
    for at in range(len(span)):
        along, aside = f32(along0) + f32(np.int32(at)) * f32(dx), f32(aside0) + f32(np.int32(at)) * f32(dy)
        nearest = min(max(along, zero), f32(length))
        squared = aside * aside + (along - nearest) * (along - nearest)
        cycle = nearest * per_period + phase
        ramp = cycle - np.floor(cycle)
        crest = ramp * ramp * ramp * min((one - ramp) * f32(14), one) * pulse
        gain = gain0 + slope * nearest if (along >= first) & (along < last) else zero
        halo = max(one - squared * per_halo, zero)
        core = one / (one + squared * per_core / (one + crest))
        tint = (halo * halo * halo * f32(0.17) + core * halo * f32(1.05)) * gain * (one + crest * f32(0.5))
        white = core * core * core * halo * gain * gain * (f32(70) + crest * f32(150))
        pixel = span[at]
        span[at] = (
            pixel & u32(0xFF000000)
            | _brighter(pixel, 16, red * tint + white)
            | _brighter(pixel, 8, green * tint + white)
            | _brighter(pixel, 0, blue * tint + white)
        )


@helper
def _brighter(pixel: np.uint32, shift: int, amount: np.float32) -> np.uint32:
    channel = f32(np.int32(pixel >> u32(shift) & u32(255)))
    return u32(u32(np.int32(min(channel + amount, f32(255)))) << u32(shift))
