"""Light in a field that pulls on it.

Within `field` of a body, space has the refractive index (field / r) ** pull. So light curves by
pull * sin(angle to the body) / r, and one that enters aimed b wide of the body leaves turned by
2 * acos(b / field) * pull / (1 - pull).
"""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted, subroutine
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.kernels.surfaces import normal_at
from game.optics.kernels.tables import Tables

# A step is this share of the distance to the nearest body that pulls.
_STEP = 0.12
_SHORTEST = 1e-4
# Light leaves a surface straight for this far, so that the first chord cannot dip back through it.
_RUN_UP = 0.01
_RIM = 1e-6
# How far along a step each of the four samples is taken, and its weight.
_RUNGE_KUTTA = ((0.0, 1 / 6), (0.5, 1 / 3), (0.5, 1 / 3), (1.0, 1 / 6))


class Step(NamedTuple):
    """A chord of the light's curve, with the curve's heading at each end."""

    length: float
    start_dx: float
    start_dy: float
    end_dx: float
    end_dy: float


@subroutine
def step_through_fields(tables: Tables, ray: Row) -> Step:
    """How far the ray may go straight. In a field, it is turned to lie along the chord of its curve."""
    bodies = tables.bodies
    benders = tables.benders
    to_rim = math.inf
    nearest = math.inf
    for index in benders:
        body = bodies[index]
        x = body.x - ray.x0
        y = body.y - ray.y0
        ahead = x * ray.dx + y * ray.dy
        aside = x * ray.dy - y * ray.dx
        half_chord = math.sqrt(max(body.field * body.field - aside * aside, 0.0))
        if _is_inside(body, ray):
            to_rim = min(to_rim, ahead + half_chord)
            distance = math.sqrt(x * x + y * y)
            if distance < nearest:
                nearest = distance
                ray.bender = index
        elif body.placed and body.room == ray.room and half_chord > 0 and ahead > 0:
            to_rim = min(to_rim, ahead - half_chord)
    if ray.bender == NOTHING:
        return Step(to_rim, ray.dx, ray.dy, ray.dx, ray.dy)

    length = min(to_rim, _STEP * nearest)
    if not ray.resumed:
        length = min(length, _RUN_UP)
    return _follow_curve(bodies, benders, ray, max(length, _SHORTEST))


@helper
def _is_inside(body: Row, ray: Row) -> bool:
    """A ray that starts on the rim is inside if it heads inward."""
    x = body.x - ray.x0
    y = body.y - ray.y0
    rim = body.field + (_RIM if x * ray.dx + y * ray.dy > 0 else -_RIM)
    return bool(body.placed and body.room == ray.room and x * x + y * y < rim * rim)


@pasted
def _follow_curve(bodies: Table, benders: Table, ray: Row, length: float) -> Step:
    start_dx = ray.dx
    start_dy = ray.dy
    run_x = 0.0
    run_y = 0.0
    turn = 0.0
    dx = start_dx
    dy = start_dy
    curvature = 0.0
    for share, weight in _RUNGE_KUTTA:
        # Each sample is taken where the one before it points.
        along = share * length
        x = ray.x0 + along * dx
        y = ray.y0 + along * dy
        if share:
            dx, dy = _turned(start_dx, start_dy, along * curvature)
        curvature = 0.0
        for index in benders:
            body = bodies[index]
            if _is_inside(body, ray):
                to_x = body.x - x
                to_y = body.y - y
                curvature += body.pull * (dx * to_y - dy * to_x) / max(to_x * to_x + to_y * to_y, 1e-18)
        run_x += weight * dx
        run_y += weight * dy
        turn += weight * curvature * length
    run = math.sqrt(run_x * run_x + run_y * run_y)
    if ray.resumed:
        ray.dx = run_x / run
        ray.dy = run_y / run
    end_dx, end_dy = _turned(start_dx, start_dy, turn)
    return Step(length * run, start_dx, start_dy, end_dx, end_dy)


@helper
def _turned(dx: float, dy: float, angle: float) -> tuple[float, float]:
    """By a Padé approximant, which is quicker than a sine and a cosine, and the same on every system.

    It is right to the last digit for the turn of one step, and keeps a heading's length for any angle.
    """
    squared = angle * angle
    half_x = 1680 + squared * (squared - 180)
    half_y = angle * (840 - 20 * squared)
    cos = half_x * half_x - half_y * half_y
    sin = 2 * half_x * half_y
    length = half_x * half_x + half_y * half_y
    return (dx * cos - dy * sin) / length, (dx * sin + dy * cos) / length


@helper
def take_true_heading(ray: Row, step: Step, distance: float, surface: Row) -> None:
    """Where a chord meets a surface, the light has the heading of the curve, unless that would miss."""
    share = distance / step.length
    dx = step.start_dx + (step.end_dx - step.start_dx) * share
    dy = step.start_dy + (step.end_dy - step.start_dy) * share
    nx, ny = normal_at(surface, ray.x1, ray.y1)
    if (dx * nx + dy * ny) * (ray.dx * nx + ray.dy * ny) > 0:
        length = math.sqrt(dx * dx + dy * dy)
        ray.dx = dx / length
        ray.dy = dy / length
