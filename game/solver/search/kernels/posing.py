"""Putting an arrangement into the scene, tracing it, and counting the work."""

import random

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.indexing import row_at
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.kernels.mending import is_disturbed_by
from game.optics.kernels.surfaces import place
from game.optics.kernels.tracer import retrace
from game.solver.search.kernels.stepping import snapped
from game.solver.search.kernels.tables import ANGLE, PLACED, POSED, RAIL, SIZE, SOCKET, Space, X, Y

# What posing and judging an arrangement cost, in rays. It covers every loop of up to `SHORT_LOOP` steps.
OVERHEAD = 4
SHORT_LOOP = 512
_STEPS_IN_A_RAY = 24


@helper
def count_steps(space: Space, steps: int) -> None:
    """Count the work of a loop that grows with the room."""
    if steps > SHORT_LOOP:
        space.status[0].work += steps // _STEPS_IN_A_RAY


@helper
def must_stop(space: Space) -> bool:
    return bool(space.status[0].work >= space.status[0].limit)


@helper
def mixed(seed: int, value: int) -> int:
    """A hash of both."""
    return ((seed ^ seed >> 17) % 2147483647 * 1103515245 + (value + 7) * 2654435761) % 2305843009213693951


@helper
def pick(count: int) -> int:
    return int(random.random() * count)


@helper
def copy_into(destination: Table, source: Table) -> None:
    for at in range(len(source)):
        destination[at] = source[at]


@helper
def bounded(variable: Row, value: float) -> float:
    if variable.step:
        return snapped(variable, value)
    if variable.wraps:
        return float(variable.low + (value - variable.low) % (variable.high - variable.low))
    return float(min(max(value, variable.low), variable.high))


@helper
def rail_point(space: Space, piece: Row, along: float) -> tuple[float, float]:
    at = piece.first_joint
    beyond = piece.last_joint - 1
    while at + 1 < beyond:
        middle = (at + beyond) // 2
        if space.joints[middle].along < along:
            at = middle
        else:
            beyond = middle
    count_steps(space, at - piece.first_joint)
    start = space.joints[at]
    end = space.joints[at + 1]
    share = (along - start.along) / (end.along - start.along)
    return start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share


@helper
def pose(space: Space, arrangement: Table) -> None:
    """Place the pieces whose variables differ from when they were last placed."""
    posed = space.vectors[POSED]
    count_steps(space, 2 * len(arrangement))
    for piece in space.pieces:
        changed = False
        for at in range(piece.first, piece.last):
            if arrangement[at] != posed[at]:
                posed[at] = arrangement[at]
                changed = True
        if changed:
            _place_piece(space, piece, arrangement)


@helper
def _place_piece(space: Space, piece: Row, arrangement: Table) -> None:
    x, y = piece.x, piece.y
    angle = piece.angle
    size = piece.scale
    placed = piece.placed != 0
    for at in range(piece.first, piece.last):
        kind = space.variables[at].kind
        value = snapped(space.variables[at], arrangement[at])
        if kind == X:
            x = value
        elif kind == Y:
            y = value
        elif kind == RAIL:
            x, y = rail_point(space, piece, value)
        elif kind == SOCKET:
            spot = space.spots[piece.first_spot + int(value)]
            x = spot.x
            y = spot.y
        elif kind == ANGLE:
            angle = value
        elif kind == SIZE:
            size = value
        elif kind == PLACED:
            placed = value > 0.5
    body = space.scene.bodies[piece.body]
    _disturb_light_near(space, body)
    place(space.scene, piece.body, x, y, angle, size, placed)
    _disturb_light_near(space, body)
    count_steps(space, 4 * (body.last - body.first))


@helper
def forget_the_light(space: Space) -> None:
    """Have the next `shine` trace it all. A kernel begins with this, since Python may have changed the scene."""
    space.status[0].undisturbed = 0


@helper
def _disturb_light_near(space: Space, body: Row) -> None:
    if body.emits or body.pull:
        forget_the_light(space)
    status = space.status[0]
    for at in range(status.undisturbed):
        if is_disturbed_by(row_at(space.scene.rays, at), body):
            status.undisturbed = at
            return


@subroutine
def shine(space: Space, arrangement: Table) -> None:
    """Trace an arrangement, and note each ray's route and which pieces are lit.

    The rays before the first that is disturbed are kept. They count as work all the same.
    """
    pose(space, arrangement)
    status = space.status[0]
    kept = status.undisturbed
    status.rays = retrace(space.scene, kept, status.rays)
    status.undisturbed = status.rays
    status.work += status.rays * status.ray_cost + OVERHEAD
    count_steps(space, 8 * len(space.goals) + len(space.scene.sources))
    for piece in space.pieces:
        piece.lit = 0
    for at in range(status.rays):
        ray = space.scene.rays[at]
        trail = space.trails[at]
        if at >= kept:
            _note_trail(space, ray, trail)
        if trail.owner != NOTHING:
            row_at(space.pieces, trail.owner).lit = 1
        met = NOTHING if ray.hit == NOTHING else row_at(space.notes, ray.hit).piece
        if met != NOTHING:
            row_at(space.pieces, met).lit = 1
    for index in space.scene.clears:
        if space.notes[index].piece != NOTHING:
            for intensity in space.scene.received[space.scene.bodies[index].receiver]:
                space.pieces[space.notes[index].piece].lit |= intensity > 0


@helper
def _note_trail(space: Space, ray: Row, trail: Row) -> None:
    if ray.parent == NOTHING:
        trail.route = mixed(0, ray.source)
        trail.owner = space.notes[ray.source].piece
    elif ray.resumed:
        trail.route = space.trails[ray.parent].route
        trail.owner = space.trails[ray.parent].owner
    else:
        left = space.scene.rays[ray.parent].hit
        before = space.trails[ray.parent]
        trail.route = mixed(before.route, left * 2 + ray.reflected)
        owner = space.notes[left].piece
        trail.owner = before.owner if owner == NOTHING else owner
    if ray.bender != NOTHING and space.notes[ray.bender].piece != NOTHING:
        trail.owner = space.notes[ray.bender].piece
