"""Reading a zip file in place. What is in it has a path as if the zip were a folder, such as dawn.zip/one.xml."""

import errno
import io
import os
import posixpath
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.file_watch import Stamp, stamp_of
from game.problems import Code, Problem, ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.model.values import refusal

SUFFIX = ".zip"
MEBIBYTE = 2**20
MOST_PACKED = 64 * MEBIBYTE
MOST_UNPACKED = 256 * MEBIBYTE
MOST_ENTRIES = 25_000  # enough for the most rooms, each in its own folder, with what macOS adds
# No real pack shrinks to less than a hundredth, unless it is small anyway.
_MOST_SHRINKING = 100
_SMALL_ANYWAY = 32 * MEBIBYTE
# Opening a pack reads each room twice, and unpacking is slow.
_LARGEST_KEPT = 2**14
_FIRST_READ = 2**16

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
    """It holds the zip's bytes and not its file, which can therefore be replaced or removed meanwhile.

    What is in it goes by name, with forward slashes.
    """

    def __init__(self, data: bytes) -> None:
        """Raises ProblemError."""
        self.data = data
        if len(data) > MOST_PACKED:
            raise refusal(ArchiveProblem.TOO_LARGE, mebibytes=MOST_PACKED // MEBIBYTE)
        # Counting is much quicker than listing.
        if data.count(_ENTRY_MARK) > MOST_ENTRIES:
            raise refusal(ArchiveProblem.TOO_MANY_ENTRIES, most=MOST_ENTRIES)
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise refusal(ArchiveProblem.DAMAGED) from None
        unpacked = sum(entry.file_size for entry in self._zip.infolist())
        most = min(max(_MOST_SHRINKING * len(data), _SMALL_ANYWAY), MOST_UNPACKED)
        if unpacked > most:
            raise refusal(ArchiveProblem.UNPACKS_TOO_FAR, mebibytes=unpacked // MEBIBYTE, most=most // MEBIBYTE)
        entries = dict(self._visible_entries())
        top = _folder_round_the_puzzles(entries)
        self.top_folder = posixpath.basename(top)
        prefix = f"{top}/" if top else ""
        self._entries = {name.removeprefix(prefix): entry for name, entry in entries.items() if name.startswith(prefix)}
        self._unpacked: dict[str, bytes] = {}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(sorted(self._entries, key=lambda name: name.split("/")))

    def holds(self, name: str) -> bool:
        return name in self._entries

    def read(self, name: str, most: int) -> bytes:
        """Raises OSError."""
        if name in self._unpacked:
            return self._unpacked[name][:most]
        if name not in self._entries:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
        try:
            with self._zip.open(self._entries[name]) as stream:
                data = stream.read(most)
        except _DAMAGE:
            raise OSError(errno.EIO, "the zip is damaged", name) from None
        if len(data) < min(most, _LARGEST_KEPT):
            self._unpacked[name] = data
        return data

    def _visible_entries(self) -> Iterator[tuple[str, ZipInfo]]:
        seen = set()
        for entry in self._zip.infolist():
            spelling = _spelling_of(entry)
            parts = [part for part in spelling.split("/") if part not in ("", ".")]
            name = "/".join(parts)
            if spelling.startswith("/") or ".." in parts or ":" in spelling:
                raise refusal(ArchiveProblem.ENTRY_LEAVES, entry=spelling)
            if stat.S_ISLNK(entry.external_attr >> 16):
                raise refusal(ArchiveProblem.ENTRY_IS_A_LINK, entry=spelling)
            is_hidden = "/." in f"/{name}" or _FINDER_FOLDER in parts
            if is_hidden or spelling.endswith("/") or not name:
                continue
            if entry.flag_bits & _IS_ENCRYPTED:
                raise refusal(ArchiveProblem.ENCRYPTED)
            # Python unpacks the other methods whole, whatever size they claim.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise refusal(ArchiveProblem.UNKNOWN_METHOD, entry=spelling)
            if name.casefold() in seen:
                raise refusal(ArchiveProblem.ENTRY_TWICE, entry=spelling)
            seen.add(name.casefold())
            yield name, entry


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX and path.is_file()


def archive_at(path: Path) -> Archive:
    """Raises PuzzleError or OSError."""
    return _archive_if_any(path, stamp_of(path)) or _read_archive(path)


def archive_of(data: bytes, path: Path) -> Archive:
    """Raises PuzzleError, about `path`."""
    try:
        return _archive_holding(data)
    except ProblemError as error:
        raise PuzzleError(path, [error.problem]) from None


def refuse_if_zipped(path: Path) -> None:
    """Raises PuzzleError for a zip, or for a file in one."""
    if any(map(is_archive, (path, *path.parents))):
        raise PuzzleError(path, [Problem(ArchiveProblem.READ_ONLY)])


def is_file(path: Path) -> bool:
    """On disk or in a zip."""
    place = _place_in_a_zip(path)
    return place.archive.holds(place.name) if place else path.is_file()


def read_start(path: Path, most: int) -> bytes:
    """Up to so many bytes of a file on disk or in a zip. Raises OSError."""
    place = _place_in_a_zip(path)
    if place:
        return place.archive.read(place.name, most)
    with path.open("rb") as file:
        # Asking for the most at once would reserve that much memory.
        start = file.read(min(most, _FIRST_READ))
        return start + file.read(most - len(start)) if len(start) == _FIRST_READ else start


class _PlaceInZip(NamedTuple):
    archive: Archive
    name: str


def _place_in_a_zip(file: Path) -> _PlaceInZip | None:
    for path in _named_as_zips(file.parts[:-1]):
        archive = _archive_if_any(path, stamp_of(path))
        if archive:
            return _PlaceInZip(archive, "/".join(file.parts[len(path.parts) :]))
    return None


@lru_cache(maxsize=8)
def _named_as_zips(folder_parts: tuple[str, ...]) -> list[Path]:
    folder = Path(*folder_parts)
    return [path for path in (folder, *folder.parents) if path.suffix.lower() == SUFFIX]


@lru_cache(maxsize=2)
def _archive_if_any(path: Path, _: Stamp | None) -> Archive | None:
    """A folder may be named like a zip."""
    return _read_archive(path) if path.is_file() else None


def _read_archive(path: Path) -> Archive:
    with path.open("rb") as file:
        return archive_of(file.read(MOST_PACKED + 1), path)


# The library's copy of a zip need not be listed and unpacked again.
_archive_holding = lru_cache(maxsize=1)(Archive)


def _spelling_of(entry: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and some Windows programs write backslashes."""
    name = entry.filename
    if not (name.isascii() or entry.flag_bits & _NAME_IS_UTF8):
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _folder_round_the_puzzles(names: Iterable[str]) -> str:
    """Zipping a folder puts all its files one level down."""
    places = (name.rpartition("/") for name in names)
    folders = {folder for folder, _, file_name in places if ".x" in file_name.lower()}
    return posixpath.commonpath(list(folders)) if folders else ""
