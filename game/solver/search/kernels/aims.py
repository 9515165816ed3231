"""Choosing what to steer, and by which variables. Each function starts from the trial traced, and none traces."""

import math
import random

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row
from game.optics.colors import COUNT, WHITE
from game.optics.kernels.passing import pass_begins
from game.solver.search.kernels.judging import distance_from, lack, wanted_colors
from game.solver.search.kernels.posing import pick
from game.solver.search.kernels.proposals import TRIES, some_piece, some_ray
from game.solver.search.kernels.tables import ANGLE, MOST_AIMS, PLACED, SOCKET, WEIGHT, Space

# Steering loses whatever it asks of a variable that falls short of a step. So one whose steps are larger than this
# many times its scale is steered only now and then.
_FINE_STEP = 0.3
# Weights lie up to this many powers of ten below their variable's scale, so that each variable leads now and then.
_WEIGHT_DECADES = 1.7
_CHANCE_OF_AIMING_AT_A_GOAL = 0.6
_CHANCE_OF_STEERING_ALL = 0.2
_CHANCE_OF_ONLY_TURNING = 0.7


@subroutine
def keep_what_is_right(space: Space, count: int) -> int:
    """Add an aim for each ray that already does its job, and return the new count."""
    scene = space.scene
    for at in range(space.status[0].rays):
        if scene.rays[at].hit != NOTHING:
            count = _keep_if_right(space, count, at, scene.rays[at].hit)
        for index in scene.clears:
            if pass_begins(scene.rays, at, scene.bodies[index]) < math.inf:
                count = _keep_if_right(space, count, at, index)
    return count


@subroutine
def _keep_if_right(space: Space, count: int, ray: int, body: int) -> int:
    """For a ray that is on a body."""
    slot = space.scene.bodies[body].receiver
    if slot == NOTHING or count == MOST_AIMS:
        return count
    goal = space.goals[slot]
    right_colors = space.scene.rays[ray].colors & wanted_colors(goal, goal.needs)
    if not (goal.wanted and right_colors):
        return count
    _set_aim(space, count, ray, right_colors, body, 0.3)
    return count + 1


@helper
def _set_aim(space: Space, slot: int, ray: int, colors: int, at_body: int, spread: float) -> None:
    """Aim one colour of a ray at a point within `spread` of a body's reach from its middle."""
    color = pick(COUNT)
    while not colors >> color & 1:
        color = pick(COUNT)
    body = space.scene.bodies[at_body]
    bearing = random.uniform(0, math.tau)
    out = body.reach * spread * random.random()
    aim = space.aims[slot]
    aim.x = body.x + out * math.cos(bearing)
    aim.y = body.y + out * math.sin(bearing)
    aim.route = space.trails[ray].route
    aim.color = 1 << color
    aim.tolerance = body.reach


@subroutine
def weigh(space: Space, only: int) -> None:
    """Choose the variables to steer by: those of one piece, or of all that are lit."""
    for at in range(len(space.variables)):
        variable = space.variables[at]
        chosen = variable.piece == only if only != NOTHING else space.pieces[variable.piece].lit != 0
        if variable.step > _FINE_STEP * variable.scale:
            chosen = chosen and random.random() < 0.25
        if chosen and variable.kind not in (PLACED, SOCKET):
            space.vectors[WEIGHT, at] = variable.scale * 10 ** random.uniform(-_WEIGHT_DECADES, 0)
        else:
            space.vectors[WEIGHT, at] = 0


@subroutine
def aim_somewhere(space: Space, owner: int) -> int:
    """Aim a ray, if possible one that has just left `owner`, at a receiver that misses light or at another piece.

    It sets the aims and the weights for `steer`, and counts the aims.
    """
    lack(space)
    slot = _some_unmet_goal(space) if random.random() < _CHANCE_OF_AIMING_AT_A_GOAL else NOTHING
    if slot == NOTHING:
        destination = _some_optic(space)
        colors = WHITE
    else:
        destination = space.goals[slot].body
        colors = wanted_colors(space.goals[slot], space.goals[slot].missing)
    ray = _ray_to_aim(space, space.scene.bodies[destination], colors, owner)
    if ray == NOTHING:
        return 0
    _set_aim(space, 0, ray, space.scene.rays[ray].colors & colors, destination, 0.8)
    if random.random() < _CHANCE_OF_STEERING_ALL:
        weigh(space, NOTHING)
        return keep_what_is_right(space, 1)
    steering = space.trails[ray].owner
    weigh(space, steering)
    if random.random() < _CHANCE_OF_ONLY_TURNING:
        _only_turn(space, space.pieces[steering])
    return 1


@helper
def _only_turn(space: Space, piece: Row) -> None:
    """If a piece's angle has weight, take that of its other variables. One slope is quicker to measure than three."""
    weight = space.vectors[WEIGHT]
    for at in range(piece.first, piece.last):
        if space.variables[at].kind == ANGLE and weight[at]:
            for other in range(piece.first, piece.last):
                weight[other] = 0
            weight[at] = space.variables[at].scale


@helper
def _some_unmet_goal(space: Space) -> int:
    for _ in range(TRIES):
        slot = pick(len(space.goals))
        if space.goals[slot].wanted and space.goals[slot].missing:
            return slot
    return NOTHING


@helper
def _some_optic(space: Space) -> int:
    """A body that, with luck, sends light on."""
    index = NOTHING
    for _ in range(TRIES):
        movable = random.random() < 0.6
        index = space.pieces[some_piece(space, 0.2)].body if movable else pick(len(space.scene.bodies))
        body = space.scene.bodies[index]
        if body.placed and (body.passes or body.reflects):
            break
    return index


@helper
def _ray_to_aim(space: Space, destination: Row, colors: int, owner: int) -> int:
    """The best of a few: one that `owner` steers, or without an owner the one that passes nearest."""
    chosen = NOTHING
    best_rating = math.inf
    tries = 1 + pick(3) if owner == NOTHING else TRIES
    for _ in range(tries):
        at = some_ray(space, destination.room, colors, True)
        if at == NOTHING:
            return NOTHING
        if owner == NOTHING:
            rating = distance_from(space.scene.rays[at], destination.x, destination.y)
        else:
            rating = 0.0 if space.trails[at].owner == owner else 1.0
        if rating < best_rating:
            chosen = at
            best_rating = rating
    return chosen
