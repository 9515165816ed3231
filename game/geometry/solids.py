"""Solid things as convex parts, and an index of where they are. The rules of fit are in `fit`."""

import random
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np
import pymunk
import shapely

from game.geometry import fit
from game.geometry.jit.records import Table
from game.geometry.points import TOUCH, Point

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")

# Fewer shapes than this cannot unbalance pymunk's tree enough to matter.
_WORTH_SHUFFLING = 50


class Part(NamedTuple):
    """A convex lump: a disc, a capsule or a polygon, by its number of points."""

    points: tuple[Point, ...]
    radius: float = 0.0

    def is_in_room(self, width: float, height: float) -> bool:
        return fit.in_room(np.array(self.points, float), float(self.radius), float(width), float(height))

    def is_in_zone(self, fence: Table) -> bool:
        return fit.in_zone(np.array(self.points, float), float(self.radius), fence)


class _Core(NamedTuple):
    corners: Table
    radius: float

    @classmethod
    def of(cls, part: Part) -> "_Core":
        corners = np.array(part.points, float)
        return cls(corners, fit.shrink(corners, float(part.radius)))

    def overlaps(self, other: "_Core") -> bool:
        return fit.overlap(self.corners, other.corners, self.radius + other.radius)


@lru_cache(maxsize=256)
def convex_parts(corners: tuple[Point, ...]) -> tuple[Part, ...]:
    """Cut up a simple polygon whose corners run anticlockwise."""
    if all(_turns_left(corners[at - 2], corners[at - 1], corners[at]) for at in range(len(corners))):
        return (Part(corners),)
    return triangles_of(shapely.Polygon(corners))


def _turns_left(first: Point, second: Point, third: Point) -> bool:
    """Going straight on counts too."""
    (ax, ay), (bx, by), (cx, cy) = first, second, third
    return (bx - ax) * (cy - by) >= (by - ay) * (cx - bx)


def triangles_of(region: shapely.Geometry) -> tuple[Part, ...]:
    triangles = shapely.constrained_delaunay_triangles(region)
    rings = shapely.get_coordinates(triangles).reshape(-1, 4, 2).tolist()
    return tuple(Part(tuple((x, y) for x, y in ring[:3])) for ring in rings)


@lru_cache(maxsize=256)
def fence_round(corners: tuple[Point, ...]) -> Table:
    """The two ends of each edge of a zone. They stand a hair outside it, so that a piece may touch its border."""
    zone = shapely.Polygon(corners).buffer(TOUCH, join_style="mitre")
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(zone)))
    return np.concatenate([np.repeat(ring, 2, axis=0)[1:-1] for ring in rings])


class Solids(Generic[Key]):
    """Named solids, indexed by a pymunk space. Those that only touch do not overlap."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._probe = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._shapes: dict[Key, dict[Part, pymunk.Shape]] = {}
        self._owners: dict[pymunk.Shape | None, tuple[Key, Part]] = {}

    def put(self, key: Key, parts: Iterable[Part]) -> None:
        """Add a solid or replace it. Only the parts that differ cost anything, which suits a big grid of tiles."""
        wanted = dict.fromkeys(parts)
        shapes = self._shapes.setdefault(key, {})
        self._remove([shapes.pop(part) for part in list(shapes) if part not in wanted])
        for part in shuffled(part for part in wanted if part not in shapes):
            shape = _shape(self._space.static_body, part)
            shapes[part] = shape
            self._owners[shape] = key, part
            self._space.add(shape)

    def discard(self, key: Key) -> None:
        self._remove(list(self._shapes.pop(key, {}).values()))

    def parts(self) -> Iterator[tuple[Key, Part]]:
        return iter(self._owners.values())

    def overlapping(self, parts: Iterable[Part]) -> Iterator[Key]:
        """The solids that these parts overlap, some perhaps more than once."""
        for part in parts:
            core = _Core.of(part)
            for key, other in self._within_reach(core):
                if core.overlaps(_Core.of(other)):
                    yield key

    def near(self, point: Point, reach: float) -> dict[Key, float]:
        """How far from a point each solid within reach is; negative from inside."""
        found = self._space.point_query(point, reach, pymunk.ShapeFilter())
        furthest_first = sorted(found, key=lambda each: each.distance, reverse=True)
        return {self._owners[each.shape][0]: each.distance for each in furthest_first}

    def _within_reach(self, core: _Core) -> list[tuple[Key, Part]]:
        # A query by bounding box would return every one of many long slanted parts that lie side by side.
        probe = _shape(self._probe, Part(core.corners.tolist(), core.radius))
        hits = self._space.shape_query(probe)
        probe.body = None
        return [self._owners[hit.shape] for hit in hits]

    def _remove(self, shapes: list[pymunk.Shape]) -> None:
        for shape in shapes:
            del self._owners[shape]
            self._space.remove(shape)
            shape.body = None  # a body keeps its shapes alive
        if shapes:
            self._space.step(1)  # and a space keeps those that were removed, until its next step


def shuffled(items: Iterable[Item]) -> list[Item]:
    """pymunk's tree does not balance itself, and pieces in rows would turn it into a list."""
    items = list(items)
    if len(items) > _WORTH_SHUFFLING:
        random.Random(0).shuffle(items)
    return items


def _shape(body: pymunk.Body, part: Part) -> pymunk.Shape:
    if len(part.points) == 1:
        return pymunk.Circle(body, part.radius, part.points[0])
    if len(part.points) == 2:
        return pymunk.Segment(body, part.points[0], part.points[1], part.radius)
    return pymunk.Poly(body, part.points)
