"""Steering rays through points, by Broyden's method on the tracer itself. It knows no kind of piece.

Slopes are measured once, and then corrected by what each step shows. Most aims cannot be met, so it gives up soon.
"""

import math

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row, Table
from game.solver.search.kernels.posing import bounded, copy_into, count_steps, forget_the_light, must_stop, shine
from game.solver.search.kernels.tables import (
    BASIS,
    BASIS_ERRORS,
    PROBE,
    PROBE_ERRORS,
    SLOPES,
    STEP,
    TRIAL,
    TRIAL_ERRORS,
    WEIGHT,
    Space,
)

_ROUNDS = 4
_TRIES_AT_A_STEP = 2
_SHORTENING = 2.5
# The change by which a slope is measured.
_DELTA = 1e-5
_LONGEST_STEP = 5.0
_CLOSE_ENOUGH = 0.1
# The shares of the errors that a step may leave: to be taken, and to be followed by another.
_WORTH_TAKING = 0.98
_WORTH_GOING_ON = 0.8


@subroutine
def steer(space: Space, count: int) -> bool:
    """Move the trial along the variables that have weight until the first `count` aims are met. Say whether it moved.

    The trial must have been traced. If it has moved, it is left to be traced again.
    """
    total = _measure_errors(space, count, space.errors[TRIAL_ERRORS])
    if not _CLOSE_ENOUGH < total < math.inf:
        return False
    _dim_what_is_not_aimed(space, count)
    moved = False
    _measure_slopes(space, count)
    for _ in range(_ROUNDS):
        length = _least_step(space, count)
        reached = _take_step(space, count, length, total)
        moved |= reached < math.inf
        if not _CLOSE_ENOUGH < reached < total * _WORTH_GOING_ON:
            break
        total = reached
    _undim(space)
    return moved


@helper
def _dim_what_is_not_aimed(space: Space, count: int) -> None:
    """Light does not bend light, so only the lasers and colours of the aimed rays need tracing, and only that far."""
    scene = space.scene
    for source in scene.sources:
        laser = scene.bodies[source]
        space.notes[source].emits = laser.emits
        space.notes[source].shining = laser.shining
        laser.emits = 0
        laser.shining = 0
    depth = 0
    for aim in space.aims[:count]:
        ray = scene.rays[_aimed_ray(space, aim)]
        scene.bodies[ray.source].emits |= aim.color
        scene.bodies[ray.source].shining = 1
        depth = max(depth, ray.depth)
    space.status[0].max_depth = scene.rooms[0].max_depth
    _limit_depth(space, depth + 1)
    _forget_the_light_if_dimmed(space)


@helper
def _undim(space: Space) -> None:
    _forget_the_light_if_dimmed(space)
    for source in space.scene.sources:
        laser = space.scene.bodies[source]
        laser.emits = space.notes[source].emits
        laser.shining = space.notes[source].shining
    _limit_depth(space, space.status[0].max_depth)


@helper
def _forget_the_light_if_dimmed(space: Space) -> None:
    for source in space.scene.sources:
        laser = space.scene.bodies[source]
        if laser.emits != space.notes[source].emits or laser.shining != space.notes[source].shining:
            forget_the_light(space)


@helper
def _limit_depth(space: Space, max_depth: int) -> None:
    """This disturbs the rays that the old limit or the new one cuts short."""
    status = space.status[0]
    lower_limit = min(max_depth, space.scene.rooms[0].max_depth)
    for at in range(status.undisturbed):
        if space.scene.rays[at].depth + 1 >= lower_limit:
            status.undisturbed = at
            break
    for room in space.scene.rooms:
        room.max_depth = max_depth
    count_steps(space, len(space.scene.rooms) + len(space.scene.sources))


@subroutine
def _measure_errors(space: Space, count: int, into: Table) -> float:
    """How far each aimed ray passes from its point, in tolerances; their squared sum is infinite if one is gone."""
    total = 0.0
    for index in range(count):
        aim = space.aims[index]
        found = _aimed_ray(space, aim)
        if found == NOTHING:
            return math.inf
        ray = space.scene.rays[found]
        x, y = aim.x - ray.x0, aim.y - ray.y0
        turn = math.atan2(ray.dx * y - ray.dy * x, ray.dx * x + ray.dy * y)
        into[index] = turn * math.sqrt(x * x + y * y) / aim.tolerance
        total += into[index] ** 2
    return total


