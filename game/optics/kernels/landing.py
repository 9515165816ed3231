"""Finding the first surface that a ray meets, by trying one after another."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper
from game.geometry.jit.indexing import row_at, write_at
from game.geometry.jit.records import Row
from game.geometry.points import TOUCH
from game.optics.kernels.joints import distance_past_ends
from game.optics.kernels.sifting import MARGIN, Line
from game.optics.kernels.surfaces import (
    CONTACT,
    JOINT_REACH,
    aside_of,
    distance_to,
    is_wrong_way_through,
    passes_an_end,
)
from game.optics.kernels.tables import Tables

# A ray that leaves a segment at an angle with this sine, or more, no longer touches it after CLEARING.
_STEEP = 0.05
CLEARING = 2 * TOUCH / _STEEP


class Landing(NamedTuple):
    """`nearby` starts with `listed` surfaces. If the ray lands beyond CLEARING, it touches no others there."""

    surface: int  # NOTHING if the ray meets none
    distance: float
    passed_an_end: bool  # so it may have landed on a joint
    listed: int


@helper
def try_surface(tables: Tables, ray: Row, line: Line, at: int, landing: Landing) -> Landing:
    """The landing so far, or a nearer one on this surface.

    Most surfaces are segments that the line crosses steeply and clear of their ends. For those, `distance_to` comes
    down to a division.
    """
    surface = row_at(tables.surfaces, at)
    body = row_at(tables.bodies, surface.body)
    if surface.radius == 0:
        slope = line.dx * surface.nx + line.dy * surface.ny
        depth = (surface.x - line.x0) * surface.nx + (surface.y - line.y0) * surface.ny
        steepness = abs(slope)
        gap_ahead = depth * math.copysign(1.0, slope)
        if gap_ahead > landing.distance * steepness + MARGIN:
            return landing
        if steepness > _STEEP and surface.half * steepness - abs(aside_of(line, surface.x, surface.y)) > JOINT_REACH:
            if gap_ahead > CONTACT:
                if is_wrong_way_through(surface, body, ray, slope < 0):
                    return _with_tried(tables, landing, at, math.inf, False)
                return _with_tried(tables, landing, at, depth / slope, False)
            if ray.depth and not ray.resumed:  # only light from a laser or a chord can meet what it starts on
                return landing
    if passes_an_end(surface, line):
        return _with_tried(tables, landing, at, distance_past_ends(tables, at, ray, landing.distance), True)
    return _with_tried(tables, landing, at, distance_to(surface, body, ray, -math.inf, landing.distance), False)


@helper
def _with_tried(tables: Tables, landing: Landing, at: int, distance: float, passed_an_end: bool) -> Landing:
    """List a surface, and land on it if it comes before the landing so far."""
    write_at(tables.nearby, landing.listed, at)
    passed_an_end |= landing.passed_an_end
    if distance < landing.distance:
        return Landing(at, distance, passed_an_end, landing.listed + 1)
    return Landing(landing.surface, landing.distance, passed_an_end, landing.listed + 1)
