"""Joints: where the end of a surface is within JOIN of another, a bridge closes the gap.

A bridge is a segment from that end to the other surface's end, or else to its nearest point. Bridges are not stored.
They are worked out for the few rays that pass near an end, so moving a piece costs nothing, and a free end stays sharp.
"""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row, Table
from game.geometry.points import JOIN
from game.optics.kernels.cells import gather_nearby
from game.optics.kernels.surfaces import (
    CONTACT,
    JOINT_REACH,
    PARALLEL,
    aside_of,
    distance_to,
    height_above,
    normal_at,
    offset_from,
    within_ends,
)
from game.optics.kernels.tables import FULL_CIRCLE, Tables

# The sine of the widest angle at which two joined surfaces still act as one.
STRAIGHT = 1e-2
_ROUNDING = 1e-10
_WIDEST_GAP = JOIN + _ROUNDING
# Reflected light may run behind a plate for no further than a plate is thick. Otherwise it stops at the joint.
_LONGEST_SLIP = 0.1
# Enough for any point that is in CONTACT with an end both along its surface and across it.
_BRIDGE_RADIUS = 1.5 * CONTACT
# Each pair of surfaces at a joint may have a bridge. So that this stays cheap, an end is joined to no more than
# this many, and a knot of more counts as bent all through.
_MOST_MEMBERS = 64
_SIDES = (-1.0, 1.0)


class Spot(NamedTuple):
    """A point of a surface. At an end, dx and dy head into the surface. Elsewhere they are 0."""

    x: float
    y: float
    dx: float
    dy: float


_NOWHERE = Spot(math.inf, math.inf, 0.0, 0.0)


class Joint(NamedTuple):
    surface: int  # whose normal stands for the joint; NOTHING if there is no joint
    bent: bool  # it has no normal that would do for this ray
    members: int  # how many surfaces meet there; they come first in `nearby`


def room_for_nearby(surface_count: int) -> int:
    """The length of `nearby`. The prover may list a body twice, and the last rows are for the partners of an end."""
    return 2 * surface_count + 1 + _MOST_MEMBERS


@subroutine
def distance_past_ends(tables: Tables, at: int, ray: Row, limit: float) -> float:
    """Like `distance_to`, for a surface together with the bridges at its ends."""
    surfaces = tables.surfaces
    bodies = tables.bodies
    surface = surfaces[at]
    least = -math.inf
    for side in _SIDES:
        end = _end_of(surface, side)
        ahead = (end.x - ray.x0) * ray.dx + (end.y - ray.y0) * ray.dy
        if abs(aside_of(ray, end.x, end.y)) > JOINT_REACH or not -JOINT_REACH <= ahead <= limit + 2 * JOINT_REACH:
            continue
        partners = tables.nearby[-_MOST_MEMBERS:]
        for entry in range(gather_nearby(tables, ray.room, end.x, end.y, partners)):
            other = surfaces[partners[entry]]
            far = _far_side(surface, side, other, partners[entry] == at)
            if far.x == math.inf:
                continue
            is_past, comes_out = _way_past(bodies, surface, end, other, far, ray)
            least = max(least, comes_out)
            if not is_past:
                limit = min(limit, _distance_to_bridge(end, far, ray))
    return distance_to(surface, bodies[surface.body], ray, least, limit)


@helper
def _way_past(bodies: Table, surface: Row, end: Spot, other: Row, far: Spot, ray: Row) -> tuple[bool, float]:
    """Light that has just met a bridge, or one of the two plates that it joins, has met all three.

    Return whether the ray is past the bridge in this way, and up to what distance it is past `surface`.
    """
    body = bodies[surface.body]
    other_body = bodies[other.body]
    on_bridge = not ray.resumed and _is_on_bridge(end, far, ray.x0, ray.y0)
    if not (_is_plate(body) and _is_plate(other_body)):
        return on_bridge, -math.inf
    comes_out = -math.inf
    if on_bridge or _is_leaving(other, far, ray):
        comes_out = _comes_out_through(surface, body, end, far, ray)
    if on_bridge or comes_out > 0:
        return True, comes_out
    return _is_leaving(surface, end, ray) and _comes_out_through(other, other_body, far, end, ray) > 0, -math.inf


