"""Putting an arrangement into the scene, and tracing it."""

import random

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.kernels.surfaces import place
from game.optics.kernels.tracer import trace
from game.solver.search.kernels.tables import ANGLE, PLACED, POSED, RAIL, SIZE, Space, X, Y

# What posing and judging an arrangement cost, in rays.
OVERHEAD = 4


@helper
def mixed(seed: int, value: int) -> int:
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
    if variable.wraps:
        return float(variable.low + (value - variable.low) % (variable.high - variable.low))
    return float(min(max(value, variable.low), variable.high))


@helper
def rail_point(space: Space, piece: Row, along: float) -> tuple[float, float]:
    at = piece.first_joint
    while at + 2 < piece.last_joint and space.joints[at + 1].along < along:
        at += 1
    start, end = space.joints[at], space.joints[at + 1]
    share = (along - start.along) / (end.along - start.along)
    return start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share


@subroutine
def pose(space: Space, arrangement: Table) -> None:
    posed = space.vectors[POSED]
    for piece in space.pieces:
        x, y, angle, size, placed, changed = piece.x, piece.y, piece.angle, piece.size, piece.placed != 0, False
        for at in range(piece.first, piece.last):
            kind, value = space.variables[at].kind, arrangement[at]
            changed = changed or value != posed[at]
            posed[at] = value
            if kind == X:
                x = value
            elif kind == Y:
                y = value
            elif kind == RAIL:
                x, y = rail_point(space, piece, value)
            elif kind == ANGLE:
                angle = value
            elif kind == SIZE:
                size = value
            elif kind == PLACED:
                placed = value > 0.5
        if changed:
            place(space.scene, piece.body, x, y, angle, size, placed)


@subroutine
def shine(space: Space, arrangement: Table) -> None:
    """Trace an arrangement, and note each ray's route and which pieces are lit."""
    pose(space, arrangement)
    scene, status = space.scene, space.status[0]
    status.rays = trace(scene)
    status.work += status.rays + OVERHEAD
    for piece in space.pieces:
        piece.lit = 0
    for at in range(status.rays):
        ray, trail = scene.rays[at], space.trails[at]
        if ray.parent == NOTHING:
            trail.route, trail.owner = mixed(0, ray.source), space.notes[ray.source].piece
        elif ray.resumed:
            trail.route, trail.owner = space.trails[ray.parent].route, space.trails[ray.parent].owner
        else:
            parent, before = scene.rays[ray.parent], space.trails[ray.parent]
            trail.route = mixed(before.route, parent.hit * 2 + ray.reflected)
            owner = space.notes[parent.hit].piece
            trail.owner = before.owner if owner == NOTHING else owner
        if ray.bender != NOTHING and space.notes[ray.bender].piece != NOTHING:
            trail.owner = space.notes[ray.bender].piece
        if trail.owner != NOTHING:
            space.pieces[trail.owner].lit = 1
        if ray.hit != NOTHING and space.notes[ray.hit].piece != NOTHING:
            space.pieces[space.notes[ray.hit].piece].lit = 1
