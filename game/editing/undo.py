"""The steps that can be undone, and redone."""

from collections.abc import Callable
from typing import Generic, TypeVar

Step = TypeVar("Step")


class UndoStacks(Generic[Step]):
    """`take` carries a step out, and returns the one that takes it back. If it raises, the step stays where it was."""

    def __init__(self, take: Callable[[Step], Step]) -> None:
        self._take = take
        self._undoable: list[Step] = []
        self._redoable: list[Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    def remember(self, way_back: Step) -> None:
        self._undoable.append(way_back)
        self._redoable.clear()

    def undo(self) -> None:
        self._travel(self._undoable, self._redoable)

    def redo(self) -> None:
        self._travel(self._redoable, self._undoable)

    def _travel(self, origin: list[Step], destination: list[Step]) -> None:
        if origin:
            destination.append(self._take(origin[-1]))
            origin.pop()