@helper
def _aimed_ray(space: Space, aim: Row) -> int:
    # Curved light has many rows on one route, and the last says where it is going.
    for at in range(space.status[0].rays - 1, -1, -1):
        if space.trails[at].route == aim.route and space.scene.rays[at].colors & aim.color:
            return at
    return NOTHING


@subroutine
def _measure_slopes(space: Space, count: int) -> None:
    """A variable has no slope if it has no weight, or if changing it loses an aimed ray.

    One that changes nothing loses its weight. The aimed rays keep their routes, so it would not matter later either.
    """
    trial = space.vectors[TRIAL]
    probe = space.vectors[PROBE]
    weight = space.vectors[WEIGHT]
    errors = space.errors[TRIAL_ERRORS]
    probed_errors = space.errors[PROBE_ERRORS]
    copy_into(probe, trial)
    for at in range(len(trial)):
        usable = False
        delta = _DELTA
        if weight[at] and not must_stop(space):
            delta = _probing_change(space.variables[at], trial[at], weight[at])
            probe[at] += delta * weight[at]
            shine(space, probe)
            usable = _measure_errors(space, count, probed_errors) < math.inf
            probe[at] = trial[at]
        matters = False
        for aim in range(count):
            slope = (probed_errors[aim] - errors[aim]) / delta if usable else 0.0
            space.vectors[SLOPES + aim, at] = slope
            matters |= slope != 0
        if usable and not matters:
            weight[at] = 0


@helper
def _probing_change(variable: Row, value: float, weight: float) -> float:
    """The change, in weights, by which to measure a slope. Less than a step would change nothing."""
    if not variable.step:
        return _DELTA
    is_last = not variable.wraps and value + variable.step / 2 > variable.high
    return float((-variable.step if is_last else variable.step) / weight)


@subroutine
def _take_step(space: Space, count: int, length: float, total: float) -> float:
    """Go as much of the step as lessens the errors. Returns their new total, which is infinite if none does."""
    if not length:
        return math.inf
    trial = space.vectors[TRIAL]
    probe = space.vectors[PROBE]
    step = space.vectors[STEP]
    weight = space.vectors[WEIGHT]
    share = min(1.0, _LONGEST_STEP / max(length, 1e-12))
    for _ in range(_TRIES_AT_A_STEP):
        if must_stop(space):
            break
        for at in range(len(trial)):
            if weight[at]:
                probe[at] = bounded(space.variables[at], trial[at] - share * step[at] * weight[at])
        shine(space, probe)
        reached = _measure_errors(space, count, space.errors[PROBE_ERRORS])
        if reached < total * _WORTH_TAKING:
            _correct_slopes(space, count)
            copy_into(trial, probe)
            copy_into(space.errors[TRIAL_ERRORS], space.errors[PROBE_ERRORS])
            return reached
        share /= _SHORTENING
    return math.inf


@helper
def _correct_slopes(space: Space, count: int) -> None:
    """By the least change with which they would have foretold the errors of the probe from those of the trial."""
    step = space.vectors[STEP]
    weight = space.vectors[WEIGHT]
    for at in range(len(step)):
        change = _change_between(space.variables[at], space.vectors[TRIAL, at], space.vectors[PROBE, at])
        step[at] = change / weight[at] if weight[at] else 0.0
    squared_length = _dot(step, step)
    for aim in range(count):
        slopes = space.vectors[SLOPES + aim]
        foretold = space.errors[TRIAL_ERRORS, aim] + _dot(slopes, step)
        surprise = space.errors[PROBE_ERRORS, aim] - foretold
        for at in range(len(step)):
            slopes[at] += surprise * step[at] / squared_length


@helper
def _change_between(variable: Row, before: float, after: float) -> float:
    """The short way round, if it wraps."""
    change = after - before
    if not variable.wraps:
        return change
    whole_turn = variable.high - variable.low
    return float(change - whole_turn * math.floor(change / whole_turn + 0.5))


@helper
def _least_step(space: Space, count: int) -> float:
    """Find the shortest step that cancels the errors, by Gram-Schmidt, and return its length.

    Earlier aims win where aims conflict.
    """
    errors = space.errors[BASIS_ERRORS]
    copy_into(errors, space.errors[TRIAL_ERRORS])
    step = space.vectors[STEP]
    for at in range(len(step)):
        step[at] = 0.0
    squared = 0.0
    for aim in range(count):
        row = space.vectors[BASIS + aim]
        copy_into(row, space.vectors[SLOPES + aim])
        whole = _dot(row, row)
        for earlier in range(aim):
            basis = space.vectors[BASIS + earlier]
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
