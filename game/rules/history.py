"""Undo and redo."""

from game.optics.bodies import Pose
from game.rules.board import Board

Poses = dict[int, Pose]


class History:
    """Each entry holds the poses that a step replaced; undoing it swaps them back."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._undoable: list[Poses] = []
        self._redoable: list[Poses] = []
        self._gesture: object = None
        self._redoable_before_gesture: list[Poses] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    def apply(self, poses: Poses, gesture: object = None) -> None:
        """Change the board. Changes in a row with the same gesture are one step."""
        replaced = self._swap(poses)
        if gesture is not None and gesture is self._gesture:
            replaced |= self._undoable.pop()
            self._redoable = self._redoable_before_gesture
        if step := {index: pose for index, pose in replaced.items() if pose != self._board.poses[index]}:
            self._undoable.append(step)
            self._redoable_before_gesture, self._redoable = self._redoable, []
        self._gesture = gesture if step else None

    def undo(self) -> None:
        self._travel(self._undoable, self._redoable)

    def redo(self) -> None:
        self._travel(self._redoable, self._undoable)

    def _travel(self, source: list[Poses], destination: list[Poses]) -> None:
        self._gesture = None
        if source:
            destination.append(self._swap(source.pop()))

    def _swap(self, poses: Poses) -> Poses:
        replaced = {index: self._board.poses[index] for index in poses}
        for index, pose in poses.items():
            self._board.put(index, pose)
        return replaced
