"""Where every piece is now."""

from collections.abc import Callable
from itertools import takewhile

from game.geometry.pose import Pose
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision

Poses = dict[int, Pose]


class Board:
    """Every move goes through `put`, which announces it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.poses = [piece.start for piece in puzzle.pieces]
        self.changes = 0
        self.on_moved: list[Callable[[int, Pose], None]] = []
        self._last_change: dict[int, int] = {}  # the latest last

    def put(self, index: int, pose: Pose) -> None:
        if pose == self.poses[index]:
            return
        self.poses[index] = pose
        self._count_change(index)
        for listener in self.on_moved:
            listener(index, pose)

    def changed_since(self, changes: int) -> list[int]:
        """For those that come and go too often to listen: the pieces that have moved since `changes` was that."""
        return list(takewhile(lambda index: self._last_change[index] > changes, reversed(self._last_change)))

    def revise(self, revision: Revision) -> None:
        """Changed pieces go to their start. That is not announced: listeners are given the revision itself."""
        pieces = revision.after.pieces
        del self.poses[len(pieces) :]
        self.poses += [piece.start for piece in pieces[len(self.poses) :]]
        for index in revision.dropped:
            self._last_change.pop(index, None)
        for index in revision.changed:
            self.poses[index] = pieces[index].start
            self._count_change(index)

    def _count_change(self, index: int) -> None:
        self.changes += 1
        self._last_change.pop(index, None)
        self._last_change[index] = self.changes