@subroutine
def joint_at(surfaces: Table, bodies: Table, nearby: Table, count: int, ray: Row) -> Joint:
    """The joint that a ray ends on, if any. `nearby` starts with the `count` surfaces that were gathered there."""
    kept = 0
    for entry in range(count):
        surface = surfaces[nearby[entry]]
        if _is_near(_nearest_spot(surface, ray.x1, ray.y1, 0.0), ray.x1, ray.y1, JOINT_REACH):
            nearby[kept] = nearby[entry]
            kept += 1
    if kept > _MOST_MEMBERS:
        return Joint(nearby[0], True, kept)

    first = NOTHING
    bent = False
    for mine in range(kept):
        surface = surfaces[nearby[mine]]
        for side in _SIDES:
            end = _end_of(surface, side)
            for theirs in range(kept):
                other = surfaces[nearby[theirs]]
                far = _far_side(surface, side, other, mine == theirs)
                if far.x == math.inf or not _is_on_bridge(end, far, ray.x1, ray.y1):
                    continue
                bent |= not _acts_as_one(surface, end, other, far, ray)
                if first == NOTHING or bodies[surface.body].rank < bodies[surfaces[first].body].rank:
                    first = nearby[mine]
    return Joint(first, bent, kept)


@helper
def _end_of(surface: Row, side: float) -> Spot:
    """A whole circle's are infinitely far away."""
    if surface.cos_half == FULL_CIRCLE:
        return _NOWHERE
    across_x = -surface.ny * side
    across_y = surface.nx * side
    if surface.radius == 0:
        return Spot(surface.x + surface.half * across_x, surface.y + surface.half * across_y, -across_x, -across_y)
    out_x = surface.cos_half * surface.nx + surface.sin_half * across_x
    out_y = surface.cos_half * surface.ny + surface.sin_half * across_y
    return Spot(surface.x + surface.radius * out_x, surface.y + surface.radius * out_y, out_y * side, -out_x * side)


@subroutine
def _nearest_spot(surface: Row, x: float, y: float, snap: float) -> Spot:
    """The surface's nearest point to x,y, but its nearer end if that is within `snap`."""
    across = (y - surface.y) * surface.nx - (x - surface.x) * surface.ny
    end = _end_of(surface, 1.0 if across > 0 else -1.0)
    if _is_near(end, x, y, snap) or not within_ends(surface, x, y, 0.0):
        return end
    offset = offset_from(surface, x, y)
    nx, ny = normal_at(surface, x, y)
    return Spot(x - offset * nx, y - offset * ny, 0.0, 0.0)


@helper
def _is_near(spot: Spot, x: float, y: float, reach: float) -> bool:
    x = x - spot.x
    y = y - spot.y
    return x * x + y * y <= reach * reach


@subroutine
def _far_side(surface: Row, side: float, other: Row, is_itself: bool) -> Spot:
    """Where the bridge from an end of one surface lands on another; infinitely far away if there is no bridge."""
    if surface.cos_half == FULL_CIRCLE:
        return _NOWHERE
    end = _end_of(surface, side)
    if other.body != surface.body:
        far = _nearest_spot(other, end.x, end.y, _WIDEST_GAP)
    elif is_itself and surface.half > JOIN:
        far = _end_of(surface, -side)  # an arc may all but close
    else:
        return _NOWHERE  # an outline needs no joints
    stands_on_it = far.dx == 0 and far.dy == 0 and _is_near(far, end.x, end.y, _ROUNDING)
    if stands_on_it or not _is_near(far, end.x, end.y, _WIDEST_GAP):
        return _NOWHERE
    return far


@helper
def _is_on_bridge(end: Spot, far: Spot, x: float, y: float) -> bool:
    span_x = far.x - end.x
    span_y = far.y - end.y
    length_squared = max(span_x * span_x + span_y * span_y, 1e-30)
    share = ((x - end.x) * span_x + (y - end.y) * span_y) / length_squared
    share = max(0.0, min(share, 1.0))
    return _is_near(end, x - share * span_x, y - share * span_y, _BRIDGE_RADIUS)


@helper
def _distance_to_bridge(end: Spot, far: Spot, ray: Row) -> float:
    end_aside = aside_of(ray, end.x, end.y)
    far_aside = aside_of(ray, far.x, far.y)
    if end_aside * far_aside > 0 or abs(end_aside - far_aside) < PARALLEL:
        return math.inf
    share = end_aside / (end_aside - far_aside)
    x = end.x + share * (far.x - end.x)
    y = end.y + share * (far.y - end.y)
    distance = (x - ray.x0) * ray.dx + (y - ray.y0) * ray.dy
    return float(distance) if distance > 0 else math.inf


