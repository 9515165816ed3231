"""Asking the spatial index what lies along a ray."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted
from game.geometry.jit.indexing import row_at, write_at
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.kernels.cells import cell_of
from game.optics.kernels.joints import distance_past_ends
from game.optics.kernels.surfaces import CONTACT, JOINT_REACH, aside_of, distance_to, is_wide_of, passes_an_end
from game.optics.kernels.tables import Tables


class Landing(NamedTuple):
    surface: int  # NOTHING if the ray meets none
    distance: float
    passed_an_end: bool  # so it may have landed on a joint
    listed: int  # `nearby` starts with this many surfaces, among which are all that it touches where it lands


class _Line(NamedTuple):
    """A copy from a ray's row. Unlike the row, it need not be read again after each write to a table."""

    x0: float
    y0: float
    dx: float
    dy: float


@pasted
def first_landing(tables: Tables, ray: Row, limit: float) -> Landing:
    """Where a ray first meets a surface, or else how far it gets without one."""
    room = row_at(tables.rooms, ray.room)
    to_side = _leaves(ray.x0, ray.dx, 0.0, room.width)
    to_top_or_bottom = _leaves(ray.y0, ray.dy, 0.0, room.height)
    furthest = min(min(to_side, to_top_or_bottom), limit)

    column, row = cell_of(room, ray.x0, ray.y0)
    to_next_column = _leaves(ray.x0, ray.dx, column * room.cell, (column + 1) * room.cell)
    to_next_row = _leaves(ray.y0, ray.dy, row * room.cell, (row + 1) * room.cell)

    line = _Line(ray.x0, ray.y0, ray.dx, ray.dy)
    first = NOTHING
    nearest = furthest + CONTACT
    passed_an_end = False
    loose = _list_loose_surfaces(tables, line, ray.room)
    listed = loose
    untried = 0
    while 0 <= column < room.columns and 0 <= row < room.rows:
        listed = _list_cell(tables, line, room.first_cell + row * room.columns + column, loose)
        for entry in range(untried, listed):
            at = row_at(tables.nearby, entry)
            surface = row_at(tables.surfaces, at)
            if passes_an_end(surface, line):
                passed_an_end = True
                distance = distance_past_ends(tables, at, ray, nearest)
            else:
                distance = distance_to(surface, row_at(tables.bodies, surface.body), ray, -math.inf, nearest)
            if distance < nearest:
                first = at
                nearest = distance
        untried = loose
        if nearest <= min(to_next_column, to_next_row):
            break
        if to_next_column < to_next_row:
            column += 1 if ray.dx > 0 else -1
            to_next_column += room.cell / abs(ray.dx)
        else:
            row += 1 if ray.dy > 0 else -1
            to_next_row += room.cell / abs(ray.dy)
    return Landing(first, furthest if first == NOTHING else nearest, passed_an_end, listed)


@helper
def _list_loose_surfaces(tables: Tables, line: _Line, room: int) -> int:
    """Start `nearby` with those that the line comes near, and count them."""
    bodies = tables.bodies
    surfaces = tables.surfaces
    nearby = tables.nearby
    listed = 0
    for index in tables.loose:
        body = row_at(bodies, index)
        if abs(aside_of(line, body.x, body.y)) <= body.reach + JOINT_REACH and body.placed and body.room == room:
            for at in range(body.first, body.last):
                listed = _list_unless_wide(surfaces, at, line, nearby, listed)
    return listed


@helper
def _list_cell(tables: Tables, line: _Line, cell: int, listed: int) -> int:
    """Likewise for the surfaces in a cell, which go after the first `listed`."""
    contents = tables.cell_surfaces
    surfaces = tables.surfaces
    nearby = tables.nearby
    for entry in range(row_at(tables.cell_starts, cell), row_at(tables.cell_starts, cell + 1)):
        listed = _list_unless_wide(surfaces, row_at(contents, entry), line, nearby, listed)
    return listed


@helper
def _list_unless_wide(surfaces: Table, at: int, line: _Line, nearby: Table, listed: int) -> int:
    # Writing it either way is quicker than a branch that the processor cannot foresee.
    write_at(nearby, listed, at)
    return listed if is_wide_of(row_at(surfaces, at), line) else listed + 1


@helper
def _leaves(start: float, heading: float, low: float, high: float) -> float:
    """After what distance one coordinate of a ray leaves an interval."""
    if abs(heading) < 1e-12:
        return math.inf
    bound = high if heading > 0 else low
    return max((bound - start) / heading, 0.0)
