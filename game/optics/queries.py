"""Asking the spatial index what lies along a ray or at a point."""

import math

from game.optics.bodies import TOUCH
from game.optics.jit import helper
from game.optics.surfaces import CONTACT, distance_to, height_above
from game.optics.tables import NOTHING, Row, Tables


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
def first_surface(tables: Tables, ray: Row) -> tuple[int, float]:
    """The surface that a ray meets first and its distance, or NOTHING and that of the room's edge."""
    room = tables.room[0]
    to_edge = min(_leaves(ray.x0, ray.dx, 0.0, room.width), _leaves(ray.y0, ray.dy, 0.0, room.height))
    found, best = NOTHING, to_edge + CONTACT

    for index in tables.loose:
        body = tables.bodies[index]
        if body.placed and abs((body.x - ray.x0) * ray.dy - (body.y - ray.y0) * ray.dx) <= body.reach + TOUCH:
            for at in range(body.first, body.last):
                distance = distance_to(tables.surfaces[at], body.glass != 0, ray, best)
                if distance < best:
                    found, best = at, distance

    column, row = _cell_of(room, ray.x0, ray.y0)
    to_column = _leaves(ray.x0, ray.dx, column * room.cell, (column + 1) * room.cell)
    to_row = _leaves(ray.y0, ray.dy, row * room.cell, (row + 1) * room.cell)
    while 0 <= column < room.columns and 0 <= row < room.rows:
        cell = row * room.columns + column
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
def gather_nearby(tables: Tables, x: float, y: float) -> int:
    """List in `tables.nearby` the surfaces that touch a point, and count them."""
    count = 0
    for index in tables.loose:
        body = tables.bodies[index]
        if body.placed and max(abs(body.x - x), abs(body.y - y)) <= body.reach + TOUCH:
            for at in range(body.first, body.last):
                if abs(height_above(tables.surfaces[at], x, y)) <= TOUCH:
                    tables.nearby[count] = at
                    count += 1
    column, row = _cell_of(tables.room[0], x, y)
    cell = row * tables.room[0].columns + column
    for entry in range(tables.cell_starts[cell], tables.cell_starts[cell + 1]):
        at = tables.cell_surfaces[entry]
        if abs(height_above(tables.surfaces[at], x, y)) <= TOUCH:
            tables.nearby[count] = at
            count += 1
    return count