@helper
def _is_plate(body: Row) -> bool:
    """A body with just one surface that has ends: it is a line, with no inside."""
    return bool(body.last - body.first == 1)


@helper
def _crossing(spot: Spot, ray: Row) -> float:
    """The sine of the angle from a surface's heading at its end to the ray's."""
    return float(spot.dx * ray.dy - spot.dy * ray.dx)


@helper
def _crosses_as_at_end(surface: Row, end: Spot, ray: Row, distance: float) -> bool:
    """Whether the ray, that far along, heads to the same side of the surface as at its end. On an arc it may not."""
    here_x, here_y = normal_at(surface, ray.x0 + distance * ray.dx, ray.y0 + distance * ray.dy)
    end_x, end_y = normal_at(surface, end.x, end.y)
    return bool((here_x * ray.dx + here_y * ray.dy) * (end_x * ray.dx + end_y * ray.dy) > 0)


@subroutine
def _is_leaving(surface: Row, end: Spot, ray: Row) -> bool:
    """Whether the ray starts on a surface, and is still moving away from it when it passes this end."""
    starts_on_it = not ray.resumed and abs(height_above(surface, ray.x0, ray.y0)) <= CONTACT
    return starts_on_it and _crosses_as_at_end(surface, end, ray, 0.0)


@subroutine
def _comes_out_through(plate: Row, body: Row, end: Spot, left_end: Spot, ray: Row) -> float:
    """Where two plates are out of line, a ray that leaves one can slip behind the other, and must come out through it.

    Return how far along it does so, or minus infinity. `left_end` is the end of the plate that it left.
    """
    # The two ends head opposite ways, so opposite signs mean that the ray crosses both plates toward the same side.
    if _crossing(end, ray) * _crossing(left_end, ray) >= 0:
        return -math.inf
    distance = distance_to(plate, body, ray, 0.0, math.inf)
    if distance == math.inf or not _crosses_as_at_end(plate, end, ray, distance):
        return -math.inf
    if ray.reflected:
        # Reflected light must stay on its own side, so it gets less benefit of the doubt.
        is_soon = _is_near(end, ray.x0 + distance * ray.dx, ray.y0 + distance * ray.dy, _LONGEST_SLIP)
        if not is_soon or _cross_each_other(end, left_end):
            return -math.inf
    return distance


@helper
def _cross_each_other(end: Spot, far: Spot) -> bool:
    """Whether two ends overshoot like an X. Then there is no step to slip behind."""
    span_x = far.x - end.x
    span_y = far.y - end.y
    turn = end.dx * far.dy - end.dy * far.dx
    return (span_x * far.dy - span_y * far.dx) * turn > 0 and (span_x * end.dy - span_y * end.dx) * turn > 0


@helper
def _acts_as_one(surface: Row, end: Spot, other: Row, far: Spot, ray: Row) -> bool:
    """Whether a joint is straight enough to reflect this ray back to the side that it came from."""
    tilt = abs(end.dx * far.dy - end.dy * far.dx)
    if end.dx * far.dx + end.dy * far.dy >= 0 or tilt > STRAIGHT:
        return False
    span_x = end.x - far.x
    span_y = end.y - far.y
    crossing = _crossing(end, ray)
    height = min(abs(height_above(surface, ray.x1, ray.y1)), abs(height_above(other, ray.x1, ray.y1)))
    in_the_gap = height > CONTACT
    if in_the_gap and (span_x * ray.dy - span_y * ray.dx) * crossing < 0:
        return False  # it is moving away from the plates, and has run into the step between them

    # The reflection must be steep enough to climb the step soon, and before the next surface curves away.
    step = abs(end.dx * span_y - end.dy * span_x) + tilt * JOIN
    steep_enough = 3 * tilt + step / min(min(surface.half, other.half), 0.9 * _LONGEST_SLIP)
    for radius in (surface.radius, other.radius):
        if radius > 0:
            steep_enough += math.sqrt(2 * step / radius)
    return bool(abs(crossing) > steep_enough)
