"""A file under edit. Every change can be undone, and is saved at once."""

import zlib
from collections.abc import Iterable
from pathlib import Path

from game.file_watch import FileWatch
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.source import Source, Splice
from game.storage import write_atomically
from game.wording.sentences import sentence

_RETRY_SECONDS = 2


class Document:
    """`source` is the last well-formed state. While the file is `broken`, it is shown but cannot be changed."""

    def __init__(self, path: Path, blank: bytes) -> None:
        self.path, self.version = path, 0
        self.notice = self.write_error = ""
        self.broken: list[str] = []
        self._undoable: list[bytes] = []
        self._redoable: list[bytes] = []
        self._watch, self._since_failure = FileWatch(path), 0.0
        self._on_disk = self._read()
        self._take(blank)
        self.data = blank if self._on_disk is None or not self._on_disk.strip() else self._on_disk
        self._take(self.data)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    def preview(self, splices: Iterable[Splice], base: Source) -> None:
        """Show a change to `base` without making it."""
        self._take(base.edited(splices))
        self.broken = []

    def change(self, splices: Iterable[Splice], base: Source | None = None) -> bool:
        data = (base or self.source).edited(splices)
        if self._took_outside_change() or self.broken:
            return False
        if data != self.source.data:
            self._take(data)
        if self.broken:
            self.notice = self.broken[0]
            self._take(self.data)
            return False
        if data != self.data:
            self._remember()
            self.data = data
            self._save()
        return True

    def undo(self) -> None:
        self._travel(self._undoable, self._redoable)

    def redo(self) -> None:
        self._travel(self._redoable, self._undoable)

    def update(self, seconds: float) -> None:
        self._since_failure += seconds
        retry = self.write_error and self._since_failure > _RETRY_SECONDS
        if self._watch.changed(seconds) or retry:
            self.save_if_behind()

    def save_if_behind(self) -> None:
        if not self._took_outside_change() and self.write_error:
            self._save()

    def interpret(self, source: Source, from_outside: bool) -> None:
        """Work out what the text means, or raise PuzzleError."""

    def _take(self, data: bytes, from_outside: bool = False) -> None:
        try:
            source = Source(data, self.path)
            self.interpret(source, from_outside)
            self.source, self.broken = source, []
        except PuzzleError as error:
            self.broken = [f"line {problem.place.line}: {sentence(problem)}" for problem in error.problems]
        self.version += 1

    def _travel(self, source: list[bytes], destination: list[bytes]) -> None:
        if source and not self._took_outside_change():
            destination.append(zlib.compress(self.data, 1))
            self.data = zlib.decompress(source.pop())
            self._take(self.data)
            self._save()

    def _remember(self) -> None:
        self._undoable.append(zlib.compress(self.data, 1))
        self._redoable.clear()

    def _took_outside_change(self) -> bool:
        """Another program's save always wins. It becomes a step like any other, so Undo has what it replaced."""
        try:
            found = self._read()
        except PuzzleError:
            return False
        changed, self._on_disk = found is not None and found != self._on_disk, found
        if changed and found is not None:
            self._remember()
            self.data, self.write_error, self.notice = (
                found,
                "",
                "The file was changed by another program, and reloaded.",
            )
            self._take(found, from_outside=True)
        return changed

    def _read(self) -> bytes | None:
        return read_bytes(self.path) if self.path.exists() else None

    def _save(self) -> None:
        try:
            write_atomically(self.path, self.data)
            self._on_disk, self.write_error = self.data, ""
        except OSError as error:
            self.write_error, self._since_failure = (
                f"Not saved: {error.strerror}. Your work is kept, and saving will be retried.",
                0,
            )
