"""The files that commands write. An output replaces only a file of its own kind, and never passes for a puzzle."""

import os
import stat
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, NoReturn

from game.puzzle.archives import SUFFIX
from game.puzzle.packs.pack import MANIFEST, Pack
from game.puzzle.packs.scanning import REPORT_TAGS
from game.puzzle.packs.zipping import is_our_zip, zip_of
from game.puzzle.xml.parsing import root_tag
from game.storage import write_atomically
from game.wording.sentences import shown_path

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_STANDARD_STREAMS = (1, 2)
# Where the system names the files that the caller has opened for this process, as in /dev/fd/3.
_DESCRIPTOR_FOLDERS = (Path("/dev/fd"), Path("/proc/self/fd"))


class OutputError(Exception):
    """A file will not be written. The message is one line that says why."""

    def __init__(self, path: Path, reason: str) -> None:
        # Pickling rebuilds an exception from these.
        super().__init__(path, reason)
        self.path = path
        self.reason = reason

    def __str__(self) -> str:
        return f"{shown_path(self.path)}: {self.reason}; give another name for the output"


class Output(ABC):
    """Make it before the work starts: it raises OutputError then if the path will not do."""

    kind: ClassVar[str]

    def __init__(self, path: Path) -> None:
        self._path = path
        self._check()

    def write(self, data: bytes) -> None:
        self._check()  # the work may have taken long
        descriptor = self._standard_stream()
        if descriptor is not None:
            sys.stdout.flush()
            with os.fdopen(descriptor, "wb", closefd=False) as stream:
                stream.write(data)
        elif self._is_device_or_pipe() or self._path.parent in _DESCRIPTOR_FOLDERS:
            self._path.write_bytes(data)
        else:
            write_atomically(self._path, data)

    @abstractmethod
    def _holds_this_kind(self) -> bool:
        """Whether the content of the file that is there now is of this output's kind."""

    def _objection_to_name(self, name: str) -> str | None:
        if name == MANIFEST:
            return f"{MANIFEST} is the name of a pack's manifest"
        return None

    def _starts_with(self, signature: bytes) -> bool:
        with self._path.open("rb") as file:
            return file.read(len(signature)) == signature

    def _check(self) -> None:
        if self._standard_stream() is not None or self._is_device_or_pipe():
            return
        is_there = self._status() is not None
        real_path = self._path.resolve()
        if is_there:
            self._check_what_is_there()
        elif real_path.exists():
            # As in missing/../puzzle.xml, which names nothing until it is resolved for writing.
            self._refuse("a folder on the way there does not exist")
        for path in (self._path, real_path):
            # Windows drops the dots and spaces at the end of a name.
            objection = self._objection_to_name(path.name.lower().rstrip(". "))
            if objection:
                self._refuse(objection)
        if self._path.parent not in _DESCRIPTOR_FOLDERS:
            self._check_folder(real_path)

    def _check_what_is_there(self) -> None:
        if self._path.is_dir():
            self._refuse("this is a folder")
        replaceable = self._path.is_file() and (self._path.stat().st_size == 0 or self._holds_this_kind())
        if not replaceable:
            self._refuse(f"this file is not {self.kind}, so it was left alone")
        if not os.access(self._path, os.W_OK):
            self._refuse("this file is read-only")

    def _check_folder(self, real_path: Path) -> None:
        """Missing folders are made in the nearest one that exists."""
        nearest = next((folder for folder in real_path.parents if folder.exists()), None)
        if nearest is None or not nearest.is_dir() or not os.access(nearest, os.W_OK):
            self._refuse("no file can be made there")

    def _standard_stream(self) -> int | None:
        """The descriptor, if this is where the command prints. A shell may have pointed that at any file."""
        status = self._status()
        for descriptor in _STANDARD_STREAMS:
            with suppress(OSError):
                # Windows numbers no pipe or device, so they would all seem to be one.
                if status and status.st_ino and os.path.samestat(status, os.fstat(descriptor)):
                    return descriptor
        return None

    def _is_device_or_pipe(self) -> bool:
        status = self._status()
        return status is not None and (stat.S_ISCHR(status.st_mode) or stat.S_ISFIFO(status.st_mode))

    def _status(self) -> os.stat_result | None:
        try:
            return self._path.stat()
        except FileNotFoundError:
            return None

    def _refuse(self, reason: str) -> NoReturn:
        raise OutputError(self._path, reason)


class JUnitOutput(Output):
    """It may be named like a puzzle, since packs know a report by its content."""

    kind = "a JUnit report"

    def _holds_this_kind(self) -> bool:
        return root_tag(self._path) in REPORT_TAGS


class PageOutput(Output):
    kind = "a page that this command wrote"
    signature = b"<!DOCTYPE html>\n<!-- A Beamwright report. -->\n"

    def _holds_this_kind(self) -> bool:
        return self._starts_with(self.signature)

    def _objection_to_name(self, name: str) -> str | None:
        if name.endswith(".xml"):
            return "a page with this name would be taken for a puzzle"
        return None


class ZipOutput(Output):
    kind = "a pack that Beamwright wrote"

    def write_pack(self, pack: Pack) -> None:
        self.write(zip_of(pack, self._path))

    def _holds_this_kind(self) -> bool:
        return is_our_zip(self._path)

    def _objection_to_name(self, name: str) -> str | None:
        return None if name.endswith(SUFFIX) else f"a pack is known by a name that ends in {SUFFIX}"


class PngOutput(Output):
    kind = "a PNG picture"

    def _holds_this_kind(self) -> bool:
        return self._starts_with(_PNG_SIGNATURE)

    def _objection_to_name(self, name: str) -> str | None:
        if name.endswith(".xml"):
            return "a picture with this name would be taken for a puzzle"
        return None
