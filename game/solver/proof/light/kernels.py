"""The tracer, put to questions about single rays. The bodies from `first` on are placements, and stand unplaced."""

import math

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Row, Table
from game.geometry.points import JOIN
from game.optics.kernels.marching import UNSIFTED
from game.optics.kernels.tables import Tables
from game.optics.kernels.tracer import follow

# The tracer joins and merges surfaces across far less than this, so what is further from a ray cannot change it.
NEAR = 5 * JOIN


@kernel
def follow_each(tables: Tables, first: int, nobody: int, beside: Table) -> int:
    """Follow each of the first rays with one body `beside` it in place, and the glass that it is in. Count the rows."""
    count = len(beside)
    for at in range(len(beside)):
        medium = tables.rays[at].medium
        tables.loose[0] = beside[at]
        tables.loose[1] = medium if medium >= first else nobody
        for index in tables.loose:
            tables.bodies[index].placed = index != nobody
        count = follow(tables, at, count, UNSIFTED)
        for index in tables.loose:
            tables.bodies[index].placed = False
    return count


@kernel
def mark_near(tables: Tables, first: int, rays: Table, near: Table) -> None:
    """For each traced ray and each placement, whether it might change that ray. It errs only toward yes."""
    for at in range(len(rays)):
        for placement in range(near.shape[1]):
            near[at, placement] = _is_near(tables.surfaces, tables.bodies[first + placement], rays[at])


@helper
def _is_near(surfaces: Table, body: Row, ray: Row) -> bool:
    reach = max(body.reach, body.field)
    if body.room != ray.room or not _crosses(ray, body.x, body.y, reach, 0.0, 0.0):
        return False
    if body.pull or body.clear:
        return True
    for at in range(body.first, body.last):
        surface = surfaces[at]
        if surface.radius == 0:
            if _crosses(ray, surface.x, surface.y, 0.0, -surface.ny * surface.half, surface.nx * surface.half):
                return True
        elif _crosses(ray, surface.x, surface.y, surface.radius, 0.0, 0.0):
            return True
    return False


@helper
def _crosses(ray: Row, x: float, y: float, radius: float, arm_x: float, arm_y: float) -> bool:
    """Whether the ray comes near a box, square to the ray, round a disc at x,y or a line with these two arms."""
    length = math.hypot(ray.x1 - ray.x0, ray.y1 - ray.y0)
    dx = ray.dx
    dy = ray.dy
    if length > JOIN:  # bent light ends on another heading than that of its chord
        dx = (ray.x1 - ray.x0) / length
        dy = (ray.y1 - ray.y0) / length
    past_middle = (x - ray.x0) * dx + (y - ray.y0) * dy - length / 2
    aside = (x - ray.x0) * dy - (y - ray.y0) * dx
    half_depth = radius + abs(arm_x * dx + arm_y * dy) + NEAR
    half_width = radius + abs(arm_x * dy - arm_y * dx) + NEAR
    return bool(abs(past_middle) <= length / 2 + half_depth and abs(aside) <= half_width)
