"""Whether the pieces of an arrangement fit, by the rules that the referee uses too."""

import math

from game.geometry import fit
from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row, Table, record
from game.solver.search.kernels.plugging import is_crowded_out
from game.solver.search.kernels.posing import pose
from game.solver.search.kernels.tables import Space

# A convex lump of something solid, whose core is rows `first` to `last` of the corners. `reach` bounds it round x,y.
# A zone's fence is listed as a part too, in no room. Fixed parts come first, then those of each free piece in turn.
PART = record("x y reach radius unit_radius", "first last piece room")

# Passing over this many parts costs about as much as one ray.
_PARTS_PER_RAY = 64


@subroutine
def misfit(space: Space, arrangement: Table, only: int) -> int:
    """A piece that does not fit, or NOTHING. With `only`, just that piece is tried, against fixed things."""
    pose(space, arrangement)
    status = space.status[0]
    status.work += 1
    bodies = space.scene.bodies
    pieces = space.pieces
    parts = space.parts
    corners = space.corners
    tried = range(len(pieces)) if only == NOTHING else range(only, only + 1)
    for index in tried:
        piece = pieces[index]
        body = bodies[piece.body]
        room = space.scene.rooms[body.room]
        if not body.placed:
            continue
        if not fit.point_in_room(body.x, body.y, 0.0, room.width, room.height):
            return index
        if piece.socket_at != NOTHING and is_crowded_out(space, arrangement, index, index if only == NOTHING else 0):
            return index
        obstacles = parts[: piece.first_part if only == NOTHING else pieces[0].first_part]
        for part in parts[piece.first_part : piece.last_part]:
            own = corners[part.first : part.last]
            _place(part, body, space.unit_corners[part.first : part.last], own)
            if not fit.in_room(own, part.radius, room.width, room.height):
                return index
            if piece.zone != NOTHING:
                fence = parts[piece.zone]
                if not fit.in_zone(own, part.radius, corners[fence.first : fence.last]):
                    return index
            part.radius = fit.shrink(own, part.radius)
            status.work += piece.first_part // _PARTS_PER_RAY
            if _overlaps_any(part, obstacles, corners, pieces, bodies):
                return index
    return NOTHING


@helper
def _place(part: Row, body: Row, unit_corners: Table, corners: Table) -> None:
    """Move a part to its body's pose."""
    breadth = 1.0 if body.stretches else body.scale
    is_disc = len(corners) == 1
    part.radius = part.unit_radius * (body.scale if is_disc else 1.0)
    left, bottom = math.inf, math.inf
    right, top = -math.inf, -math.inf
    for corner in range(len(corners)):
        along = unit_corners[corner, 0] * body.scale
        across = unit_corners[corner, 1] * breadth
        x = body.x + along * body.cos - across * body.sin
        y = body.y + along * body.sin + across * body.cos
        corners[corner, 0] = x
        corners[corner, 1] = y
        left, bottom = min(left, x), min(bottom, y)
        right, top = max(right, x), max(top, y)
    part.x = (left + right) / 2
    part.y = (bottom + top) / 2
    width = right - left
    height = top - bottom
    part.reach = math.sqrt(width * width + height * height) / 2 + part.radius


@helper
def _overlaps_any(part: Row, others: Table, corners: Table, pieces: Table, bodies: Table) -> bool:
    for other in others:
        dx, dy = other.x - part.x, other.y - part.y
        reach = other.reach + part.reach
        if other.room != part.room or dx * dx + dy * dy >= reach * reach:
            continue
        if other.piece != NOTHING and not bodies[pieces[other.piece].body].placed:
            continue
        if fit.overlap(corners[part.first : part.last], corners[other.first : other.last], part.radius + other.radius):
            return True
    return False
