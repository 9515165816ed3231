"""The ways in which stones are laid. Each tells which stone a point is on, and where on it."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted
from game.geometry.jit.records import Row

PATTERNS = ("courses", "flags", "herringbone", "octagons", "stars")
_COURSES, _FLAGS, _HERRINGBONE, _OCTAGONS, _STARS = range(len(PATTERNS))
MOTIF_SIDE = 8

_HALF_ROOT_2 = math.sqrt(0.5)


class Stone(NamedTuple):
    column: int
    row: int
    # From its middle: along its grain, and across it.
    along: float
    across: float
    to_joint: float
    is_accent: bool


@pasted
def stone_at(material: Row, room_x: float, room_y: float) -> Stone:
    x = room_x * material.cos + room_y * material.sin
    y = room_y * material.cos - room_x * material.sin
    if material.pattern == _COURSES:
        return _in_courses(material, x, y)
    if material.pattern == _FLAGS:
        return _in_flags(material, x, y)
    if material.pattern == _HERRINGBONE:
        return _in_herringbone(material, x, y)
    return _in_lattice(material, x, y)


@helper
def lot(column: int, row: int) -> int:
    """32 bits that look random."""
    bits = (column * 374761393 + row * 668265263 + 1442695041) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 13) * 1274126177) & 0xFFFFFFFF
    return bits ^ bits >> 16


@helper
def chance(bits: int, which: int) -> float:
    """One of the four numbers from 0 to 1 in a lot."""
    return (bits >> 8 * which & 255) / 255


@helper
def _in_courses(material: Row, x: float, y: float) -> Stone:
    """Bricks, planks, tiles and mosaic."""
    if material.wave:
        swing = 2 * (x * 0.25 - math.floor(x * 0.25)) - 1
        y += material.wave * 4 * swing * (1 - abs(swing))
    row = math.floor(y / material.width)
    shifted = x / material.length + row * material.stagger + material.jitter * chance(lot(row, 7), 0)
    column = math.floor(shifted)
    along = (shifted - column - 0.5) * material.length
    across = y - (row + 0.5) * material.width
    to_joint = min(material.length / 2 - abs(along), material.width / 2 - abs(across))
    if material.shelves:
        return _on_a_shelf(material, column, row, along, across)
    bit = row % MOTIF_SIDE * MOTIF_SIDE + column % MOTIF_SIDE
    return Stone(column, row, along, across, to_joint, material.motif >> bit & 1 == 1)


@helper
def _on_a_shelf(material: Row, column: int, row: int, along: float, across: float) -> Stone:
    """Books of many heights, which stand on a board."""
    up = across + material.width / 2 - material.shelves
    if up < 0:
        return Stone(0, 0, across, along, min(-up, up + material.shelves), False)
    tall = (material.width - material.shelves) * (0.65 + 0.33 * chance(lot(row, column), 0))
    return Stone(column, row, along, across, min(material.length / 2 - abs(along), up, tall - up), False)


@helper
def _in_flags(material: Row, x: float, y: float) -> Stone:
    """Courses of slabs, each cut into up to three."""
    slab = _in_courses(material, x, y)
    bits = lot(slab.column, slab.row)
    cut_along = (chance(bits, 0) - 0.5) * 0.4 * material.length
    cut_across = (chance(bits, 1) - 0.5) * 0.3 * material.width
    to_joint = min(slab.to_joint, abs(slab.along - cut_along))
    part = int(slab.along > cut_along)
    if (bits >> 16 & 3) == part:
        to_joint = min(to_joint, abs(slab.across - cut_across))
        part += 2 * int(slab.across > cut_across)
    return Stone(4 * slab.column + part, slab.row, slab.along, slab.across, to_joint, False)


@helper
def _in_herringbone(material: Row, x: float, y: float) -> Stone:
    width = material.width
    span = int(material.length / width + 0.5)
    column = math.floor(x / width)
    row = math.floor(y / width)
    step = (column - row) % (2 * span)
    if step < span:
        column -= step
        along = x - (column + span / 2) * width
        across = y - (row + 0.5) * width
    else:
        row -= 2 * span - 1 - step
        along = y - (row + span / 2) * width
        across = x - (column + 0.5) * width
    return Stone(column, row, along, across, min(span * width / 2 - abs(along), width / 2 - abs(across)), step < span)


@helper
def _in_lattice(material: Row, x: float, y: float) -> Stone:
    """A square and a diamond on each point of a grid. Both make an octagon, and either makes a star."""
    side = material.length
    column = math.floor(x / side)
    row = math.floor(y / side)
    along = x - (column + 0.5) * side
    across = y - (row + 0.5) * side
    square = max(abs(along), abs(across))
    diamond = (abs(along) + abs(across)) * _HALF_ROOT_2
    if material.pattern == _OCTAGONS:
        depth = min(side / 2 - square, side * 0.56 - diamond)
    else:
        depth = side / 2 * _HALF_ROOT_2 - min(square, diamond)
    if depth >= 0:
        return Stone(2 * column, 2 * row, along, across, depth, False)
    # What is left over belongs to the nearest corner.
    column += int(along > 0)
    row += int(across > 0)
    return Stone(2 * column - 1, 2 * row - 1, x - column * side, y - row * side, -depth, True)
