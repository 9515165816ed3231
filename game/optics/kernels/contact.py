"""Merging all the surfaces at the end of a ray into the one interface that it meets."""

from typing import NamedTuple

from game.geometry.jit.compiling import helper
from game.geometry.jit.records import NOTHING, Row
from game.optics.kernels.queries import gather_nearby
from game.optics.kernels.surfaces import CONTACT, height_above, normal_at
from game.optics.kernels.tables import Tables

# The sine of the widest angle at which surfaces still count as one plane.
FLUSH = 1e-9
FLUSH_GLASS = 1e-3


class Interface(NamedTuple):
    body: int
    nx: float  # the normal, turned to face the ray
    ny: float
    frontal: bool
    passes: int
    reflects: int
    halves: int
    gain: float
    corner: bool
    beyond: int  # the glass on the far side
    far_x: float  # where light that passes carries on from
    far_y: float


@helper
def interface_at(tables: Tables, ray: Row, first: int) -> Interface:
    """Every rule here is symmetric in the surfaces, so the order of pieces cannot matter.

    What reflects counts as lying in front, so that a mirror can be hung on a wall.
    """
    x, y = ray.x1, ray.y1
    nx, ny = normal_at(tables.surfaces[first], x, y)
    frontal = nx * ray.dx + ny * ray.dy <= 0
    if not frontal:
        nx, ny = -nx, -ny
    hit = tables.surfaces[first].body
    passes, reflects, halves, gain = tables.bodies[hit].passes, 0, 0, 1.0
    creased = crowded = refracts = opaque = leaving = entering = False
    neighbour, far_x, far_y = NOTHING, x, y

    for entry in range(gather_nearby(tables, ray)):
        surface = tables.surfaces[tables.nearby[entry]]
        body = tables.bodies[surface.body]
        height = height_above(surface, x, y)
        out_x, out_y = normal_at(surface, x, y)
        tilt = abs(nx * out_y - ny * out_x)
        inward = out_x * ray.dx + out_y * ray.dy < 0
        flush = tilt <= (FLUSH_GLASS if body.glass else FLUSH)
        foreign_glass = body.glass and surface.body != ray.medium
        if foreign_glass and ((flush and inward) or height < -CONTACT):
            crowded = crowded or neighbour not in (NOTHING, surface.body)
            neighbour = surface.body
            gap = height if height > CONTACT else 0.0
            far_x, far_y = x - gap * out_x, y - gap * out_y
        # A ray of no length is a laser pressed against glass, and its own housing does not count.
        if abs(height) > CONTACT or (ray.travelled <= CONTACT and not body.glass):
            continue
        if body.rank < tables.bodies[hit].rank:
            hit = surface.body
        passes &= body.passes
        mirrored = 0 if body.one_sided and not inward else body.reflects
        reflects |= mirrored
        halves |= mirrored & body.passes
        creased = creased or not flush
        gain = max(gain, body.gain)
        opaque = opaque or (body.passes | mirrored) == 0
        refracts = refracts or body.refractive_index != 1 or body.dispersion != 0
        leaving = leaving or (surface.body == ray.medium and not inward)
        entering = entering or (foreign_glass and inward)

    # A crease has no normal, so light that would need one stops there.
    corner = (creased or crowded) and not opaque and (refracts or reflects != 0)
    if corner or (creased and opaque):
        passes = reflects = 0
    if ray.travelled < 0:
        far_x, far_y = ray.x0, ray.y0
    if leaving or entering:
        return Interface(hit, nx, ny, frontal, passes, reflects, halves, gain, corner, neighbour, far_x, far_y)
    return Interface(hit, nx, ny, frontal, passes, reflects, halves, gain, corner, ray.medium, x, y)
