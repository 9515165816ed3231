"""Ways to change the trial arrangement. Each starts from it traced, and none traces."""

import math
import random

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row
from game.optics.colors import COUNT, WHITE
from game.optics.fate import Fate
from game.optics.kernels.passing import pass_begins
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import distance_from, lack, wanted_colors
from game.solver.search.kernels.plugging import plug, plug_anywhere
from game.solver.search.kernels.posing import bounded, count_steps, pick, rail_point
from game.solver.search.kernels.stepping import any_value
from game.solver.search.kernels.tables import MOST_AIMS, PLACED, RAIL, SIZE, SOCKET, START, TRIAL, WEIGHT, Space, X, Y

# How often a random pick is repeated in the hope of a suitable one.
_TRIES = 6
# Steering loses whatever it asks of a variable that falls short of a step. So one whose steps are larger than this
# many times its scale is steered only now and then.
_FINE_STEP = 0.3


@subroutine
def scatter(space: Space, index: int) -> None:
    """Give a piece an evenly random pose. One with sockets may swap with another piece."""
    piece = space.pieces[index]
    for at in range(piece.first, piece.last):
        variable = space.variables[at]
        if variable.kind == SOCKET:
            plug_anywhere(space, index)
        elif variable.kind != PLACED:
            space.vectors[TRIAL, at] = any_value(variable)
        elif piece.socket_at == NOTHING:
            space.vectors[TRIAL, at] = 1.0


@helper
def _some_piece(space: Space, chance_of_lit: float) -> int:
    lit = random.random() < chance_of_lit
    index = 0
    for _ in range(_TRIES):
        index = pick(len(space.pieces))
        if (space.pieces[index].lit != 0) == lit:
            break
    return index


@subroutine
def jiggle(space: Space) -> None:
    """Change one variable by anything from a hair to its whole range, or put one piece back or anywhere."""
    trial = space.vectors[TRIAL]
    index = _some_piece(space, 0.75)
    choice = random.random()
    piece = space.pieces[index]
    at = piece.first + pick(piece.last - piece.first)
    variable = space.variables[at]
    if choice < 0.04:
        for each in range(piece.first, piece.last):
            trial[each] = space.vectors[START, each]
    elif choice < 0.12:
        scatter(space, index)
    elif variable.kind == PLACED:
        trial[at] = 1 - trial[at]
    elif variable.kind == SOCKET:
        plug_anywhere(space, index)
    elif choice < 0.45:
        trial[at] = any_value(variable)
    else:
        spread = max(variable.scale * 10 ** random.uniform(-1.7, 0.5), variable.step)
        trial[at] = bounded(variable, trial[at] + random.gauss(0, spread))


@subroutine
def _some_ray(space: Space, room: int, colors: int, steerable: bool) -> int:
    """Light that ends uselessly is likelier to be picked, and so are long rays unless it is to be steered."""
    chosen = NOTHING
    total = 0.0
    for at in range(space.status[0].rays):
        ray = space.scene.rays[at]
        if ray.room != room or not ray.colors & colors or ray.medium != NOTHING:
            continue
        ends = ray.fate != Fate.CONTINUED.value
        curves_on = ray.hit == NOTHING and not ends
        if steerable and (space.trails[at].owner == NOTHING or curves_on):
            continue
        wasted = ends and (ray.hit == NOTHING or space.scene.bodies[ray.hit].receiver == NOTHING)
        weight = 4.0 if wasted else 1.0
        if not steerable:
            weight *= abs(ray.x1 - ray.x0) + abs(ray.y1 - ray.y0)
        total += weight
        if random.random() * total < weight:
            chosen = at
    return chosen


@subroutine
def intercept(space: Space) -> int:
    """Put a piece that can slide in the way of some ray, and say which."""
    index = NOTHING
    for _ in range(_TRIES):
        index = _some_piece(space, 0.3)
        if space.pieces[index].slides:
            break
    piece = space.pieces[index]
    if not piece.slides:
        return NOTHING
    keep_size = random.random() < 0.7
    for _ in range(_TRIES):
        chosen = _some_ray(space, space.scene.bodies[piece.body].room, WHITE, False)
        if chosen == NOTHING:
            break
        near = _put_by_ray(space, index, space.scene.rays[chosen], keep_size)
        if near and misfit(space, space.vectors[TRIAL], index) == NOTHING:
            break
    return index


