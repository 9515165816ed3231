"""Where every piece is now."""

from collections.abc import Callable

from game.optics.bodies import Pose
from game.puzzle.model import Puzzle


class Board:
    """Every change of pose goes through `put`, which announces it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.poses = [piece.start for piece in puzzle.pieces]
        self.on_moved: list[Callable[[int, Pose], None]] = []

    def put(self, index: int, pose: Pose) -> None:
        if pose != self.poses[index]:
            self.poses[index] = pose
            for listener in self.on_moved:
                listener(index, pose)
