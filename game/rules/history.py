"""Undo and redo."""

from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.pose import Pose
from game.rules.board import Board
from game.rules.machinery.machinery import Machinery
from game.rules.machinery.mechanism import State


class Moment(NamedTuple):
    """Some pieces' poses, with the whole state of the machinery."""

    poses: dict[int, Pose]
    states: tuple[State, ...]


class History:
    """Each entry is the moment that a step left behind; undoing it swaps that with the present."""

    def __init__(self, board: Board, machinery: Machinery) -> None:
        self._board, self._machinery = board, machinery
        self.undoable: list[Moment] = []
        self.redoable: list[Moment] = []
        self.version = 0  # counts every step, undo and redo
        self._gesture: object = None
        self._redoable_before_gesture: list[Moment] = []

    @property
    def can_undo(self) -> bool:
        return bool(self.undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self.redoable)

    def now(self, pieces: Iterable[int]) -> Moment:
        poses = self._board.poses
        return Moment({index: poses[index] for index in (*pieces, *self._machinery.controlled)}, self._machinery.states)

    def restore(self, moment: Moment) -> None:
        self._machinery.states = moment.states
        for index, pose in moment.poses.items():
            self._board.put(index, pose)

    def apply(self, moment: Moment, gesture: object = None) -> None:
        """Make a step. Steps in a row with the same gesture are one."""
        left = self._swap(moment)
        if gesture is not None and gesture is self._gesture:
            first = self.undoable.pop()
            left, self.redoable = Moment(left.poses | first.poses, first.states), self._redoable_before_gesture
        self._gesture = None
        if left != self.now(left.poses):
            self.undoable.append(left)
            self._gesture, self._redoable_before_gesture, self.redoable = gesture, self.redoable, []

    def undo(self) -> None:
        self._travel(self.undoable, self.redoable)

    def redo(self) -> None:
        self._travel(self.redoable, self.undoable)

    def _travel(self, source: list[Moment], destination: list[Moment]) -> None:
        self._gesture = None
        if source:
            destination.append(self._swap(source.pop()))

    def _swap(self, moment: Moment) -> Moment:
        self.version += 1
        left = self.now(moment.poses)
        self.restore(moment)
        return left
