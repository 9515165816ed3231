"""Asking the spatial index what lies at a point."""

from game.geometry.jit.compiling import helper
from game.geometry.jit.records import Row, Table
from game.optics.kernels.surfaces import JOINT_REACH, offset_from, within_ends
from game.optics.kernels.tables import Tables


@helper
def cell_of(room: Row, x: float, y: float) -> tuple[int, int]:
    """The column and row. A point outside the room counts as in the nearest cell."""
    column = max(0, min(int(x / room.cell), room.columns - 1))
    row = max(0, min(int(y / room.cell), room.rows - 1))
    return column, row


@helper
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
    cell = room.first_cell + row * room.columns + column
    for entry in range(tables.cell_starts[cell], tables.cell_starts[cell + 1]):
        if count == len(found):
            break
        at = tables.cell_surfaces[entry]
        if _is_about_at(surfaces[at], x, y):
            found[count] = at
            count += 1
    return count


@helper
def _is_about_at(surface: Row, x: float, y: float) -> bool:
    return abs(offset_from(surface, x, y)) <= JOINT_REACH and within_ends(surface, x, y, 2 * JOINT_REACH)
