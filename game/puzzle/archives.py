"""Reading a zip file in place. What is in it has a path as if the zip were a folder, such as dawn.zip/one.xml."""

import errno
import io
import os
import posixpath
import stat
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.file_watch import Stamp, stamp_of
from game.problems import Code, Problem
from game.puzzle.errors import PuzzleError

SUFFIX = ".zip"
MEBIBYTE = 2**20
MOST_PACKED = 64 * MEBIBYTE
MOST_UNPACKED = 256 * MEBIBYTE
MOST_ENTRIES = 25_000  # enough for the most rooms, each in its own folder, with what macOS adds
# No real pack shrinks to less than a hundredth, unless it is small anyway.
_MOST_SHRINKING = 100
_SMALL_ANYWAY = 32 * MEBIBYTE

_ENTRY_MARK = b"PK\x01\x02"
_IS_ENCRYPTED = 0x1
_NAME_IS_UTF8 = 0x800
_FINDER_FOLDER = "__MACOSX"
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


class ArchiveProblem(Code):
    DAMAGED = "zip-damaged"
    TOO_LARGE = "zip-too-large"
    TOO_MANY_ENTRIES = "zip-has-too-many-entries"
    UNPACKS_TOO_FAR = "zip-unpacks-too-far"
    ENTRY_LEAVES = "zip-entry-leaves-the-pack"
    ENTRY_IS_A_LINK = "zip-entry-is-a-link"
    ENTRY_TWICE = "zip-entry-twice"
    ENCRYPTED = "zip-encrypted"
    UNKNOWN_METHOD = "zip-unknown-compression"
    READ_ONLY = "zip-is-read-only"


class Archive:
    """It holds the zip's bytes and not its file, which can therefore be replaced or removed meanwhile."""

    def __init__(self, path: Path, data: bytes) -> None:
        """Raises PuzzleError."""
        self._path = path
        if len(data) > MOST_PACKED:
            self._refuse(ArchiveProblem.TOO_LARGE, mebibytes=MOST_PACKED // MEBIBYTE)
        # Counting is much quicker than listing.
        if data.count(_ENTRY_MARK) > MOST_ENTRIES:
            self._refuse(ArchiveProblem.TOO_MANY_ENTRIES, most=MOST_ENTRIES)
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except _DAMAGE:
            self._refuse(ArchiveProblem.DAMAGED)
        unpacked = sum(entry.file_size for entry in self._zip.infolist())
        most = min(max(_MOST_SHRINKING * len(data), _SMALL_ANYWAY), MOST_UNPACKED)
        if unpacked > most:
            self._refuse(ArchiveProblem.UNPACKS_TOO_FAR, mebibytes=unpacked // MEBIBYTE, most=most // MEBIBYTE)
        entries = dict(self._visible_entries())
        top = _folder_round_the_puzzles(list(entries))
        self.name = top.name or path.stem
        self._entries = {path / name.relative_to(top): entry for name, entry in entries.items() if top in name.parents}

    @property
    def files(self) -> list[Path]:
        return sorted(self._entries)

    def holds(self, file: Path) -> bool:
        return file in self._entries

    def read(self, file: Path, most: int) -> bytes:
        """Raises OSError."""
        if file not in self._entries:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file))
        try:
            with self._zip.open(self._entries[file]) as stream:
                return stream.read(most)
        except _DAMAGE:
            raise OSError(errno.EIO, "the zip is damaged", str(file)) from None

    def _visible_entries(self) -> Iterator[tuple[PurePosixPath, ZipInfo]]:
        seen = set()
        for entry in self._zip.infolist():
            spelling = _spelling_of(entry)
            name = PurePosixPath(spelling)
            if name.is_absolute() or ".." in name.parts or ":" in spelling:
                self._refuse(ArchiveProblem.ENTRY_LEAVES, entry=spelling)
            if stat.S_ISLNK(entry.external_attr >> 16):
                self._refuse(ArchiveProblem.ENTRY_IS_A_LINK, entry=spelling)
            is_hidden = any(part.startswith(".") or part == _FINDER_FOLDER for part in name.parts)
            if is_hidden or spelling.endswith("/") or not name.parts:
                continue
            if entry.flag_bits & _IS_ENCRYPTED:
                self._refuse(ArchiveProblem.ENCRYPTED)
            # Python unpacks the other methods whole, whatever size they claim.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                self._refuse(ArchiveProblem.UNKNOWN_METHOD, entry=spelling)
            if str(name).casefold() in seen:
                self._refuse(ArchiveProblem.ENTRY_TWICE, entry=spelling)
            seen.add(str(name).casefold())
            yield name, entry

    def _refuse(self, code: Code, **arguments: Any) -> NoReturn:
        raise PuzzleError(self._path, [Problem(code, arguments=arguments)]) from None


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX and path.is_file()


def archive_at(path: Path) -> Archive:
    """Raises PuzzleError or OSError."""
    return _archive(path, stamp_of(path))


def archive_round(file: Path) -> Path | None:
    """The zip that a path leads into."""
    if SUFFIX not in str(file).lower():
        return None
    return next(filter(is_archive, file.parents), None)


def refuse_if_zipped(path: Path) -> None:
    """Raises PuzzleError for a zip, or for a file in one."""
    if is_archive(path) or archive_round(path):
        raise PuzzleError(path, [Problem(ArchiveProblem.READ_ONLY)])


def is_file(path: Path) -> bool:
    """On disk or in a zip."""
    archive = archive_round(path)
    return archive_at(archive).holds(path) if archive else path.is_file()


def open_file(path: Path, most: int) -> BinaryIO:
    """On disk or in a zip, from which no more than `most` bytes are unpacked."""
    archive = archive_round(path)
    return io.BytesIO(archive_at(archive).read(path, most)) if archive else path.open("rb")


@lru_cache(maxsize=2)
def _archive(path: Path, _: Stamp | None) -> Archive:
    with path.open("rb") as file:
        return Archive(path, file.read(MOST_PACKED + 1))


def _spelling_of(entry: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and some Windows programs write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _folder_round_the_puzzles(names: list[PurePosixPath]) -> PurePosixPath:
    """Zipping a folder puts all its files one level down."""
    folders = [name.parent for name in names if ".x" in name.name.lower()]
    return PurePosixPath(posixpath.commonpath(folders) if folders else "")
