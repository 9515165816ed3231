"""Which movers must open the game afresh after an edit, because a head start stops at whatever is in its way."""

import math
from collections.abc import Iterable

import numpy as np

from game.puzzle.model.footprints import parts_of
from game.puzzle.model.puzzle import Puzzle

# A disc that a piece stays within, wherever its machinery takes it.
_RANGE = np.dtype([("room", np.int64), ("x", np.float64), ("y", np.float64), ("radius", np.float64)])
_NO_ROOM = -1
_NO_RANGE = np.array((_NO_ROOM, 0, 0, 0), _RANGE)


class HeadStarts:
    """It lists the pieces with a head start, and any others that open the game away from where they are written."""

    def __init__(self) -> None:
        self._with_head_start: set[int] = set()
        self._ranges = np.empty(0, _RANGE)  # by piece

    def add(self, puzzle: Puzzle, index: int, *, has_head_start: bool) -> None:
        if index >= len(self._ranges):
            self._ranges = np.concatenate([self._ranges, np.full(len(puzzle.pieces), _NO_RANGE)])
        self._ranges[index] = _range_of(puzzle, index)
        if has_head_start:
            self._with_head_start.add(index)

    def remove(self, index: int) -> None:
        self._with_head_start.discard(index)
        if index < len(self._ranges):
            self._ranges[index] = _NO_RANGE

    def disturbed_by(self, puzzle: Puzzle, pieces: Iterable[int]) -> set[int]:
        """The head starts that these pieces could be in the way of."""
        if not self._with_head_start:
            return set()
        return {near for index in pieces for near in self._near(puzzle, index)} & self._with_head_start

    def entangled_with(self, puzzle: Puzzle, head_starts: set[int]) -> set[int]:
        """Movers open one after another, so the listed ones near a head start must open again along with it."""
        found = set(head_starts)
        waiting = list(head_starts)
        while waiting:
            near = self._near(puzzle, waiting.pop()) - found
            found |= near
            waiting += near & self._with_head_start
        return found

    def _near(self, puzzle: Puzzle, index: int) -> set[int]:
        room, x, y, radius = _range_of(puzzle, index)
        ranges = self._ranges
        meets = (ranges["x"] - x) ** 2 + (ranges["y"] - y) ** 2 <= (ranges["radius"] + radius) ** 2
        return set(np.flatnonzero(meets & (ranges["room"] == room)).tolist())


def _range_of(puzzle: Puzzle, index: int) -> tuple[int, float, float, float]:
    piece = puzzle.pieces[index]
    body = puzzle.bodies[index]
    centre = (piece.x, piece.y)
    parts = parts_of(body, piece.thin, piece.start)
    radius = max((math.dist(centre, point) + part.radius for part in parts for point in part.points), default=0.0)
    if piece.drive:
        radius += math.hypot(*piece.drive.by) + 2 * math.hypot(*piece.drive.pivot)
    return body.room, piece.x, piece.y, radius
