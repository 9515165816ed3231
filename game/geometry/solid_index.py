"""An index of where solids are, for when there are many."""

import random
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

import pymunk

from game.geometry.parts import Lump, Part, Solid
from game.geometry.points import Point

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")

# Fewer shapes than this cannot unbalance pymunk's tree enough to matter.
_WORTH_SHUFFLING = 50
# This many parts are placed or indexed in about a hundredth of a second.
_PARTS_IN_A_BATCH = 500
_MOST_ANSWERS_KEPT = 4096
_LONGEST_ANSWER_KEPT = 16


class _Entry(NamedTuple, Generic[Key]):
    key: Key
    lump: Lump


class SolidIndex(Generic[Key]):
    """Solids in a pymunk space."""

    def __init__(self) -> None:
        self._shapes: dict[Key, list[pymunk.Shape]] = {}
        self._entries: dict[pymunk.Shape | None, _Entry[Key]] = {}
        self._reached: dict[Lump, list[_Entry[Key]]] = {}  # by those that have asked since the last change

    @cached_property
    def _space(self) -> pymunk.Space:
        return pymunk.Space()

    @cached_property
    def _probe(self) -> pymunk.Body:
        return pymunk.Body(body_type=pymunk.Body.KINEMATIC)

    def __contains__(self, key: Key) -> bool:
        return key in self._shapes

    @property
    def is_empty(self) -> bool:
        return not self._entries

    def put_in_steps(self, key: Key, parts: Iterable[Part]) -> Iterator[None]:
        """Parts that are in the index stay there. That suits a big grid of tiles, and a put that was left off."""
        old = {self._entries[shape].lump.part: shape for shape in self._shapes.get(key, ())}
        distinct = dict.fromkeys(parts)
        shapes = [shape for part, shape in old.items() if part in distinct]
        self._shapes[key] = shapes
        self._remove([shape for part, shape in old.items() if part not in distinct])
        for batch in in_batches(shuffled(part for part in distinct if part not in old)):
            shapes.extend(self._add(key, part) for part in batch)
            yield

    def discard(self, key: Key) -> None:
        if key in self._shapes:
            self._remove(self._shapes.pop(key))

    def parts(self) -> Iterator[tuple[Key, Part]]:
        return ((key, lump.part) for key, lump in self._entries.values())

    def overlapped_by(self, solid: Solid, ignoring: Key | None) -> Iterator[Key]:
        settled = {ignoring}
        for lump in solid.lumps:
            for key, other in self._within_reach(lump):
                if key not in settled and lump.overlaps(other):
                    settled.add(key)
                    yield key

    def near(self, point: Point, reach: float) -> dict[Key, float]:
        found = self._space.point_query(point, reach, pymunk.ShapeFilter())
        furthest_first = sorted(found, key=lambda each: each.distance, reverse=True)
        return {self._entries[each.shape].key: each.distance for each in furthest_first}

    def _within_reach(self, lump: Lump) -> list[_Entry[Key]]:
        if lump in self._reached:
            return self._reached[lump]
        # A query by bounding box would return every one of many long slanted parts that lie side by side.
        probe = _shape(self._probe, lump.core.corners.tolist(), lump.core.radius)
        entries = [self._entries[hit.shape] for hit in self._space.shape_query(probe)]
        probe.body = None
        if len(self._reached) == _MOST_ANSWERS_KEPT:
            self._reached.clear()
        if len(entries) <= _LONGEST_ANSWER_KEPT:
            self._reached[lump] = entries
        return entries

    def _add(self, key: Key, part: Part) -> pymunk.Shape:
        shape = _shape(self._space.static_body, part.points, part.radius)
        self._entries[shape] = _Entry(key, Lump(part))
        self._space.add(shape)
        self._reached.clear()
        return shape

    def _remove(self, shapes: Collection[pymunk.Shape]) -> None:
        for shape in shapes:
            del self._entries[shape]
            self._space.remove(shape)
            shape.body = None  # a body keeps its shapes alive
        if shapes:
            self._space.step(1)  # and a space keeps those that were removed, until its next step
            self._reached.clear()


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
