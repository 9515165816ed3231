"""Light in a field that pulls on it.

Within `field` of a body, space has the refractive index (field / r) ** pull. So light curves by
pull * sin(angle to the body) / r, and one that enters aimed b wide of the body leaves turned by
2 * acos(b / field) * pull / (1 - pull).
"""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row
from game.optics.kernels.surfaces import normal_at
from game.optics.kernels.tables import Tables

# A step is this share of the distance to the nearest body that pulls.
_STEP = 0.12
_SHORTEST = 1e-4
# Light leaves a surface straight for this far, so that the first chord cannot dip back through it.
_RUN_UP = 0.01
_RIM = 1e-6


class Step(NamedTuple):
    length: float
    start_dx: float
    start_dy: float
    end_dx: float
    end_dy: float


@helper
def step_through_fields(tables: Tables, ray: Row) -> Step:
    """How far the ray may go straight. In a field, it is turned to lie along the chord of its curve."""
    if len(tables.benders):
        return _step(tables, ray)
    return Step(math.inf, ray.dx, ray.dy, ray.dx, ray.dy)


@helper
def _is_inside(body: Row, ray: Row) -> bool:
    x, y = body.x - ray.x0, body.y - ray.y0
    rim = body.field + (_RIM if x * ray.dx + y * ray.dy > 0 else -_RIM)
    return bool(body.placed and body.room == ray.room and x * x + y * y < rim * rim)


@subroutine
def _step(tables: Tables, ray: Row) -> Step:
    length, nearest = math.inf, math.inf
    for index in tables.benders:
        body = tables.bodies[index]
        x, y = body.x - ray.x0, body.y - ray.y0
        ahead, aside = x * ray.dx + y * ray.dy, x * ray.dy - y * ray.dx
        half_chord = math.sqrt(max(body.field**2 - aside**2, 0.0))
        if _is_inside(body, ray):
            length = min(length, ahead + half_chord)
            if math.hypot(x, y) < nearest:
                nearest, ray.bender = math.hypot(x, y), index
        elif body.placed and body.room == ray.room and half_chord > 0 and ahead > 0:
            length = min(length, ahead - half_chord)
    dx, dy = ray.dx, ray.dy
    if ray.bender == NOTHING:
        return Step(length, dx, dy, dx, dy)

    length = max(min(length, _STEP * nearest, math.inf if ray.resumed else _RUN_UP), _SHORTEST)
    heading = math.atan2(dy, dx)
    run_x = run_y = turn = along_x = along_y = curve = 0.0
    for share, weight in ((0.0, 1 / 6), (0.5, 1 / 3), (0.5, 1 / 3), (1.0, 1 / 6)):  # Runge-Kutta
        x, y = ray.x0 + share * length * along_x, ray.y0 + share * length * along_y
        along_x, along_y = math.cos(heading + share * length * curve), math.sin(heading + share * length * curve)
        curve = 0.0
        for index in tables.benders:
            body = tables.bodies[index]
            if _is_inside(body, ray):
                to_x, to_y = body.x - x, body.y - y
                curve += body.pull * (along_x * to_y - along_y * to_x) / max(to_x * to_x + to_y * to_y, 1e-18)
        run_x, run_y, turn = run_x + weight * along_x, run_y + weight * along_y, turn + weight * curve * length
    run = math.hypot(run_x, run_y)
    if ray.resumed:
        ray.dx, ray.dy = run_x / run, run_y / run
    return Step(length * run, dx, dy, math.cos(heading + turn), math.sin(heading + turn))


@helper
def take_true_heading(ray: Row, step: Step, distance: float, surface: Row) -> None:
    """Where a chord meets a surface, the light has the heading of the curve, unless that would miss."""
    share = distance / step.length
    dx, dy = (
        step.start_dx + (step.end_dx - step.start_dx) * share,
        step.start_dy + (step.end_dy - step.start_dy) * share,
    )
    nx, ny = normal_at(surface, ray.x1, ray.y1)
    if (dx * nx + dy * ny) * (ray.dx * nx + ray.dy * ny) > 0:
        ray.dx, ray.dy = dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)
