"""A quick test of whether pieces fit. pymunk cannot be called from here; it has the last word later."""

import math

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row, Table
from game.geometry.points import TOUCH
from game.solver.search.kernels.posing import pose
from game.solver.search.kernels.tables import Space


@subroutine
def misfit(space: Space, arrangement: Table, only: int) -> int:
    """A piece that overlaps something, or NOTHING. With `only`, just that piece, against fixed things."""
    pose(space, arrangement)
    space.status[0].work += 1
    first, last = (0, len(space.pieces)) if only == NOTHING else (only, only + 1)
    for index in range(first, last):
        piece = space.pieces[index]
        if not space.scene.bodies[piece.body].placed:
            continue
        for own in range(piece.first_part, piece.last_part):
            part = space.parts[own]
            if not _place_part(space, piece, part):
                return index
            space.status[0].work += piece.first_part // 64
            # Fixed parts come first, then those of each piece in turn.
            for other in space.parts[: piece.first_part if only == NOTHING else space.pieces[0].first_part]:
                if (
                    other.room != part.room
                    or math.hypot(other.x - part.x, other.y - part.y) >= other.reach + part.reach
                ):
                    continue
                if other.piece != NOTHING and not space.scene.bodies[space.pieces[other.piece].body].placed:
                    continue
                if other.zone in (NOTHING, piece.zone) and _overlap(space.corners, part, other):
                    return index
    return NOTHING


@helper
def _place_part(space: Space, piece: Row, part: Row) -> bool:
    """Move a part to its piece's pose, and say whether it is inside the room."""
    body, room, corners = space.scene.bodies[piece.body], space.scene.rooms[part.room], space.corners
    breadth, disc = 1.0 if body.stretches else body.size, part.last - part.first == 1
    part.radius = part.unit_radius * (body.size if disc else 1.0)
    left, low, right, high = math.inf, math.inf, -math.inf, -math.inf
    for at in range(part.first, part.last):
        along, across = space.unit_corners[at, 0] * body.size, space.unit_corners[at, 1] * breadth
        x, y = body.x + along * body.cos - across * body.sin, body.y + along * body.sin + across * body.cos
        corners[at, 0], corners[at, 1] = x, y
        left, low, right, high = min(left, x), min(low, y), max(right, x), max(high, y)
    part.x, part.y = (left + right) / 2, (low + high) / 2
    part.reach = math.hypot(right - left, high - low) / 2 + part.radius
    margin = (part.radius if disc else 0.0) - TOUCH
    return bool(min(left, low, room.width - right, room.height - high) >= margin)


@helper
def _overlap(corners: Table, first: Row, second: Row) -> bool:
    """Convex parts are apart if an edge's normal, or the line between their nearest corners, parts them."""
    # A zone's edge stops a thin piece's line, not its thickness.
    thin_in_zone = second.zone != NOTHING and first.last - first.first == 2
    clearance = (0.0 if thin_in_zone else first.radius) + second.radius - TOUCH
    for part in (first, second):
        for at in range(part.first, part.last):
            after = at + 1 if at + 1 < part.last else part.first
            x, y = corners[after, 1] - corners[at, 1], corners[at, 0] - corners[after, 0]
            if _gap(corners, first, second, x, y) >= clearance:
                return False
    nearest, x, y = math.inf, 0.0, 0.0
    for mine in range(first.first, first.last):
        for theirs in range(second.first, second.last):
            dx, dy = corners[mine, 0] - corners[theirs, 0], corners[mine, 1] - corners[theirs, 1]
            if dx * dx + dy * dy < nearest:
                nearest, x, y = dx * dx + dy * dy, dx, dy
    return bool(_gap(corners, first, second, x, y) < clearance)


@helper
def _gap(corners: Table, first: Row, second: Row, x: float, y: float) -> float:
    length = math.sqrt(x * x + y * y)
    if length == 0:
        return -math.inf
    (low1, high1), (low2, high2) = _shadow(corners, first, x, y), _shadow(corners, second, x, y)
    return max(low1 - high2, low2 - high1) / length


@helper
def _shadow(corners: Table, part: Row, x: float, y: float) -> tuple[float, float]:
    low, high = math.inf, -math.inf
    for at in range(part.first, part.last):
        depth = corners[at, 0] * x + corners[at, 1] * y
        low, high = min(low, depth), max(high, depth)
    return low, high
