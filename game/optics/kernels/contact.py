"""Merging all the surfaces at the end of a ray into the one interface that it meets.

Every rule here is symmetric in the surfaces, so the order of pieces cannot matter.
"""

from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted, subroutine
from game.geometry.jit.indexing import row_at
from game.geometry.jit.records import NOTHING, Row, Table
from game.geometry.points import TOUCH
from game.optics.kernels.cells import gather_nearby
from game.optics.kernels.joints import STRAIGHT, joint_at
from game.optics.kernels.landing import CLEARING, Landing
from game.optics.kernels.surfaces import CONTACT, height_above, normal_at, offset_from
from game.optics.kernels.tables import Tables

# The sine of the widest angle at which surfaces still count as one plane.
FLUSH = 1e-9
FLUSH_GLASS = 1e-3


class Beyond(NamedTuple):
    """Where light that passes carries on from, and the glass that it is then in."""

    medium: int
    x: float
    y: float


class Interface(NamedTuple):
    body: int
    nx: float  # the normal, turned to face the ray
    ny: float
    frontal: bool
    passes: int
    reflects: int
    halves: int  # the colours that are split between passing and reflecting
    gain: float
    corner: bool
    beyond: Beyond


@pasted
def interface_at(tables: Tables, ray: Row, landing: Landing) -> Interface:
    if _is_on_one_surface(tables, ray, landing):
        surface = row_at(tables.surfaces, landing.surface)
        return _of_one_surface(surface, row_at(tables.bodies, surface.body), ray)
    return _of_all_surfaces(tables, ray, landing)


@helper
def _is_on_one_surface(tables: Tables, ray: Row, landing: Landing) -> bool:
    """Nearly every ray is. In doubt, it says no."""
    if landing.passed_an_end or landing.distance <= CLEARING:
        return False
    if landing.listed == 1:  # the one that it landed on
        return True
    for entry in range(landing.listed):
        at = row_at(tables.nearby, entry)
        if at != landing.surface and abs(offset_from(row_at(tables.surfaces, at), ray.x1, ray.y1)) <= TOUCH:
            return False
    return True


@helper
def _of_one_surface(surface: Row, body: Row, ray: Row) -> Interface:
    """What `_merged` comes to when there is nothing to merge."""
    nx, ny = normal_at(surface, ray.x1, ray.y1)
    slope = nx * ray.dx + ny * ray.dy
    frontal = slope <= 0
    if not frontal:
        nx = -nx
        ny = -ny
    inward = slope < 0
    reflects = 0 if body.one_sided and not inward else body.reflects
    medium = ray.medium
    if inward and body.glass:
        medium = surface.body
    elif not inward and surface.body == ray.medium:
        medium = NOTHING
    beyond = Beyond(medium, ray.x1, ray.y1)
    halves = reflects & body.passes
    return Interface(surface.body, nx, ny, frontal, body.passes, reflects, halves, max(1.0, body.gain), False, beyond)


@subroutine
def _of_all_surfaces(tables: Tables, ray: Row, landing: Landing) -> Interface:
    count = gather_nearby(tables, ray.room, ray.x1, ray.y1, tables.nearby)
    first = landing.surface
    joined = False
    creased = False
    if landing.passed_an_end:
        joint = joint_at(tables.surfaces, tables.bodies, tables.nearby, count, ray)
        count = joint.members
        if joint.surface != NOTHING:
            first = joint.surface
            joined = True
            creased = joint.bent
    return _merged(tables.surfaces, tables.bodies, tables.nearby, count, ray, first, joined, creased)


@helper
def _merged(
    surfaces: Table, bodies: Table, nearby: Table, count: int, ray: Row, first: int, joined: bool, creased: bool
) -> Interface:
    """What reflects counts as lying in front, so that a mirror can be hung on a wall.

    On a joint, all the surfaces nearby count as being right where the ray ends.
    """
    x = ray.x1
    y = ray.y1
    nx, ny = normal_at(row_at(surfaces, first), x, y)
    frontal = nx * ray.dx + ny * ray.dy <= 0
    if not frontal:
        nx = -nx
        ny = -ny

    hit = row_at(surfaces, first).body
    passes = row_at(bodies, hit).passes
    reflects = 0
    halves = 0
    gain = 1.0
    opaque = False
    refracts = False
    changes_medium = False
    beyond = Beyond(NOTHING, x, y)
    crowded = False  # there is more than one glass beyond
    for entry in range(count):
        surface = row_at(surfaces, row_at(nearby, entry))
        body = row_at(bodies, surface.body)
        height = 0.0 if joined else height_above(surface, x, y)
        if abs(height) > TOUCH:
            continue
        out_x, out_y = normal_at(surface, x, y)
        inward = out_x * ray.dx + out_y * ray.dy < 0
        flush = abs(nx * out_y - ny * out_x) <= _flush_limit(body, joined)

        other_glass = body.glass != 0 and surface.body != ray.medium
        if other_glass and ((flush and inward) or height < -CONTACT):
            crowded |= beyond.medium != NOTHING and beyond.medium != surface.body
            gap = height if height > CONTACT else 0.0
            beyond = Beyond(surface.body, x - gap * out_x, y - gap * out_y)

        # A ray of no length is a laser pressed against glass, and its own housing does not count.
        if abs(height) > CONTACT or (ray.travelled <= CONTACT and not body.glass):
            continue
        if body.rank < row_at(bodies, hit).rank:
            hit = surface.body
        mirrored = 0 if body.one_sided and not inward else body.reflects
        passes &= body.passes
        reflects |= mirrored
        halves |= mirrored & body.passes
        gain = max(gain, body.gain)
        creased |= not flush
        opaque |= (body.passes | mirrored) == 0
        refracts |= body.refractive_index != 1 or body.dispersion != 0
        changes_medium |= other_glass if inward else surface.body == ray.medium

    # A crease has no normal, so light that would need one stops there.
    corner = (creased or crowded) and not opaque and (refracts or reflects != 0)
    if corner or (creased and opaque):
        passes = 0
        reflects = 0
    if not changes_medium:
        beyond = Beyond(ray.medium, x, y)
    elif ray.travelled < 0:  # the laser's mouth is a hair inside the glass
        beyond = Beyond(beyond.medium, ray.x0, ray.y0)
    return Interface(hit, nx, ny, frontal, passes, reflects, halves, gain, corner, beyond)


@helper
def _flush_limit(body: Row, joined: bool) -> float:
    if joined:
        return STRAIGHT
    return FLUSH_GLASS if body.glass else FLUSH
