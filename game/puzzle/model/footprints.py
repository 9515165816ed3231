"""The floor that a body takes up."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from game.geometry.outlines import Arc, Edge
from game.geometry.parts import Part, convex_parts
from game.geometry.points import Point, shortest_turn
from game.geometry.pose import Pose
from game.optics.bodies import Body

# Half the thickness that a thin piece has for other pieces, though not for light.
THIN_RADIUS = 0.05


def placed_points(body: Body, pose: Pose, points: Iterable[Point]) -> tuple[Point, ...]:
    """Where points of a body of size 1 lie in the room."""
    breadth = 1.0 if body.stretches else pose.size
    return pose.all_to_world([(x * pose.size, y * breadth) for x, y in points])


def reach_of(body: Body, size: float) -> float:
    """No point of its outline is further than this from its position."""
    # A body that stretches keeps its width, however short it is.
    return _unit_reach(body.edges) * (max(size, 1.0) if body.stretches else size)


@lru_cache(maxsize=256)
def _unit_reach(edges: tuple[Edge, ...]) -> float:
    return max(map(_furthest_on, edges), default=0.0)


def _furthest_on(edge: Edge) -> float:
    """From the origin."""
    if not isinstance(edge, Arc):
        return max(math.hypot(*edge.start), math.hypot(*edge.end))
    x, y = edge.centre
    off_middle = abs(shortest_turn(math.degrees(math.atan2(y, x)) - edge.middle))
    # The nearer a point's bearing is to that of the centre, the further out it lies.
    aside = math.radians(max(off_middle - edge.span / 2, 0))
    return math.hypot(math.hypot(x, y) + edge.radius * math.cos(aside), edge.radius * math.sin(aside))


def parts_of(body: Body, thin: bool, pose: Pose) -> list[Part]:
    return placed_parts(body, pose, unit_parts(body, thin))


def unit_parts(body: Body, thin: bool) -> Sequence[Part]:
    """At the origin, unturned and of size 1."""
    if body.blocks is not None:
        return [Part(block) for block in body.blocks]
    if thin:
        return [Part(ends, THIN_RADIUS) for ends in pairwise(body.outline)]
    first = body.edges[0]
    if isinstance(first, Arc) and first.span == 360:
        return [Part((first.centre,), first.radius)]
    return convex_parts(body.outline[:-1])


def placed_parts(body: Body, pose: Pose, parts: Iterable[Part]) -> list[Part]:
    placed = []
    for points, radius in parts:
        # A disc grows with its piece, but a thin piece grows no thicker.
        scale = pose.size if len(points) == 1 else 1.0
        placed.append(Part(placed_points(body, pose, points), radius * scale))
    return placed
