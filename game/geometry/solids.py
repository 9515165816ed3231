"""Named solids, and which of them lie at a place."""

from collections.abc import Iterable, Iterator
from typing import Generic

from game.geometry.parts import Box, Part, Solid, meeting
from game.geometry.points import Point
from game.geometry.solid_index import Key, SolidIndex

# Looking through this many boxes costs a tenth of one question to pymunk.
_MOST_LOOSE = 48


class Solids(Generic[Key]):
    """Named solids. Those that only touch do not overlap.

    While there are few they are loose, and are looked through one by one, which needs no index. Of many, only the
    last few to be replaced are loose, so that what keeps moving stays out of the index.
    """

    def __init__(self) -> None:
        self._loose: dict[Key, Solid] = {}  # the latest last
        self._loose_boxes: dict[Key, Box] = {}
        self._are_many = False
        self._index: SolidIndex[Key] = SolidIndex()

    def put(self, key: Key, parts: Iterable[Part]) -> None:
        """Add a solid or replace it."""
        for _ in self.put_in_steps(key, Solid(parts)):
            pass

    def put_in_steps(self, key: Key, solid: Solid) -> Iterator[None]:
        is_new = key not in self._loose and key not in self._index
        if is_new and not self._are_many and len(self._loose) == _MOST_LOOSE:
            self._are_many = True
            self._index_all_but(0)
        if not solid.is_simple or (is_new and self._are_many):
            self._take_loose(key)
            yield from self._index.put_in_steps(key, solid.parts)
            return
        self.discard(key)
        self._loose[key] = solid
        self._loose_boxes[key] = solid.box
        self._index_all_but(_MOST_LOOSE)

    def discard(self, key: Key) -> None:
        self._take_loose(key)
        self._index.discard(key)

    def parts(self) -> Iterator[tuple[Key, Part]]:
        yield from self._index.parts()
        for key, solid in self._loose.items():
            for part in dict.fromkeys(solid.parts):
                yield key, part

    def overlapping(self, parts: Iterable[Part]) -> Iterator[Key]:
        """The solids that these parts overlap, each once."""
        return self.overlapped_by(Solid(parts))

    def overlapped_by(self, solid: Solid, ignoring: Key | None = None) -> Iterator[Key]:
        if self._loose:
            for key in meeting(solid.box, self._loose_boxes):
                if key != ignoring and solid.overlaps(self._loose[key]):
                    yield key
        if not self._index.is_empty:
            yield from self._index.overlapped_by(solid, ignoring)

    def near(self, point: Point, reach: float) -> dict[Key, float]:
        """How far from a point each solid within reach is; negative from inside."""
        self._index_all_but(0)
        return self._index.near(point, reach)

    def _take_loose(self, key: Key) -> None:
        self._loose.pop(key, None)
        self._loose_boxes.pop(key, None)

    def _index_all_but(self, count: int) -> None:
        while len(self._loose) > count:
            key, solid = next(iter(self._loose.items()))
            self._take_loose(key)
            for _ in self._index.put_in_steps(key, solid.parts):
                pass
