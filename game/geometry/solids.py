"""Solid things as convex parts, and an index of where they are. The rules of fit are in `fit`."""

import random
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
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
# This many parts are placed or indexed in about a hundredth of a second.
_PARTS_IN_A_BATCH = 500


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
    triangles = shapely.constrained_delaunay_triangles(shapely.Polygon(corners))
    rings = shapely.get_coordinates(triangles).reshape(-1, 4, 2).tolist()
    return tuple(Part(tuple((x, y) for x, y in ring[:3])) for ring in rings)


def _turns_left(first: Point, second: Point, third: Point) -> bool:
    """Going straight on counts too."""
    (ax, ay), (bx, by), (cx, cy) = first, second, third
    return (bx - ax) * (cy - by) >= (by - ay) * (cx - bx)


@lru_cache(maxsize=256)
def fence_round(corners: tuple[Point, ...]) -> Table:
    """The two ends of each edge of a zone. They stand a hair outside it, so that a piece may touch its border."""
    zone = shapely.Polygon(corners).buffer(TOUCH + fit.SLACK, join_style="mitre")
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(zone)))
    return np.concatenate([np.repeat(ring, 2, axis=0)[1:-1] for ring in rings])


@dataclass(slots=True)
class _Entry(Generic[Key]):
    key: Key
    part: Part
    core: _Core | None = None  # made when something first comes up against it


class Solids(Generic[Key]):
    """Named solids, indexed by a pymunk space. Those that only touch do not overlap."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._ground = self._space.static_body
        self._probe = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._shapes: dict[Key, list[pymunk.Shape]] = {}
        self._entries: dict[pymunk.Shape | None, _Entry[Key]] = {}

    def put(self, key: Key, parts: Iterable[Part]) -> None:
        """Add a solid or replace it."""
        for _ in self.put_in_steps(key, parts):
            pass

    def put_in_steps(self, key: Key, parts: Iterable[Part]) -> Iterator[None]:
        """Parts that are in the index stay there. That suits a big grid of tiles, and a put that was left off."""
        old = {self._entries[shape].part: shape for shape in self._shapes.get(key, ())}
        distinct = dict.fromkeys(parts)
        shapes = [shape for part, shape in old.items() if part in distinct]
        self._shapes[key] = shapes
        self._remove([shape for part, shape in old.items() if part not in distinct])
        for batch in in_batches(shuffled(part for part in distinct if part not in old)):
            shapes.extend(self._add(key, part) for part in batch)
            yield

    def discard(self, key: Key) -> None:
        self._remove(self._shapes.pop(key, ()))

    def parts(self) -> Iterator[tuple[Key, Part]]:
        return ((entry.key, entry.part) for entry in self._entries.values())

    def overlapping(self, parts: Iterable[Part], ignoring: Key | None = None) -> Iterator[Key]:
        """The solids that these parts overlap, each once."""
        settled = {ignoring}
        for part in parts:
            core = _Core.of(part)
            for entry in self._within_reach(core):
                if entry.key in settled:
                    continue
                entry.core = entry.core or _Core.of(entry.part)
                if core.overlaps(entry.core):
                    settled.add(entry.key)
                    yield entry.key

    def near(self, point: Point, reach: float) -> dict[Key, float]:
        """How far from a point each solid within reach is; negative from inside."""
        found = self._space.point_query(point, reach, pymunk.ShapeFilter())
        furthest_first = sorted(found, key=lambda each: each.distance, reverse=True)
        return {self._entries[each.shape].key: each.distance for each in furthest_first}

    def _within_reach(self, core: _Core) -> list[_Entry[Key]]:
        # A query by bounding box would return every one of many long slanted parts that lie side by side.
        probe = _shape(self._probe, core.corners.tolist(), core.radius)
        hits = self._space.shape_query(probe)
        probe.body = None
        return [self._entries[hit.shape] for hit in hits]

    def _add(self, key: Key, part: Part) -> pymunk.Shape:
        shape = _shape(self._ground, part.points, part.radius)
        self._entries[shape] = _Entry(key, part)
        self._space.add(shape)
        return shape

    def _remove(self, shapes: Collection[pymunk.Shape]) -> None:
        for shape in shapes:
            del self._entries[shape]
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


def in_batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """One piece can have tens of thousands of parts, and work on them must be open to being stopped."""
    for first in range(0, len(items), _PARTS_IN_A_BATCH):
        yield items[first : first + _PARTS_IN_A_BATCH]


def _shape(body: pymunk.Body, points: Sequence[Point], radius: float) -> pymunk.Shape:
    if len(points) == 1:
        return pymunk.Circle(body, radius, points[0])
    if len(points) == 2:
        return pymunk.Segment(body, points[0], points[1], radius)
    return pymunk.Poly(body, points)
