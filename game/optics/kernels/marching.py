"""Asking the spatial index what lies along a ray."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted
from game.geometry.jit.records import NOTHING, Row
from game.optics.kernels.cells import cell_of
from game.optics.kernels.joints import distance_past_ends
from game.optics.kernels.surfaces import CONTACT, JOINT_REACH, aside_of, distance_to, is_wide_of, passes_an_end
from game.optics.kernels.tables import Tables


class Landing(NamedTuple):
    surface: int  # NOTHING if the ray meets none
    distance: float
    passed_an_end: bool  # so it may have landed on a joint


@pasted
def first_landing(tables: Tables, ray: Row, limit: float) -> Landing:
    """Where a ray first meets a surface, or else how far it gets without one."""
    room = tables.rooms[ray.room]
    to_side = _leaves(ray.x0, ray.dx, 0.0, room.width)
    to_top_or_bottom = _leaves(ray.y0, ray.dy, 0.0, room.height)
    furthest = min(min(to_side, to_top_or_bottom), limit)
    landing = Landing(NOTHING, furthest + CONTACT, False)

    for index in tables.loose:
        body = tables.bodies[index]
        if abs(aside_of(ray, body.x, body.y)) <= body.reach + JOINT_REACH and body.placed and body.room == ray.room:
            for at in range(body.first, body.last):
                landing = _nearer(tables, ray, at, landing)

    column, row = cell_of(room, ray.x0, ray.y0)
    to_next_column = _leaves(ray.x0, ray.dx, column * room.cell, (column + 1) * room.cell)
    to_next_row = _leaves(ray.y0, ray.dy, row * room.cell, (row + 1) * room.cell)
    while 0 <= column < room.columns and 0 <= row < room.rows:
        cell = room.first_cell + row * room.columns + column
        for entry in range(tables.cell_starts[cell], tables.cell_starts[cell + 1]):
            landing = _nearer(tables, ray, tables.cell_surfaces[entry], landing)
        if landing.distance <= min(to_next_column, to_next_row):
            break
        if to_next_column < to_next_row:
            column += 1 if ray.dx > 0 else -1
            to_next_column += room.cell / abs(ray.dx)
        else:
            row += 1 if ray.dy > 0 else -1
            to_next_row += room.cell / abs(ray.dy)

    if landing.surface == NOTHING:
        return Landing(NOTHING, furthest, False)
    return landing


@pasted
def _nearer(tables: Tables, ray: Row, at: int, landing: Landing) -> Landing:
    """The landing on one more surface, if that comes before the best so far."""
    surface = tables.surfaces[at]
    if is_wide_of(surface, ray):
        return landing
    near_an_end = passes_an_end(surface, ray)
    if near_an_end:
        distance = distance_past_ends(tables, at, ray, landing.distance)
    else:
        distance = distance_to(surface, tables.bodies[surface.body], ray, -math.inf, landing.distance)
    first = at if distance < landing.distance else landing.surface
    return Landing(first, distance, near_an_end or landing.passed_an_end)


@helper
def _leaves(start: float, heading: float, low: float, high: float) -> float:
    """After what distance one coordinate of a ray leaves an interval."""
    if abs(heading) < 1e-12:
        return math.inf
    bound = high if heading > 0 else low
    return max((bound - start) / heading, 0.0)
