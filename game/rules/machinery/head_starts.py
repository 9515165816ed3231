"""Which movers must open the game afresh after an edit, because a head start stops at whatever is in its way."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.puzzle.model.footprints import parts_of
from game.puzzle.model.puzzle import Puzzle


class _Range(NamedTuple):
    """A disc that a piece stays within, wherever its machinery takes it."""

    room: str
    x: float
    y: float
    radius: float

    def meets(self, other: "_Range") -> bool:
        return math.hypot(self.x - other.x, self.y - other.y) <= self.radius + other.radius and self.room == other.room


class HeadStarts:
    def __init__(self) -> None:
        self._with_head_start: set[int] = set()
        # Those pieces, and any others that open the game away from where they are written.
        self._displaced: set[int] = set()
        self._ranges: dict[int, _Range] = {}

    def add(self, index: int, has_head_start: bool) -> None:
        self._displaced.add(index)
        if has_head_start:
            self._with_head_start.add(index)

    def remove(self, index: int) -> None:
        self._with_head_start.discard(index)
        self._displaced.discard(index)
        self._ranges.pop(index, None)

    def disturbed_by(self, puzzle: Puzzle, pieces: Iterable[int]) -> set[int]:
        """The head starts that these pieces could be in the way of."""
        if not self._with_head_start:
            return set()
        found: set[int] = set()
        for index in pieces:
            found |= self._meeting(puzzle, _range_of(puzzle, index), self._with_head_start - found)
        return found

    def entangled_with(self, puzzle: Puzzle, head_starts: set[int]) -> set[int]:
        """Movers open one after another, so the displaced ones near a head start must open again along with it."""
        found = set(head_starts)
        waiting = list(head_starts)
        while waiting and not self._displaced <= found:
            near = self._meeting(puzzle, _range_of(puzzle, waiting.pop()), self._displaced - found)
            found |= near
            waiting += near & self._with_head_start
        return found

    def _meeting(self, puzzle: Puzzle, area: _Range, candidates: set[int]) -> set[int]:
        return {index for index in candidates if area.meets(self._range(puzzle, index))}

    def _range(self, puzzle: Puzzle, index: int) -> _Range:
        if index not in self._ranges:
            self._ranges[index] = _range_of(puzzle, index)
        return self._ranges[index]


def _range_of(puzzle: Puzzle, index: int) -> _Range:
    piece = puzzle.pieces[index]
    centre = (piece.x, piece.y)
    parts = parts_of(puzzle.bodies[index], piece.thin, piece.start)
    radius = max((math.dist(centre, point) + part.radius for part in parts for point in part.points), default=0.0)
    if piece.drive:
        radius += math.hypot(*piece.drive.by) + 2 * math.hypot(*piece.drive.pivot)
    return _Range(piece.room, piece.x, piece.y, radius)
