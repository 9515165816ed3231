"""One JSON document on disk. It has a version, a checksum and a backup, so one copy is whole whatever happens."""

import hashlib
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.storage import write_atomically

VERSION = 1
_OPENING = f'{{"version": {VERSION},'
_LARGEST = 256 * 2**20
_SUFFIXES = (".json", ".bak")
# What parsing or decoding raises at data of the wrong shape.
_DAMAGE = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError)

Result = TypeVar("Result")


def digest(text: str) -> str:
    """Names come from strangers, so file names are made from their hashes. Released saves depend on this one."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:20]


def copies_in(folder: Path) -> dict[str, int]:
    """The documents in a folder, and how many copies each has."""
    counts: dict[str, int] = {}
    with suppress(OSError):
        for file_name in os.listdir(folder):  # noqa: PTH208 (making paths would take longer than the listing)
            if file_name.endswith(_SUFFIXES):
                name = file_name.partition(".")[0]
                counts[name] = counts.get(name, 0) + 1
    return counts


class Document:
    def __init__(self, folder: Path, name: str) -> None:
        path = folder / f"{name}.json"
        if _is_newer(path):
            # Beside a newer game's document, this version keeps one of its own.
            path = folder / f"{name}.v{VERSION}.json"
        self._copies = [path.with_suffix(suffix) for suffix in _SUFFIXES]
        self.parts_folder = path.with_suffix(".parts")

    def read(self, decode: Callable[[Any], Result], on_damage: Callable[[], None]) -> Result | None:
        """A damaged copy is set aside. Raises OSError if a copy cannot be opened, and no other will do."""
        refusal = None
        for copy in self._copies:
            try:
                envelope = _parse(copy)
                if envelope["version"] <= VERSION:
                    return decode(_checked_data(envelope))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                refusal = error
            except _DAMAGE:
                on_damage()
                with suppress(OSError):
                    copy.rename(copy.with_name(f"{copy.name}.damaged-{time.time_ns()}"))
        if refusal:
            raise refusal
        return None

    def write(self, text: str) -> None:
        """`text` is as `json.dumps` gives it."""
        envelope = f'{_OPENING} "check": "{_checksum(text)}", "data": {text}}}\n'.encode()
        for copy in self._copies:
            if not _is_newer(copy):
                write_atomically(copy, envelope)

    def remove(self) -> None:
        for copy in self._copies:
            if not _is_newer(copy):
                copy.unlink(missing_ok=True)


def _parse(path: Path) -> Any:
    with path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        return json.loads(file.read(min(size, _LARGEST)))


def _checked_data(envelope: Any) -> Any:
    if envelope["check"] != _checksum(json.dumps(envelope["data"])):
        raise ValueError
    return envelope["data"]


def _is_newer(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            if file.read(len(_OPENING)) == _OPENING.encode():
                return False
        return bool(_parse(path)["version"] > VERSION)
    except (OSError, *_DAMAGE):
        return False


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
