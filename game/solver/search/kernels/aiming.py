"""Steering rays through points, by Newton's method on the tracer itself. It knows no kind of piece."""

import math

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Table
from game.solver.search.kernels.posing import bounded, copy_into, shine
from game.solver.search.kernels.tables import JACOBIAN, PROBE, STEP, TRIAL, WEIGHT, Space

_ROUNDS = 7
_HALVINGS = 4
_NUDGE = 1e-5
_LONGEST_STEP = 7.0
_CLOSE_ENOUGH = 0.02


@subroutine
def _errors(space: Space, count: int, into: Table) -> float:
    """How far each aimed ray passes from its point, in tolerances; their squared sum is infinite if one is gone."""
    total = 0.0
    for index in range(count):
        aim, found = space.aims[index], NOTHING
        # Curved light has many rows on one route, and the last says where it is going.
        for at in range(space.status[0].rays - 1, -1, -1):
            if space.trails[at].route == aim.route and space.scene.rays[at].colors & aim.color:
                found = at
                break
        if found == NOTHING:
            return math.inf
        ray = space.scene.rays[found]
        x, y = aim.x - ray.x0, aim.y - ray.y0
        turn = math.atan2(ray.dx * y - ray.dy * x, ray.dx * x + ray.dy * y)
        into[index] = turn * math.sqrt(x * x + y * y) / aim.tolerance
        total += into[index] ** 2
    return total


@subroutine
def steer(space: Space, count: int) -> None:
    """Move the trial along the variables that have weight until the first `count` aims are met.

    The trial must have been traced, and is left traced.
    """
    trial, probe, step, weight = space.vectors[TRIAL], space.vectors[PROBE], space.vectors[STEP], space.vectors[WEIGHT]
    errors, probed = space.errors[0], space.errors[1]
    total = _errors(space, count, errors)
    for _ in range(_ROUNDS):
        if not _CLOSE_ENOUGH < total < math.inf:
            return
        copy_into(probe, trial)
        for at in range(len(trial)):
            usable = False
            if weight[at]:
                probe[at] += _NUDGE * weight[at]
                shine(space, probe)
                usable = _errors(space, count, probed) < math.inf
                probe[at] = trial[at]
            for aim in range(count):
                space.vectors[JACOBIAN + aim, at] = (probed[aim] - errors[aim]) / _NUDGE if usable else 0.0
        length = _least_step(space, count, errors, step)
        share, improved = min(1.0, _LONGEST_STEP / max(length, 1e-12)), False
        for _ in range(_HALVINGS if length else 0):
            for at in range(len(trial)):
                probe[at] = (
                    bounded(space.variables[at], trial[at] - share * step[at] * weight[at]) if weight[at] else trial[at]
                )
            shine(space, probe)
            reached = _errors(space, count, errors)
            if reached < total * 0.98:
                copy_into(trial, probe)
                total, improved = reached, True
                break
            share /= 2.5
        if not improved:
            shine(space, trial)
            return


@helper
def _least_step(space: Space, count: int, errors: Table, step: Table) -> float:
    """The shortest step that cancels the errors, by Gram-Schmidt. Earlier aims win where aims conflict."""
    for at in range(len(step)):
        step[at] = 0.0
    squared = 0.0
    for aim in range(count):
        row = space.vectors[JACOBIAN + aim]
        whole = _dot(row, row)
        for earlier in range(aim):
            basis = space.vectors[JACOBIAN + earlier]
            shared = _dot(row, basis)
            errors[aim] -= shared * errors[earlier]
            for at in range(len(row)):
                row[at] -= shared * basis[at]
        rest = _dot(row, row)
        inverse = 1 / math.sqrt(rest) if rest > 1e-6 * whole + 1e-8 else 0.0
        errors[aim] *= inverse
        squared += errors[aim] ** 2
        for at in range(len(row)):
            row[at] *= inverse
            step[at] += errors[aim] * row[at]
    return math.sqrt(squared)


@helper
def _dot(first: Table, second: Table) -> float:
    total = 0.0
    for at in range(len(first)):
        total += first[at] * second[at]
    return total
