"""Asking the spatial index what lies at a point."""

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.indexing import row_at
from game.geometry.jit.lanes import lowest_bit
from game.geometry.jit.records import Row, Table
from game.optics.kernels.sifting import MOST_SIFTED, Line, sift
from game.optics.kernels.surfaces import JOINT_REACH, offset_from, within_ends
from game.optics.kernels.tables import Tables


@helper
def cell_of(room: Row, x: float, y: float) -> tuple[int, int]:
    """The column and row. A point outside the room counts as in the nearest cell."""
    column = max(0, min(int(x * room.cells_per_unit), room.columns - 1))
    row = max(0, min(int(y * room.cells_per_unit), room.rows - 1))
    return column, row


@helper
def run_of_cell(tables: Tables, room: Row, column: int, row: int) -> tuple[int, int]:
    """Where its part of `cell_surfaces` starts and stops."""
    cell = room.first_cell + row * room.columns + column
    return row_at(tables.cell_starts, cell), row_at(tables.cell_starts, cell + 1)


@subroutine
def gather_nearby(tables: Tables, room_number: int, x: float, y: float, found: Table) -> int:
    """List the surfaces within JOINT_REACH of a point, and some a hair further, until `found` is full. Count them."""
    surfaces = tables.surfaces
    count = 0
    for index in tables.loose:
        body = tables.bodies[index]
        reach = body.reach + JOINT_REACH
        if abs(body.x - x) <= reach and abs(body.y - y) <= reach and body.placed and body.room == room_number:
            for at in range(body.first, body.last):
                if count < len(found) and _is_about_at(surfaces[at], x, y):
                    found[count] = at
                    count += 1

    room = tables.rooms[room_number]
    column, row = cell_of(room, x, y)
    start, last = run_of_cell(tables, room, column, row)
    for first in range(start, last, MOST_SIFTED):
        near = sift(tables.capsules, first, last, Line(x, y, 1.0, 0.0), 0.0)
        while near and count < len(found):
            at = tables.cell_surfaces[first + lowest_bit(near)]
            near &= near - 1
            if _is_about_at(surfaces[at], x, y):
                found[count] = at
                count += 1
    return count


@helper
def _is_about_at(surface: Row, x: float, y: float) -> bool:
    return abs(offset_from(surface, x, y)) <= JOINT_REACH and within_ends(surface, x, y, 2 * JOINT_REACH)
