"""Keeping the light in step with the board."""

from collections.abc import Callable, Mapping

from game.geometry.pose import Pose
from game.optics.events import Receiver, send_changes
from game.optics.fate import Caps
from game.optics.mending import Mending
from game.optics.scene import Scene
from game.optics.tree import RayTree
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.rules.board import Board

Receivers = Mapping[int, list[Receiver]]  # by the index of their piece


def scene_of(puzzle: Puzzle, poses: list[Pose], caps: Caps | None = None) -> Scene:
    return Scene(puzzle.optical_rooms, caps or Caps(puzzle.max_internal_reflections), puzzle.bodies, poses)


class Lighting:
    """Traces only after a piece has announced a move, and once for any number of them.

    Each trace makes a new `tree`. A revision traces only the light that it disturbs, which may be none.
    """

    tree: RayTree

    def __init__(self, puzzle: Puzzle, board: Board, receivers: Receivers, caps: Caps | None) -> None:
        self.scene = scene_of(puzzle, board.poses, caps)
        self._board = board
        self._receivers = receivers
        self._given_caps = caps
        self.moved: dict[int, Pose] = {}  # since the last trace
        board.on_moved.append(self.moved.__setitem__)
        self._relight(self.scene.traced_tree)

    def refresh(self) -> bool:
        """Bring the light up to date, and say whether any receiver's hits changed."""
        if not self.moved:
            return False
        self.scene.move(self.moved)
        self.moved.clear()
        return self._relight(self.scene.traced_tree)

    def revise(self, revision: Revision, receivers: Receivers) -> bool:
        """Like `refresh`, once the board has followed a revision. Receivers of changed pieces start in the dark."""
        self._receivers = receivers
        puzzle = revision.after
        replaced = (*revision.changed, *revision.dropped)
        mending = Mending(self.scene, self.tree, {*replaced, *self.moved})
        changed = {index: (puzzle.bodies[index], self._board.poses[index]) for index in revision.changed}
        self.scene.revise(changed, len(puzzle.pieces))
        for index in replaced:
            self.moved.pop(index, None)
        self.scene.move(self.moved)
        self.moved.clear()
        if not self._given_caps and puzzle.max_internal_reflections != revision.before.max_internal_reflections:
            self.scene.set_caps(puzzle.optical_rooms, Caps(puzzle.max_internal_reflections))
            return self._relight(self.scene.traced_tree)
        return self._relight(mending.mended_tree)

    def _relight(self, new_tree: Callable[[], RayTree]) -> bool:
        before = self.scene.tables.received.copy()
        self.tree = new_tree()
        return send_changes(before, self.scene.tables.received, self._receivers_at)

    def _receivers_at(self, slot: int) -> list[Receiver]:
        return self._receivers[self.scene.receivers[slot]]
