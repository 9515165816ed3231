"""Marking on a coarse grid what gives light, and what stops it."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Row, Table

# What a cell holds. A mirror is so thin that light on its cells would show behind it.
OPEN, BLOCK, MIRROR = range(3)

_ARC_STEP = 1.5  # cells
_MOST_ARC_STEPS = 200


class Mesh(NamedTuple):
    """From some plane to the grid: a point's column is `left + x * across`, and its row is `top + y * down`."""

    left: float
    top: float
    across: float
    down: float


@kernel
def mark_barriers(bodies: Table, surfaces: Table, room: int, mesh: Mesh, barriers: Table) -> None:
    """The outline of each body that lets no light through. These are the tracer's own tables."""
    for body in bodies:
        if body.room == room and body.placed and not body.passes and not body.glass:
            kind = MIRROR if body.reflects else BLOCK
            for at in range(body.first, body.last):
                surface = surfaces[at]
                steps = 1 + int(min(2 * surface.half * mesh.across / _ARC_STEP, _MOST_ARC_STEPS)) * (surface.radius > 0)
                x, y = _point_on(surface, -1.0, mesh)
                for step in range(1, steps + 1):
                    next_x, next_y = _point_on(surface, 2 * step / steps - 1, mesh)
                    _mark_line(x, y, next_x, next_y, kind, barriers)
                    x, y = next_x, next_y


@helper
def _point_on(surface: Row, share: float, mesh: Mesh) -> tuple[float, float]:
    """`share` runs from -1 at one end to 1 at the other."""
    outward = 0.0
    sideways = share * surface.half
    if surface.radius:
        outward = surface.radius * math.cos(sideways / surface.radius)
        sideways = surface.radius * math.sin(sideways / surface.radius)
    x = surface.x + outward * surface.nx - sideways * surface.ny
    y = surface.y + outward * surface.ny + sideways * surface.nx
    return mesh.left + x * mesh.across, mesh.top + y * mesh.down


@helper
def _mark_line(x0: float, y0: float, x1: float, y1: float, kind: int, barriers: Table) -> None:
    """Every cell that it touches, so that no light slips between two of them."""
    rows, columns = barriers.shape
    top = max(min(y0, y1), 0.0)
    bottom = min(max(y0, y1), rows - 0.5)
    if top > bottom:
        return
    for row in range(int(top), int(bottom) + 1):
        enters, leaves = x0, x1
        if abs(y1 - y0) > 1e-9:
            enters = x0 + (x1 - x0) * (max(top, row) - y0) / (y1 - y0)
            leaves = x0 + (x1 - x0) * (min(bottom, row + 1) - y0) / (y1 - y0)
        for column in range(int(max(min(enters, leaves), 0.0)), math.floor(min(max(enters, leaves), columns - 1)) + 1):
            barriers[row, column] = max(barriers[row, column], kind)


@kernel
def mark_glow(strokes: Table, mesh: Mesh, spacing: float, barriers: Table, glow: Table) -> None:
    """Add the light of strokes to `glow`, which is by row, channel and column. It is sampled every `spacing` cells."""
    rows, columns = barriers.shape
    for stroke in strokes:
        x = mesh.left + stroke.x0 * mesh.across
        y = mesh.top + stroke.y0 * mesh.down
        dx = (stroke.x1 - stroke.x0) * mesh.across
        dy = (stroke.y1 - stroke.y0) * mesh.down
        first, last = _shares_within(x, dx, columns, 0.0, 1.0)
        first, last = _shares_within(y, dy, rows, first, last)
        if first >= last:
            continue
        length = (last - first) * math.sqrt(dx * dx + dy * dy)
        samples = int(length / spacing) + 1
        for sample in range(samples):
            share = first + (last - first) * (sample + 0.5) / samples
            gain = (stroke.gain0 + (stroke.gain1 - stroke.gain0) * share) * length / samples / 255
            _add_at(x + dx * share, y + dy * share, stroke, gain, barriers, glow)


@helper
def _shares_within(start: float, run: float, cells: int, first: float, last: float) -> tuple[float, float]:
    """Narrow a stretch of a line to what lies inside the outermost cells, along one axis."""
    if abs(run) < 1e-9:
        return (first, last) if 1 <= start <= cells - 1 else (1.0, 0.0)
    at_low = (1 - start) / run
    at_high = (cells - 1 - start) / run
    return max(first, min(at_low, at_high)), min(last, max(at_low, at_high))


@helper
def _add_at(x: float, y: float, stroke: Row, gain: float, barriers: Table, glow: Table) -> None:
    """Shared among the four nearest cells. From a barrier's own cell it could reach the far side."""
    if barriers[int(y), int(x)] != OPEN:
        return
    left = int(x - 0.5)
    top = int(y - 0.5)
    for row in range(top, top + 2):
        for column in range(left, left + 2):
            amount = gain * (1 - abs(x - 0.5 - column)) * (1 - abs(y - 0.5 - row))
            glow[row, 0, column] += stroke.red * amount
            glow[row, 1, column] += stroke.green * amount
            glow[row, 2, column] += stroke.blue * amount
