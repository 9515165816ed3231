"""Ways to change the trial arrangement. Each starts from it traced, and none traces."""

import random

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row
from game.optics.colors import WHITE
from game.optics.fate import Fate
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import distance_from
from game.solver.search.kernels.plugging import plug, plug_anywhere
from game.solver.search.kernels.posing import bounded, count_steps, pick, rail_point
from game.solver.search.kernels.stepping import any_value
from game.solver.search.kernels.tables import PLACED, RAIL, SIZE, SOCKET, START, TRIAL, Space, X, Y

# How often a random pick is repeated in the hope of a suitable one.
TRIES = 6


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
def some_piece(space: Space, chance_of_lit: float) -> int:
    lit = random.random() < chance_of_lit
    index = 0
    for _ in range(TRIES):
        index = pick(len(space.pieces))
        if (space.pieces[index].lit != 0) == lit:
            break
    return index


@subroutine
def jiggle(space: Space) -> None:
    """Change one variable by anything from a hair to its whole range, or put one piece back or anywhere."""
    trial = space.vectors[TRIAL]
    index = some_piece(space, 0.75)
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
def some_ray(space: Space, room: int, colors: int, steerable: bool) -> int:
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
        weight = 8.0 if wasted else 1.0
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
    for _ in range(TRIES):
        index = some_piece(space, 0.15)
        if space.pieces[index].slides:
            break
    piece = space.pieces[index]
    if not piece.slides:
        return NOTHING
    keep_size = random.random() < 0.7
    for _ in range(TRIES):
        chosen = some_ray(space, space.scene.bodies[piece.body].room, WHITE, False)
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
    for _ in range(4 * TRIES):
        trial[at] = random.uniform(space.variables[at].low, space.variables[at].high)
        x, y = rail_point(space, piece, trial[at])
        if distance_from(ray, x, y) < max(body.reach * 0.7, body.field):
            return True
    return False
