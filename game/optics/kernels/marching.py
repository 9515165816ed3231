"""Asking the spatial index what lies along a ray."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted
from game.geometry.jit.indexing import row_at
from game.geometry.jit.lanes import lowest_bit
from game.geometry.jit.records import NOTHING, Row
from game.optics.kernels.cells import cell_of, run_of_cell
from game.optics.kernels.landing import Landing, try_surface
from game.optics.kernels.sifting import MOST_SIFTED, Line, sift
from game.optics.kernels.surfaces import (
    CONTACT,
    JOINT_REACH,
    aside_of,
    is_wide_of,
)
from game.optics.kernels.tables import Tables


class Sifted(NamedTuple):
    """The first surfaces of the cell that a ray starts in."""

    first: int  # in `cell_surfaces`
    near: int  # a bit for each from there on, set if the ray may meet it
    is_whole_room: bool


UNSIFTED = Sifted(NOTHING, 0, False)


@helper
def sift_first_cell(tables: Tables, ray: Row, limit: float) -> Sifted:
    room = row_at(tables.rooms, ray.room)
    is_one_cell = room.columns * room.rows == 1
    column, row = (0, 0) if is_one_cell else cell_of(room, ray.x0, ray.y0)
    first, last = run_of_cell(tables, room, column, row)
    near = sift(tables.capsules, first, last, Line(ray.x0, ray.y0, ray.dx, ray.dy), limit)
    return Sifted(first, near, is_one_cell and last - first <= MOST_SIFTED)


@pasted
def first_landing(tables: Tables, ray: Row, limit: float, sifted: Sifted) -> Landing:
    """Where a ray first meets a surface, or else how far it gets without one."""
    if sifted.first == NOTHING:
        sifted = sift_first_cell(tables, ray, limit)
    room = row_at(tables.rooms, ray.room)
    line = Line(ray.x0, ray.y0, ray.dx, ray.dy)
    landing = _try_loose(tables, ray, line, Landing(NOTHING, limit + CONTACT, False, 0))
    loose = landing.listed
    landing = _try_sifted(tables, ray, line, sifted.first, sifted.near, landing)
    if not sifted.is_whole_room:
        landing = _try_the_rest(tables, ray, line, room, loose, landing)
    return _within_room(room, line, limit, landing)


@helper
def _try_loose(tables: Tables, ray: Row, line: Line, landing: Landing) -> Landing:
    for index in tables.loose:
        body = row_at(tables.bodies, index)
        if abs(aside_of(line, body.x, body.y)) <= body.reach + JOINT_REACH and body.placed and body.room == ray.room:
            for at in range(body.first, body.last):
                if not is_wide_of(row_at(tables.surfaces, at), line):
                    landing = try_surface(tables, ray, line, at, landing)
    return landing


@helper
def _try_the_rest(tables: Tables, ray: Row, line: Line, room: Row, loose: int, landing: Landing) -> Landing:
    """What is left of the first cell, and then cell after cell. `loose` of the listed surfaces are in no cell."""
    column, row = cell_of(room, line.x0, line.y0)
    to_next_column = _leaves(line.x0, line.dx, column * room.cell, (column + 1) * room.cell)
    to_next_row = _leaves(line.y0, line.dy, row * room.cell, (row + 1) * room.cell)
    tried = MOST_SIFTED
    while True:
        first, last = run_of_cell(tables, room, column, row)
        first += tried
        while first < last:
            near = sift(tables.capsules, first, last, line, landing.distance)
            landing = _try_sifted(tables, ray, line, first, near, landing)
            first += MOST_SIFTED
        if landing.distance <= min(to_next_column, to_next_row):
            return landing
        if to_next_column < to_next_row:
            column += 1 if line.dx > 0 else -1
            to_next_column += room.cell / abs(line.dx)
        else:
            row += 1 if line.dy > 0 else -1
            to_next_row += room.cell / abs(line.dy)
        if not (0 <= column < room.columns and 0 <= row < room.rows):
            return landing
        tried = 0
        # A cell holds all that touches a point in it, so what earlier cells listed is dropped.
        landing = Landing(landing.surface, landing.distance, landing.passed_an_end, loose)


@helper
def _try_sifted(tables: Tables, ray: Row, line: Line, first: int, near: int, landing: Landing) -> Landing:
    """`near` has a bit for each of `cell_surfaces` from `first` on."""
    while near:
        landing = try_surface(tables, ray, line, row_at(tables.cell_surfaces, first + lowest_bit(near)), landing)
        near &= near - 1
    return landing


@helper
def _within_room(room: Row, line: Line, limit: float, landing: Landing) -> Landing:
    """Light ends at the room's edge, though surfaces may stick out."""
    x = line.x0 + landing.distance * line.dx
    y = line.y0 + landing.distance * line.dy
    if landing.surface != NOTHING and 0 < x < room.width and 0 < y < room.height:
        return landing
    to_side = _leaves(line.x0, line.dx, 0.0, room.width)
    to_top_or_bottom = _leaves(line.y0, line.dy, 0.0, room.height)
    furthest = min(min(to_side, to_top_or_bottom), limit)
    if landing.surface != NOTHING and landing.distance < furthest + CONTACT:
        return landing
    return Landing(NOTHING, furthest, False, 0)


@helper
def _leaves(start: float, heading: float, low: float, high: float) -> float:
    """After what distance one coordinate of a ray leaves an interval."""
    if abs(heading) < 1e-12:
        return math.inf
    bound = high if heading > 0 else low
    return max((bound - start) / heading, 0.0)