@helper
def _put_by_ray(space: Space, index: int, ray: Row, keep_size: bool) -> bool:
    """Give a piece a random pose somewhere along a ray, and say whether its limits let it get near."""
    piece = space.pieces[index]
    trial = space.vectors[TRIAL]
    body = space.scene.bodies[piece.body]
    share = random.random()
    aside = random.uniform(-1, 1) * max(body.reach * random.random(), body.field)
    x = ray.x0 + (ray.x1 - ray.x0) * share - aside * ray.dy
    y = ray.y0 + (ray.y1 - ray.y0) * share + aside * ray.dx
    near = True
    for at in range(piece.first, piece.last):
        variable = space.variables[at]
        if variable.kind in (X, Y):
            wanted = x if variable.kind == X else y
            trial[at] = bounded(variable, wanted)
            near = near and abs(trial[at] - wanted) < body.reach
        elif variable.kind == RAIL:
            near = _slide_to_ray(space, piece, at, ray)
        elif variable.kind == SOCKET:
            near = _plug_by_ray(space, index, ray)
        elif variable.kind == PLACED:
            if piece.socket_at == NOTHING:
                trial[at] = 1.0
        elif variable.kind != SIZE or not keep_size:
            trial[at] = any_value(variable)
    return near


@subroutine
def _plug_by_ray(space: Space, index: int, ray: Row) -> bool:
    """Put a piece in any of its sockets that lie near a ray, and say whether that could be done."""
    piece = space.pieces[index]
    body = space.scene.bodies[piece.body]
    chosen = NOTHING
    seen = 0
    for at in range(piece.first_spot, piece.last_spot):
        if distance_from(ray, space.spots[at].x, space.spots[at].y) < max(body.reach, body.field):
            seen += 1
            if pick(seen) == 0:
                chosen = at - piece.first_spot
    count_steps(space, 4 * (piece.last_spot - piece.first_spot))
    return chosen != NOTHING and plug(space, index, chosen)


@helper
def _slide_to_ray(space: Space, piece: Row, at: int, ray: Row) -> bool:
    """Try places on a rail, whose variable is `at`, and say whether one was near the ray."""
    trial = space.vectors[TRIAL]
    body = space.scene.bodies[piece.body]
    for _ in range(4 * _TRIES):
        trial[at] = random.uniform(space.variables[at].low, space.variables[at].high)
        x, y = rail_point(space, piece, trial[at])
        if distance_from(ray, x, y) < max(body.reach * 0.7, body.field):
            return True
    return False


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
            space.vectors[WEIGHT, at] = variable.scale * 10 ** random.uniform(-1, 0)
        else:
            space.vectors[WEIGHT, at] = 0


@subroutine
def aim_somewhere(space: Space, owner: int) -> int:
    """Aim a ray, if possible one that has just left `owner`, at a receiver that misses light or at another piece.

    It sets the aims and the weights for `steer`, and counts the aims.
    """
    lack(space)
    slot = _some_unmet_goal(space) if random.random() < 0.5 else NOTHING
    if slot == NOTHING:
        destination = _some_optic(space)
        colors = WHITE
    else:
        destination = space.goals[slot].body
        colors = wanted_colors(space.goals[slot], space.goals[slot].missing)
    ray = _ray_to_aim(space, space.scene.bodies[destination], colors, owner)
    if ray == NOTHING:
        return 0
    _set_aim(space, 0, ray, space.scene.rays[ray].colors & colors, destination, 1.0)
    if random.random() < 0.35:
        weigh(space, NOTHING)
        return keep_what_is_right(space, 1)
    weigh(space, space.trails[ray].owner)
    return 1


@helper
def _some_unmet_goal(space: Space) -> int:
    for _ in range(_TRIES):
        slot = pick(len(space.goals))
        if space.goals[slot].wanted and space.goals[slot].missing:
            return slot
    return NOTHING


@helper
def _some_optic(space: Space) -> int:
    """A body that, with luck, sends light on."""
    index = NOTHING
    for _ in range(_TRIES):
        movable = random.random() < 0.6
        index = space.pieces[_some_piece(space, 0.2)].body if movable else pick(len(space.scene.bodies))
        body = space.scene.bodies[index]
        if body.placed and (body.passes or body.reflects):
            break
    return index


@helper
def _ray_to_aim(space: Space, destination: Row, colors: int, owner: int) -> int:
    """The best of a few: one that `owner` steers, or without an owner the one that passes nearest."""
    chosen = NOTHING
    best_rating = math.inf
    tries = 1 + pick(3) if owner == NOTHING else _TRIES
    for _ in range(tries):
        at = _some_ray(space, destination.room, colors, True)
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
