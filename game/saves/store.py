"""Small JSON documents that survive crashes, damage, full disks and other versions of the game."""

import hashlib
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from game.storage import write_atomically

VERSION = 1
_LARGEST = 256 * 2**20
_RETRY_SECONDS = 3

Result = TypeVar("Result")


class Store:
    """Each document is written twice, each time atomically, so one copy is whole whatever happens."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble = ""  # for the player, until it has been shown
        self._pending: dict[str, Callable[[], str]] = {}
        self._writing, self._changing, self._wake = Lock(), Lock(), Event()
        self._writer: Thread | None = None
        self._failing = False

    def read(self, name: str, decode: Callable[[Any], Result]) -> Result | None:
        """`decode` may raise if the data has the wrong shape, which counts as damage."""
        if waiting := self._pending.get(name):
            return decode(json.loads(waiting()))
        path = self._path(name)
        for copy in (path, path.with_suffix(".bak")):
            try:
                document = _load(copy)
                if document["version"] > VERSION:
                    continue
                if document["check"] != _checksum(json.dumps(document["data"])):
                    raise ValueError
                return decode(document["data"])
            except OSError:
                continue
            except (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError):
                self.trouble = "A damaged save was set aside."
                with suppress(OSError):
                    copy.rename(copy.with_name(f"{copy.name}.damaged-{time.time_ns()}"))
        return None

    def write(self, name: str, as_json: Callable[[], str]) -> None:
        """Soon, and not on this thread. `as_json` gives text as `json.dumps` would."""
        with self._changing:
            self._pending[name] = as_json
        if not self._writer:
            self._writer = Thread(target=self._keep_writing, daemon=True)
            self._writer.start()
        self._wake.set()

    def flush(self) -> bool:
        """Write all that is waiting, and say whether that worked. What fails stays waiting."""
        failure = None
        with self._writing:
            for name, as_json in list(self._pending.items()):
                text = as_json()
                document = f'{{"version": {VERSION}, "check": "{_checksum(text)}", "data": {text}}}\n'.encode()
                try:
                    path = self._path(name)
                    for copy in (path, path.with_suffix(".bak")):
                        if not _is_newer(copy):
                            write_atomically(copy, document)
                except OSError as error:
                    failure = error
                else:
                    with self._changing:
                        if self._pending[name] is as_json:
                            del self._pending[name]
            if failure and not self._failing:
                self.trouble = f"Progress cannot be saved just now ({failure.strerror}). It will be tried again."
            self._failing = failure is not None
        return failure is None

    def _keep_writing(self) -> None:
        while True:
            self._wake.wait(_RETRY_SECONDS if self._pending else None)
            self._wake.clear()
            self.flush()

    def _path(self, name: str) -> Path:
        """Beside a newer game's document, this version keeps one of its own."""
        path = self.folder / f"{name}.json"
        return self.folder / f"{name}.v{VERSION}.json" if _is_newer(path) else path


def _load(path: Path) -> Any:
    with path.open("rb") as file:
        return json.loads(file.read(min(os.fstat(file.fileno()).st_size, _LARGEST)))


def _is_newer(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            ours = file.read(40).startswith(f'{{"version": {VERSION},'.encode())
        return not ours and bool(_load(path)["version"] > VERSION)
    except (OSError, ValueError, TypeError, LookupError, RecursionError):
        return False


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
