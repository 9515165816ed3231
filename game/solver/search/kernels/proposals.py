"""Ways to change the trial arrangement. Each starts from it traced, and leaves it traced."""

import math
import random

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING
from game.optics.colors import COUNT, WHITE
from game.optics.fate import Fate
from game.solver.search.kernels.aiming import steer
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import distance_from, lack, wanted_colors
from game.solver.search.kernels.posing import bounded, pick, rail_point, shine
from game.solver.search.kernels.tables import MOST_AIMS, PLACED, RAIL, SIZE, START, TRIAL, WEIGHT, Space, X, Y

_TRIES = 6


@subroutine
def scatter(space: Space, index: int) -> None:
    """Give a piece an evenly random pose, without tracing."""
    for at in range(space.pieces[index].first, space.pieces[index].last):
        variable = space.variables[at]
        space.vectors[TRIAL, at] = 1.0 if variable.kind == PLACED else random.uniform(variable.low, variable.high)


@helper
def _some_piece(space: Space, lit: bool) -> int:
    index = 0
    for _ in range(_TRIES):
        index = pick(len(space.pieces))
        if (space.pieces[index].lit != 0) == lit:
            break
    return index


@subroutine
def jiggle(space: Space) -> None:
    """Change one variable by anything from a hair to its whole range, or put one piece back or anywhere."""
    trial, index, choice = space.vectors[TRIAL], _some_piece(space, random.random() < 0.75), random.random()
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
    elif choice < 0.45:
        trial[at] = random.uniform(variable.low, variable.high)
    else:
        trial[at] = bounded(variable, trial[at] + random.gauss(0, variable.scale * 10 ** random.uniform(-1.7, 0.5)))
    shine(space, trial)


@helper
def _some_ray(space: Space, room: int, colors: int, steerable: bool) -> int:
    """Light that ends uselessly is likelier to be picked, and so are long rays."""
    chosen, total = NOTHING, 0.0
    for at in range(space.status[0].rays):
        ray = space.scene.rays[at]
        if ray.room != room or not ray.colors & colors or ray.medium != NOTHING:
            continue
        if steerable and (
            space.trails[at].owner == NOTHING or (ray.hit == NOTHING and ray.fate == Fate.CONTINUED.value)
        ):
            continue
        spent = ray.fate != Fate.CONTINUED.value and (
            ray.hit == NOTHING or space.scene.bodies[ray.hit].receiver == NOTHING
        )
        weight = (4.0 if spent else 1.0) * (1.0 if steerable else abs(ray.x1 - ray.x0) + abs(ray.y1 - ray.y0))
        total += weight
        if random.random() * total < weight:
            chosen = at
    return chosen


@subroutine
def intercept(space: Space) -> int:
    """Put a piece that can slide in the way of some ray, and say which."""
    trial, index = space.vectors[TRIAL], NOTHING
    for _ in range(_TRIES):
        index = _some_piece(space, random.random() < 0.3)
        if space.pieces[index].slides:
            break
    piece = space.pieces[index]
    if not piece.slides:
        return NOTHING
    body, keep_size = space.scene.bodies[piece.body], random.random() < 0.7
    for _ in range(_TRIES):
        chosen = _some_ray(space, body.room, WHITE, False)
        if chosen == NOTHING:
            break
        ray, share = space.scene.rays[chosen], random.random()
        aside = random.uniform(-1, 1) * max(body.reach * random.random(), body.field)
        x, y = ray.x0 + (ray.x1 - ray.x0) * share - aside * ray.dy, ray.y0 + (ray.y1 - ray.y0) * share + aside * ray.dx
        near = True
        for at in range(piece.first, piece.last):
            variable = space.variables[at]
            if variable.kind in (X, Y):
                trial[at] = bounded(variable, x if variable.kind == X else y)
                near = near and abs(trial[at] - (x if variable.kind == X else y)) < body.reach
            elif variable.kind == RAIL:
                near = False
                for _ in range(4 * _TRIES):
                    trial[at] = random.uniform(variable.low, variable.high)
                    rail_x, rail_y = rail_point(space, piece, trial[at])
                    if distance_from(ray, rail_x, rail_y) < max(body.reach * 0.7, body.field):
                        near = True
                        break
            elif variable.kind == PLACED:
                trial[at] = 1.0
            elif variable.kind != SIZE or not keep_size:
                trial[at] = random.uniform(variable.low, variable.high)
        if near and misfit(space, trial, index) == NOTHING:
            break
    shine(space, trial)
    return index


@subroutine
def keep_what_is_right(space: Space, count: int) -> int:
    """Add an aim for each ray that already does its job, and return the new count."""
    for at in range(space.status[0].rays):
        ray = space.scene.rays[at]
        if ray.hit == NOTHING or count == MOST_AIMS or space.scene.bodies[ray.hit].receiver == NOTHING:
            continue
        goal = space.goals[space.scene.bodies[ray.hit].receiver]
        if goal.wanted and ray.colors & wanted_colors(goal, goal.needs):
            _set_aim(space, count, at, ray.colors & wanted_colors(goal, goal.needs), ray.hit, 0.3)
            count += 1
    return count


@helper
def _set_aim(space: Space, slot: int, ray: int, colors: int, at_body: int, spread: float) -> None:
    aim, body, color = space.aims[slot], space.scene.bodies[at_body], pick(COUNT)
    while not colors >> color & 1:
        color = pick(COUNT)
    bearing, out = random.uniform(0, math.tau), body.reach * spread * random.random()
    aim.x, aim.y = body.x + out * math.cos(bearing), body.y + out * math.sin(bearing)
    aim.route, aim.color, aim.tolerance = space.trails[ray].route, 1 << color, body.reach


@subroutine
def weigh(space: Space, only: int) -> None:
    """Choose the variables to steer by: those of one piece, or of all that are lit."""
    for at in range(len(space.variables)):
        variable = space.variables[at]
        chosen = variable.piece == only if only != NOTHING else space.pieces[variable.piece].lit != 0
        space.vectors[WEIGHT, at] = (
            variable.scale * 10 ** random.uniform(-1, 0) if chosen and variable.kind != PLACED else 0
        )


@subroutine
def aim_somewhere(space: Space, owner: int) -> None:
    """Aim a ray, if possible one that has just left `owner`, at a receiver that misses light or at another piece."""
    scene, destination, colors = space.scene, NOTHING, WHITE
    lack(space)
    for _ in range(_TRIES if random.random() < 0.5 else 0):
        goal = space.goals[pick(len(space.goals))]
        if goal.wanted and goal.missing:
            destination, colors = goal.body, wanted_colors(goal, goal.missing)
            break
    for _ in range(_TRIES if destination == NOTHING else 0):
        own = random.random() < 0.6
        destination = space.pieces[_some_piece(space, random.random() < 0.2)].body if own else pick(len(scene.bodies))
        if scene.bodies[destination].placed and (
            scene.bodies[destination].passes or scene.bodies[destination].reflects
        ):
            break

    chosen, body = NOTHING, scene.bodies[destination]
    best = math.inf
    for _ in range(1 + pick(3) if owner == NOTHING else _TRIES):
        at = _some_ray(space, body.room, colors, True)
        if at == NOTHING:
            return
        rating = distance_from(scene.rays[at], body.x, body.y) if owner == NOTHING else space.trails[at].owner != owner
        if rating < best:
            chosen, best = at, rating
    _set_aim(space, 0, chosen, scene.rays[chosen].colors & colors, destination, 1.0)
    together = random.random() < 0.35
    weigh(space, NOTHING if together else space.trails[chosen].owner)
    steer(space, keep_what_is_right(space, 1) if together else 1)
