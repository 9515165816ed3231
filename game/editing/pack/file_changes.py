"""Changes to a pack's files. Each can be taken back, and none destroys what it did not write itself."""

import errno
import itertools
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from game.editing.pack.troubles import PackTrouble
from game.editing.text.source import Source
from game.problems import Problem, ProblemError
from game.puzzle.xml.parsing import read_bytes, written
from game.storage import write_atomically

# Hidden, so that what lies in it is no part of the pack.
BIN = ".removed"


@dataclass(frozen=True)
class Write:
    """None stands for no file."""

    path: Path
    old: bytes | None
    new: bytes | None

    def make(self) -> "FileChange":
        if contents_of(self.path) != self.old:
            _refuse_as_changed(self.path)
        if self.new is None:
            self.path.unlink()
            _tidy_bin_round(self.path)
        else:
            write_atomically(self.path, self.new)
        return Write(self.path, self.new, self.old)


@dataclass(frozen=True)
class AddRoom:
    path: Path
    data: bytes
    bin: Path

    def make(self) -> "FileChange":
        Write(self.path, None, self.data).make()
        return _WithdrawRoom(self)


@dataclass(frozen=True)
class _WithdrawRoom:
    added: AddRoom

    def make(self) -> "FileChange":
        path = self.added.path
        if contents_of(path) != self.added.data:
            return Discard(path, self.added.bin).make()  # it has been worked on since
        path.unlink()
        return self.added


@dataclass(frozen=True)
class Discard:
    path: Path
    bin: Path

    def make(self) -> "FileChange":
        kept = free_name_like(self.bin / self.path.name)
        self.bin.mkdir(exist_ok=True)
        self.path.rename(kept)
        return _Restore(kept, self)


@dataclass(frozen=True)
class _Restore:
    kept: Path
    discarded: Discard

    def make(self) -> "FileChange":
        path = self.discarded.path
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        self.kept.rename(path)
        _tidy_bin_round(self.kept)
        return self.discarded


@dataclass(frozen=True)
class Retitle:
    """Only the title changes, so it can be taken back after the room has been edited."""

    path: Path
    title: str | None
    exactly: Write | None = None  # how to do it if the file is still as this expects

    def make(self) -> "FileChange":
        data = read_bytes(self.path)
        source = Source(data, self.path)
        old_title = written(source.root, "title")
        source.set_attributes(source.root, {"title": self.title})
        is_untouched = self.exactly and self.exactly.old == data
        write = self.exactly if self.exactly and is_untouched else Write(self.path, data, source.data)
        write.make()
        return Retitle(self.path, old_title, Write(self.path, write.new, data))


FileChange = Write | AddRoom | _WithdrawRoom | Discard | _Restore | Retitle


def make_all(changes: Sequence[FileChange]) -> list[FileChange]:
    """All of them, or none. Returns the changes that take them back."""
    inverses: list[FileChange] = []
    try:
        for change in changes:
            inverses.append(change.make())
    except Exception:
        for inverse in reversed(inverses):
            inverse.make()
        raise
    return inverses[::-1]


def contents_of(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.lexists(path) else None


def names_like(path: Path) -> Iterator[Path]:
    """The path itself, and then numbered ones."""
    yield path
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def free_name_like(path: Path) -> Path:
    return next(name for name in names_like(path) if not os.path.lexists(name))


def _tidy_bin_round(path: Path) -> None:
    if path.parent.name == BIN:
        with suppress(OSError):  # it goes only if it is empty
            path.parent.rmdir()


def _refuse_as_changed(path: Path) -> NoReturn:
    raise ProblemError(Problem(PackTrouble.FILE_CHANGED, arguments={"file": path.name}))
