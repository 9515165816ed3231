"""Pieces as solid things, and which of them overlap."""

import math
import random
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import pymunk
import shapely

from game.geometry.points import TOUCH, Point

Key = TypeVar("Key", bound=Hashable)


class Part(NamedTuple):
    """A convex lump: a disc, a capsule or a polygon, by its number of points."""

    points: tuple[Point, ...]
    radius: float = 0.0


@lru_cache(maxsize=256)
def convex_parts(corners: tuple[Point, ...]) -> tuple[Part, ...]:
    """Cut up a simple polygon whose corners run anticlockwise."""
    turns = zip(corners[-2:] + corners, corners[-1:] + corners, corners, strict=False)
    if all((bx - ax) * (cy - by) >= (by - ay) * (cx - bx) for (ax, ay), (bx, by), (cx, cy) in turns):
        return (Part(corners),)
    return triangles_of(shapely.Polygon(corners))


def triangles_of(region: shapely.Geometry) -> tuple[Part, ...]:
    triangles = shapely.constrained_delaunay_triangles(region)
    rows = shapely.get_coordinates(triangles).reshape(-1, 4, 2).tolist()
    return tuple(Part(tuple((x, y) for x, y in row[:3])) for row in rows)


class Solids(Generic[Key]):
    """Named solids in a pymunk space. Those that only touch do not overlap."""

    def __init__(self, solids: Iterable[tuple[Key, Iterable[Part]]] = ()) -> None:
        self._space = pymunk.Space()
        self._probe = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._shapes: dict[Key, list[pymunk.Shape]] = {}
        self._owners: dict[pymunk.Shape | None, Key] = {}
        for key, parts in shuffled(solids):
            self.put(key, parts)

    def put(self, key: Key, parts: Iterable[Part]) -> None:
        for shape in self._shapes.pop(key, ()):
            del self._owners[shape]
            self._space.remove(shape)
            shape.body = None  # a body keeps its shapes alive
            self._space.step(1)  # and a space keeps those that were removed, until its next step
        self._shapes[key] = [_shape(self._space.static_body, part) for part in parts]
        for shape in shuffled(self._shapes[key]) if len(self._shapes[key]) > 50 else self._shapes[key]:
            self._owners[shape] = key
            self._space.add(shape)

    def overlapping(self, parts: Iterable[Part]) -> Iterator[Key]:
        """The solids that these parts overlap, some perhaps more than once."""
        for part in parts:
            hits = self._space.shape_query(shape := _shape(self._probe, part))
            shape.body = None
            yield from (self._owners[hit.shape] for hit in hits)

    def near(self, point: Point, reach: float) -> dict[Key, float]:
        found = self._space.point_query(point, reach, pymunk.ShapeFilter())
        return {self._owners[each.shape]: each.distance for each in sorted(found, key=lambda each: -each.distance)}


Item = TypeVar("Item")


def shuffled(items: Iterable[Item]) -> list[Item]:
    """pymunk's tree does not balance itself, and pieces in rows would turn it into a list."""
    items = list(items)
    random.Random(0).shuffle(items)
    return items


def _shape(body: pymunk.Body, part: Part) -> pymunk.Shape:
    """A hair smaller than the part: pymunk counts touching as a hit, and its depths cannot be trusted."""
    inset = TOUCH / 2
    if len(part.points) == 1:
        return pymunk.Circle(body, part.radius - inset, part.points[0])
    if len(part.points) == 2:
        return pymunk.Segment(body, part.points[0], part.points[1], part.radius - inset)
    mid_x, mid_y = (sum(axis) / len(part.points) for axis in zip(*part.points, strict=True))
    pulls = [(x, y, TOUCH / max(math.hypot(mid_x - x, mid_y - y), 2 * TOUCH)) for x, y in part.points]
    return pymunk.Poly(body, [(x + (mid_x - x) * pull, y + (mid_y - y) * pull) for x, y, pull in pulls])
