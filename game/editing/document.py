"""A file under edit. Every change can be undone, and is saved at once."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.editing.edited_file import EditedFile
from game.editing.refusals import EditTrouble, refuse
from game.editing.text.source import Source
from game.editing.text.text_tree import Operation
from game.editing.undo import UndoStacks
from game.problems import Problem, ProblemError
from game.puzzle.errors import PuzzleError

Result = TypeVar("Result")


class _Version(NamedTuple):
    """All that another program's save replaces."""

    source: Source
    data: bytes
    broken: list[Problem]


_Step = list[Operation] | _Version


class Document:
    """`source` is the last usable state. While the file is `broken`, that is shown but cannot be changed.

    A subclass gives the text its meaning, through the four methods at the end.
    """

    def __init__(self, path: Path, blank: bytes) -> None:
        self.path = path
        self.file = EditedFile(path)
        self.on_notice: Callable[[Problem], None] = lambda _: None
        self.source = Source(blank, path)
        self.data = blank  # what the file holds, or is about to
        self.broken: list[Problem] = []
        self.history = UndoStacks(self._take)
        self._trial: list[Operation] | None = None
        self.interpret(self.source, from_outside=False)
        if self.file.on_disk and self.file.on_disk.strip():
            self._load(self.file.on_disk, from_outside=False)

    @property
    def is_trying(self) -> bool:
        return self._trial is not None

    def change(self, command: Callable[[], Result]) -> Result:
        """Run a command as one step. Raises ProblemError, with nothing changed, if it is refused."""
        self.keep()
        result = self.try_out(command)
        self.keep()
        return result

    def try_out(self, command: Callable[[], Result]) -> Result:
        """Show a change in place of the last one that was tried. If it is refused, that one stays."""
        if self._trial is None:
            self._refuse_unless_editable()
        last_tried = self.source.revert(self._trial or [])
        if self.source.touched.moved:
            self.follow()  # so that the command finds what the last one removed, and not what it added
        try:
            result = command()
            self.settle()
        except ProblemError:
            self.source.revert(self.source.take_journal())
            self._trial = self.source.revert(last_tried) or None
            self.follow()
            raise
        else:
            self._trial = self.source.take_journal()
            return result
        finally:
            self.announce()

    def suppose(self, command: Callable[[], object], read: Callable[[], Result]) -> Result:
        """What can be read with a change made, which is then taken back unseen. Raises ProblemError."""
        try:
            command()
            self.settle()
            return read()
        finally:
            self.source.revert(self.source.take_journal())
            self.follow()

    def keep(self) -> None:
        """Make a step of what is being tried."""
        if self._trial is None:
            return
        if self.source.data == self.data:
            self.call_off()
            return
        self.history.remember(self._trial)
        self._trial = None
        self._save(self.source.data)

    def call_off(self) -> None:
        """Take back what is being tried."""
        if self._trial is None:
            return
        self.source.revert(self._trial)
        self._trial = None
        self.follow()
        self.announce()

    def undo(self) -> None:
        self.keep()
        if self.history.can_undo and not self.take_outside_change():
            self.history.undo()

    def redo(self) -> None:
        self.keep()
        if self.history.can_redo and not self.take_outside_change():
            self.history.redo()

    def update(self, seconds: float) -> None:
        if self.file.update(seconds) and not self.is_trying:
            self.take_outside_change()

    def flush(self) -> None:
        """Return when all is on disk, or when that has failed."""
        self.keep()
        self.file.flush()

    def take_outside_change(self) -> bool:
        """Another program's save always wins. It becomes a step like any other, so Undo has what it replaced."""
        was_deleted = self.file.was_deleted
        found = self.file.outside_change()
        if self.file.was_deleted and not was_deleted:
            self.on_notice(Problem(EditTrouble.DELETED_OUTSIDE))
        if found is None:
            return False
        self.history.remember(self._version)
        self._load(found, from_outside=True)
        self.announce()
        self.on_notice(Problem(EditTrouble.CHANGED_OUTSIDE))
        return True

    @property
    def _version(self) -> _Version:
        return _Version(self.source, self.data, self.broken)

    def _refuse_unless_editable(self) -> None:
        if self.take_outside_change():
            refuse(EditTrouble.CHANGED_OUTSIDE)
        if self.broken:
            refuse(EditTrouble.FILE_IS_BROKEN)

    def _load(self, data: bytes, from_outside: bool) -> None:
        try:
            source = Source(data, self.path)
            self.interpret(source, from_outside)
        except PuzzleError as error:
            self.broken = error.problems
        else:
            self.source = source
            self.broken = []
        self.data = data

    def _take(self, step: _Step) -> _Step:
        """Returns the step that takes it back."""
        inverse: _Step
        if isinstance(step, _Version):
            inverse = self._version
            self.interpret(step.source, from_outside=False)
            self.source = step.source
            self.broken = step.broken
            self._save(step.data)
        else:
            inverse = self.source.revert(step)
            self.follow()
            self._save(self.source.data)
        self.announce()
        return inverse

    def _save(self, data: bytes) -> None:
        self.data = data
        self.file.save(data)

    def interpret(self, source: Source, from_outside: bool) -> None:
        """Work out what a whole text means, or raise PuzzleError and change nothing."""

    def settle(self) -> None:
        """Follow a command's changes to the source and complete them, or raise ProblemError."""

    def follow(self) -> None:
        """Follow the source back or forth to a state that it has been in."""

    def announce(self) -> None:
        """Tell the views what has changed."""
