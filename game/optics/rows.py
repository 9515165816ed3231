"""Rooms and bodies, as rows of the tracer's tables."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.geometry.outlines import Arc, Edge, Segment
from game.optics.bodies import Body, Material, Room
from game.optics.fate import Caps
from game.optics.kernels.tables import BODY, FULL_CIRCLE, ROOM, SURFACE


def room_rows(rooms: Sequence[Room], caps: Caps) -> Table:
    rows: Table = np.zeros(len(rooms), ROOM)
    for row, room in zip(rows, rooms, strict=True):
        row.width = room.width
        row.height = room.height
        row.exit_room = room.exit_room
        row.exit_x, row.exit_y = room.exit
    rows["min_intensity"] = caps.min_intensity
    rows["max_reflections"] = caps.max_reflections
    rows["max_depth"] = caps.max_depth
    return rows


def body_rows(bodies: Sequence[Body]) -> tuple[Table, Table]:
    """The bodies and their surfaces, as if there were no others: each table counts the rows of the other from 0."""
    edges = [() if body.clear else body.edges for body in bodies]
    edge_counts = np.array(list(map(len, edges)), np.int64)
    surfaces = _surface_rows(list(chain.from_iterable(edges)))
    surfaces["body"] = np.repeat(np.arange(len(bodies)), edge_counts)

    rows: Table = np.zeros(len(bodies), BODY)
    rows["last"] = np.cumsum(edge_counts)
    rows["first"] = rows["last"] - edge_counts
    rows["clear"] = [body.clear for body in bodies]
    rows["unit_reach"][rows["clear"] != 0] = 1.0
    np.maximum.at(rows["unit_reach"], surfaces["body"], _reaches(surfaces))
    rows["stretches"] = [body.stretches for body in bodies]
    rows["emits"] = [body.emits for body in bodies]
    rows["room"] = [body.room for body in bodies]
    rows["receiver"] = NOTHING
    for position, name in enumerate(Material._fields):
        rows[name] = [body.material[position] for body in bodies]
    return rows, surfaces


def _surface_rows(edges: list[Edge]) -> Table:
    is_arc = np.array([isinstance(edge, Arc) for edge in edges], bool)
    rows: Table = np.zeros(len(edges), SURFACE)
    rows[is_arc] = np.array([_arc_row(edge) for edge in edges if isinstance(edge, Arc)], SURFACE)

    # A grid of tiles has thousands of segments, so they are done all at once.
    is_segment = ~is_arc
    ends = chain.from_iterable(edge for edge in edges if isinstance(edge, Segment))
    x0, y0, x1, y1 = np.fromiter(chain.from_iterable(ends), np.float64).reshape(-1, 4).T
    length = np.hypot(x1 - x0, y1 - y0)
    rows["x"][is_segment] = (x0 + x1) / 2
    rows["y"][is_segment] = (y0 + y1) / 2
    rows["nx"][is_segment] = (y1 - y0) / length
    rows["ny"][is_segment] = (x0 - x1) / length
    rows["half"][is_segment] = length / 2
    rows["facing"][is_segment] = 1.0
    return rows


def _arc_row(arc: Arc) -> tuple[float, ...]:
    middle = math.radians(arc.middle)
    half_span = math.radians(arc.span / 2)
    toward_middle = math.cos(middle), math.sin(middle)
    half = half_span * arc.radius
    cos_half = math.cos(half_span) if arc.span < 360 else FULL_CIRCLE
    facing = -1.0 if arc.hollow else 1.0
    return *arc.centre, *toward_middle, half, arc.radius, cos_half, math.sin(half_span), facing, NOTHING


def _reaches(surfaces: Table) -> Table:
    """A distance from the origin that each surface stays within."""
    x, y, nx, ny, half, radius = (surfaces[name] for name in ("x", "y", "nx", "ny", "half", "radius"))
    of_segment = np.hypot(np.abs(x * ny - y * nx) + half, x * nx + y * ny)
    of_circle = np.hypot(x, y) + radius
    of_short_arc = np.hypot(x + nx * radius, y + ny * radius) + half
    return np.asarray(np.where(radius > 0, np.minimum(of_circle, of_short_arc), of_segment))
