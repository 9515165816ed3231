"""Keeping the light in step with the board."""

from collections.abc import Mapping

from game.geometry.jit.records import Table
from game.geometry.pose import Pose
from game.optics.events import Receiver, send_changes
from game.optics.fate import Caps
from game.optics.scene import Scene
from game.optics.tree import RayTree
from game.puzzle.model.puzzle import Puzzle
from game.rules.board import Board


def scene_of(puzzle: Puzzle, poses: list[Pose], caps: Caps | None = None) -> Scene:
    return Scene(puzzle.optical_rooms, caps or Caps(puzzle.max_internal_reflections), puzzle.bodies, poses)


class Lighting:
    """Traces only after a piece has announced a move, and once for any number of them."""

    tree: RayTree

    def __init__(
        self, puzzle: Puzzle, board: Board, receivers: Mapping[int, list[Receiver]], caps: Caps | None
    ) -> None:
        self.scene = scene_of(puzzle, board.poses, caps)
        self._receivers = [receivers[index] for index in self.scene.receivers]
        self._moved: dict[int, Pose] = {}
        board.on_moved.append(self._moved.__setitem__)
        self._recompute()

    def refresh(self) -> bool:
        """Bring the light up to date, and say whether any receiver's hits changed."""
        if not self._moved:
            return False
        self.scene.move(self._moved)
        self._moved.clear()
        return self._recompute()

    def reshape(self, index: int, segments: Table) -> None:
        self.scene.reshape(index, segments)
        self._recompute()

    def _recompute(self) -> bool:
        before = self.scene.tables.received.copy()
        self.tree = RayTree(self.scene.trace())
        return send_changes(before, self.scene.tables.received, self._receivers)
