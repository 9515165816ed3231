"""Where every piece is now."""

from collections.abc import Callable
from itertools import takewhile

from game.geometry.pose import Pose
from game.puzzle.model.puzzle import Puzzle


class Board:
    """Every change of pose goes through `put`, which announces it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.poses = [piece.start for piece in puzzle.pieces]
        self.changes = 0
        self._last_change: dict[int, int] = {}
        self.on_moved: list[Callable[[int, Pose], None]] = []

    def put(self, index: int, pose: Pose) -> None:
        if pose != self.poses[index]:
            self.poses[index] = pose
            self.changes += 1
            self._last_change.pop(index, None)
            self._last_change[index] = self.changes
            for listener in self.on_moved:
                listener(index, pose)

    def changed_since(self, changes: int) -> list[int]:
        """For those that come and go too often to listen: the pieces that have moved since `changes` was that."""
        return list(takewhile(lambda index: self._last_change[index] > changes, reversed(self._last_change)))


Poses = dict[int, Pose]
