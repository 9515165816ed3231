"""The floor that a body takes up."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.geometry.outlines import Arc
from game.geometry.parts import Part, convex_parts
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.bodies import Body

# Half the thickness that a thin piece has for other pieces, though not for light.
THIN_RADIUS = 0.05


def placed_points(body: Body, pose: Pose, points: Iterable[Point]) -> tuple[Point, ...]:
    """Where points of a body of size 1 lie in the room."""
    breadth = 1.0 if body.stretches else pose.size
    return pose.all_to_world([(x * pose.size, y * breadth) for x, y in points])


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
