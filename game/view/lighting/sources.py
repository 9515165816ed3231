"""What lights a room, as strokes."""

import math

import numpy as np

from game.geometry.jit.records import Table
from game.view.frame import Frame
from game.view.light.beams import Beams
from game.view.light.glow import brightened, strokes

# A lamp's own body would shut its light in, so the light comes from a ring round it.
_RING_SIDES = 10
_RING_GAP = 0.3  # units
_LAMP_GAIN = 2.6
_FRONT_GAIN = 4


def light_sources(frame: Frame, beams: Beams, lamps: Table) -> list[Table]:
    """`lamps` has a row for each, with the fields of a Lamp."""
    sources = [beams.strokes]
    if len(lamps):
        sources.append(_rings_round(lamps, frame))
    if frame.style.front is not None:
        sources.append(brightened(beams.front(frame.style.front * frame.camera.scale), _FRONT_GAIN))
    return sources


def _rings_round(lamps: Table, frame: Frame) -> Table:
    x, y, radius, light = np.repeat(lamps, _RING_SIDES, axis=0).T
    ring = radius + _RING_GAP * frame.camera.scale
    start = np.arange(len(x)) * math.tau / _RING_SIDES
    end = start + math.tau / _RING_SIDES
    return strokes(
        frame.theme.light_rgb[light.astype(np.intp)],
        x0=x + ring * np.cos(start),
        y0=y + ring * np.sin(start),
        x1=x + ring * np.cos(end),
        y1=y + ring * np.sin(end),
        gain0=_LAMP_GAIN,
    )
