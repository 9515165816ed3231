"""Solid things as convex parts. The rules of fit are in `fit`."""

import math
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
import shapely

from game.geometry import fit
from game.geometry.jit.records import Table
from game.geometry.points import TOUCH, Point

Item = TypeVar("Item")
Box = tuple[float, float, float, float]  # left, bottom, right and top

_EMPTY_BOX = (math.inf, math.inf, -math.inf, -math.inf)
_MOST_PARTS_OF_A_SIMPLE_SOLID = 50


class Part(NamedTuple):
    """A convex lump: a disc, a capsule or a polygon, by its number of points."""

    points: tuple[Point, ...]
    radius: float = 0.0

    def is_in_room(self, width: float, height: float) -> bool:
        return fit.in_room(np.array(self.points, float), float(self.radius), float(width), float(height))

    def is_in_zone(self, fence: Table) -> bool:
        return fit.in_zone(np.array(self.points, float), float(self.radius), fence)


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
    ax, ay = first
    bx, by = second
    cx, cy = third
    return (bx - ax) * (cy - by) >= (by - ay) * (cx - bx)


@lru_cache(maxsize=256)
def fence_round(corners: tuple[Point, ...]) -> Table:
    """The two ends of each edge of a zone. They stand a hair outside it, so that a piece may touch its border."""
    zone = shapely.Polygon(corners).buffer(TOUCH + fit.SLACK, join_style="mitre")
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(zone)))
    return np.concatenate([np.repeat(ring, 2, axis=0)[1:-1] for ring in rings])


class _Core(NamedTuple):
    corners: Table
    radius: float


class Lump:
    """A part, with its core once something has come up against it."""

    __slots__ = ("_core", "part")

    def __init__(self, part: Part) -> None:
        self.part = part
        self._core: _Core | None = None

    @property
    def core(self) -> _Core:
        if self._core is None:
            corners = np.array(self.part.points, float)
            self._core = _Core(corners, fit.shrink(corners, float(self.part.radius)))
        return self._core

    def overlaps(self, other: "Lump") -> bool:
        mine = self.core
        theirs = other.core
        return fit.overlap(mine.corners, theirs.corners, mine.radius + theirs.radius)


class Solid:
    """Some parts, with all that has been worked out about them. One that is kept is quick to ask about again."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self.parts = list(parts)
        self.is_simple = len(self.parts) <= _MOST_PARTS_OF_A_SIMPLE_SOLID

    @cached_property
    def lumps(self) -> list[Lump]:
        return list(map(Lump, self.parts))

    @cached_property
    def box(self) -> Box:
        return _box_round_all(self._boxes.values())

    @cached_property
    def _boxes(self) -> dict[Lump, Box]:
        return {lump: _box_round(lump.part) for lump in self.lumps}

    def is_in_room(self, width: float, height: float) -> bool:
        left, bottom, right, top = self.box
        if left >= 0 and bottom >= 0 and right <= width and top <= height:
            return True
        return all(part.is_in_room(width, height) for part in self.parts)

    def overlaps(self, other: "Solid") -> bool:
        """It tries parts in pairs, so one of the two should be simple."""
        for theirs in meeting(self.box, other._boxes):
            for mine in meeting(other._boxes[theirs], self._boxes):
                if mine.overlaps(theirs):
                    return True
        return False


def _box_round(part: Part) -> Box:
    xs, ys = zip(*part.points, strict=True)
    radius = part.radius
    return min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius


def _box_round_all(boxes: Collection[Box]) -> Box:
    if not boxes:
        return _EMPTY_BOX
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def meeting(box: Box, boxes: Mapping[Item, Box]) -> list[Item]:
    """The items whose boxes meet this one."""
    left, bottom, right, top = box
    return [
        item for item, (x0, y0, x1, y1) in boxes.items() if x0 <= right and left <= x1 and y0 <= top and bottom <= y1
    ]
