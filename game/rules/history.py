"""Undo and redo, and every other jump to another moment."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.geometry.pose import Pose
from game.rules.board import Board, Poses
from game.rules.journal import Line
from game.rules.machinery.machinery import Machinery
from game.rules.machinery.mechanism import State


class Moment(NamedTuple):
    """Some pieces' poses, with the whole state of the machinery."""

    poses: dict[int, Pose]
    states: tuple[State, ...]


class _LivedMoment(Moment):
    """A moment that play came to, and how it came there. An altered or pickled copy forgets that."""

    line: Line | None = None
    is_shown = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Moment, tuple(self)


def line_to(moment: Moment) -> Line | None:
    return moment.line if isinstance(moment, _LivedMoment) else None


def was_shown(moment: Moment) -> bool:
    """Whether the way there had a move in it that was played for the player."""
    return isinstance(moment, _LivedMoment) and moment.is_shown


def lived(moment: Moment, line: Line | None, is_shown: bool) -> Moment:
    if line is None and not is_shown:
        return moment
    marked = _LivedMoment(*moment)
    marked.line = line
    marked.is_shown = is_shown
    return marked


def before_step(left: Moment, after: Moment) -> Moment:
    """The moment that a step `left`, with the poses of the pieces that it did not move."""
    return lived(Moment(after.poses | left.poses, left.states), line_to(left), was_shown(left))


class History:
    """Each entry is the moment that a step left behind; undoing it swaps that with the present."""

    def __init__(
        self,
        board: Board,
        machinery: Machinery,
        present_line: Callable[[], Line | None],
        on_jump: Callable[[Moment], None],
    ) -> None:
        self.undoable: list[Moment] = []
        self.redoable: list[Moment] = []
        self.version = 0  # counts every step, undo and redo
        # Whether an answer was played on the way to the present. It goes with each moment through every jump.
        self.is_shown = False
        self._board = board
        self._machinery = machinery
        self._present_line = present_line
        self._on_jump = on_jump
        self._gesture: object = None
        self._redoable_before_gesture: list[Moment] = []

    @property
    def can_undo(self) -> bool:
        return bool(self.undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self.redoable)

    def now(self, pieces: Iterable[int]) -> Moment:
        """The present, for these pieces and all that the machinery controls."""
        poses = {index: self._board.poses[index] for index in (*pieces, *self._machinery.controlled)}
        return lived(Moment(poses, self._machinery.states), self._present_line(), self.is_shown)

    def move(self, poses: Poses, gesture: object = None) -> None:
        """Make a step that moves some pieces. Steps in a row with the same gesture are one."""
        left = self.now(poses)
        for index, pose in poses.items():
            self._board.put(index, pose)
        self._record(left, gesture)

    def apply(self, moment: Moment, gesture: object = None) -> None:
        """Make a step that jumps to a snapshot."""
        left = self.now(moment.poses)
        self.restore(moment)
        self._record(left, gesture)

    def undo(self) -> None:
        self._travel(self.undoable, self.redoable)

    def redo(self) -> None:
        self._travel(self.redoable, self.undoable)

    def restore(self, moment: Moment) -> None:
        """Jump without making a step. Every jump comes through here."""
        self._machinery.states = moment.states
        for index, pose in moment.poses.items():
            self._board.put(index, pose)
        self.is_shown = was_shown(moment)
        self._on_jump(moment)

    def clear(self) -> None:
        self.undoable = []
        self.redoable = []
        self._gesture = None

    def _record(self, left: Moment, gesture: object) -> None:
        self.version += 1
        if gesture is not None and gesture is self._gesture:
            left = before_step(self.undoable.pop(), after=left)
            self.redoable = self._redoable_before_gesture
        if left == self.now(left.poses):
            self._gesture = None
            return
        self.undoable.append(left)
        self._gesture = gesture
        self._redoable_before_gesture = self.redoable
        self.redoable = []

    def _travel(self, source: list[Moment], destination: list[Moment]) -> None:
        self._gesture = None
        if source:
            self.version += 1
            moment = source.pop()
            destination.append(self.now(moment.poses))
            self.restore(moment)
