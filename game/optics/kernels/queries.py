"""Asking the spatial index what lies along a ray or at a point."""

import math

from game.geometry.jit.compiling import helper
from game.geometry.jit.records import NOTHING, Row
from game.geometry.points import TOUCH
from game.optics.kernels.surfaces import CONTACT, distance_to, height_above
from game.optics.kernels.tables import Tables


@helper
def _cell_of(room: Row, x: float, y: float) -> tuple[int, int]:
    return max(0, min(int(x / room.cell), room.columns - 1)), max(0, min(int(y / room.cell), room.rows - 1))


@helper
def _leaves(start: float, heading: float, low: float, high: float) -> float:
    """After what distance one coordinate of a ray leaves an interval."""
    if abs(heading) < 1e-12:
        return math.inf
    return max(((high if heading > 0 else low) - start) / heading, 0.0)


@helper
def first_surface(tables: Tables, ray: Row, limit: float) -> tuple[int, float]:
    """The surface that a ray meets first and its distance, or NOTHING and how far it gets without one."""
    room = tables.rooms[ray.room]
    to_edge = min(_leaves(ray.x0, ray.dx, 0.0, room.width), _leaves(ray.y0, ray.dy, 0.0, room.height), limit)
    found, best = NOTHING, to_edge + CONTACT

    for index in tables.loose:
        body = tables.bodies[index]
        aside = abs((body.x - ray.x0) * ray.dy - (body.y - ray.y0) * ray.dx)
        if aside <= body.reach + TOUCH and body.placed and body.room == ray.room:
            for at in range(body.first, body.last):
                distance = distance_to(tables.surfaces[at], body.glass != 0, ray, best)
                if distance < best:
                    found, best = at, distance

    column, row = _cell_of(room, ray.x0, ray.y0)
    to_column = _leaves(ray.x0, ray.dx, column * room.cell, (column + 1) * room.cell)
    to_row = _leaves(ray.y0, ray.dy, row * room.cell, (row + 1) * room.cell)
    while 0 <= column < room.columns and 0 <= row < room.rows:
        cell = room.first_cell + row * room.columns + column
        for entry in range(tables.cell_starts[cell], tables.cell_starts[cell + 1]):
            at = tables.cell_surfaces[entry]
            surface = tables.surfaces[at]
            distance = distance_to(surface, tables.bodies[surface.body].glass != 0, ray, best)
            if distance < best:
                found, best = at, distance
        if best <= min(to_column, to_row):
            break
        if to_column < to_row:
            column += 1 if ray.dx > 0 else -1
            to_column += room.cell / abs(ray.dx)
        else:
            row += 1 if ray.dy > 0 else -1
            to_row += room.cell / abs(ray.dy)
    return found, to_edge if found == NOTHING else best


@helper
def gather_nearby(tables: Tables, ray: Row) -> int:
    """List in `tables.nearby` the surfaces that touch the end of a ray, and count them."""
    room, x, y, count = tables.rooms[ray.room], ray.x1, ray.y1, 0
    for index in tables.loose:
        body = tables.bodies[index]
        if max(abs(body.x - x), abs(body.y - y)) <= body.reach + TOUCH and body.placed and body.room == ray.room:
            for at in range(body.first, body.last):
                if abs(height_above(tables.surfaces[at], x, y)) <= TOUCH:
                    tables.nearby[count] = at
                    count += 1
    column, row = _cell_of(room, x, y)
    cell = room.first_cell + row * room.columns + column
    for entry in range(tables.cell_starts[cell], tables.cell_starts[cell + 1]):
        at = tables.cell_surfaces[entry]
        if abs(height_above(tables.surfaces[at], x, y)) <= TOUCH:
            tables.nearby[count] = at
            count += 1
    return count
