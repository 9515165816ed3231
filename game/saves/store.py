"""The player's documents. They are written in the background, and what the disk refuses is tried again."""

import json
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any, NamedTuple, TypeVar

from game.problems import Problem
from game.saves.documents import Document, copies_in
from game.saves.problems import SaveProblem
from game.storage import remove_abandoned_drafts

_RETRY_SECONDS = 3

Result = TypeVar("Result")
Change = Callable[[Any], Any]


class _Replacement(NamedTuple):
    text: str
    parts: Mapping[str, str]


class _Amendment(NamedTuple):
    decode: Callable[[Any], object]
    changes: Mapping[Hashable, Change]

    def applied_to(self, data: Any) -> Any:
        for change in self.changes.values():
            data = change(data)
        return data


class Store:
    """A document's name is its path in the folder, without a suffix. Reading sees what still waits to be written."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: Problem | None = None  # for the player, until it has been shown
        self._waiting: dict[str, _Replacement | _Amendment] = {}
        self._waiting_lock = Lock()
        self._disk_lock = Lock()
        self._wake = Event()
        self._writer: Thread | None = None
        self._failing = False

    def read(self, name: str, decode: Callable[[Any], Result]) -> Result | None:
        """`decode` may raise if the data has the wrong shape, which counts as damage."""
        waiting = self._waiting.get(name)
        if isinstance(waiting, _Replacement):
            return decode(json.loads(waiting.text))
        document = Document(self.folder, name)
        if waiting is None:
            return self._read_if_possible(document, decode)
        stored = self._read_if_possible(document, _checking(waiting.decode))
        return decode(waiting.applied_to(stored))

    def read_part(self, name: str, part: str, decode: Callable[[Any], Result]) -> Result | None:
        waiting = self._waiting.get(name)
        if isinstance(waiting, _Replacement) and part in waiting.parts:
            return decode(json.loads(waiting.parts[part]))
        folder = Document(self.folder, name).parts_folder
        return self._read_if_possible(Document(folder, part), decode)

    def documents_in(self, folder: str) -> set[str]:
        """Their full names."""
        waiting = {name for name in self._waiting_names() if name.startswith(f"{folder}/")}
        return waiting | {f"{folder}/{name}" for name in copies_in(self.folder / folder)}

    def folders_in(self, folder: str) -> list[str]:
        """Their full names."""
        found = {name.rpartition("/")[0] for name in self._waiting_names() if name.startswith(f"{folder}/")}
        with suppress(OSError):
            found |= {f"{folder}/{path.name}" for path in (self.folder / folder).iterdir()}
        return sorted(found)

    def write(self, name: str, data: Any, parts: Mapping[str, str] | None = None) -> None:
        """Replace a document.

        Its `parts` are JSON texts, each under a name that always means that text. So only new ones are written.
        """
        replacement = _Replacement(json.dumps(data), parts or {})
        with self._waiting_lock:
            self._waiting[name] = replacement
        self._wake_writer()

    def amend(self, name: str, decode: Callable[[Any], object], change: Change, topic: Hashable = None) -> None:
        """Change a document as it is at the time of writing, and so keep what another window has put in it.

        `change` is given the data, or None, and returns new data. It may be called again, and on another thread.
        It takes the place of a waiting change that has the same `topic`. `decode` only tells whether there is damage.
        """
        with self._waiting_lock:
            waiting = self._waiting.get(name)
            changes = dict(waiting.changes) if isinstance(waiting, _Amendment) else {}
            changes.pop(topic, None)
            changes[object() if topic is None else topic] = change
            self._waiting[name] = _Amendment(decode, changes)
        self._wake_writer()

    def flush(self) -> bool:
        """Write all that is waiting, and say whether that worked. What fails stays waiting."""
        failure = None
        with self._disk_lock:
            for name in self._waiting_names():
                try:
                    self._write_now(name)
                except OSError as error:
                    failure = error
            if failure and not self._failing:
                self.trouble = Problem(SaveProblem.UNWRITABLE, arguments={"reason": failure.strerror})
            self._failing = failure is not None
        return failure is None

    def _waiting_names(self) -> list[str]:
        with self._waiting_lock:
            return list(self._waiting)

    def _read_if_possible(self, document: Document, decode: Callable[[Any], Result]) -> Result | None:
        try:
            return document.read(decode, self._note_damage)
        except OSError:
            return None

    def _note_damage(self) -> None:
        self.trouble = Problem(SaveProblem.DAMAGED)

    def _write_now(self, name: str) -> None:
        waiting = self._waiting[name]
        document = Document(self.folder, name)
        if isinstance(waiting, _Replacement):
            _replace(document, waiting)
        else:
            stored = document.read(_checking(waiting.decode), self._note_damage)
            amended = waiting.applied_to(stored)
            if amended != stored:
                document.write(json.dumps(amended))
        with self._waiting_lock:
            self._forget(name, waiting)

    def _forget(self, name: str, written: _Replacement | _Amendment) -> None:
        """More may have come in during the writing, and that stays."""
        waiting = self._waiting[name]
        if waiting is written:
            del self._waiting[name]
        elif isinstance(waiting, _Amendment) and isinstance(written, _Amendment):
            later = {topic: each for topic, each in waiting.changes.items() if written.changes.get(topic) is not each}
            self._waiting[name] = waiting._replace(changes=later)

    def _wake_writer(self) -> None:
        if not self._writer:
            self._writer = Thread(target=self._keep_writing, daemon=True)
            self._writer.start()
        self._wake.set()

    def _keep_writing(self) -> None:
        while True:
            self._wake.wait(_RETRY_SECONDS if self._waiting else None)
            self._wake.clear()
            self.flush()


def _checking(decode: Callable[[Any], object]) -> Callable[[Any], Any]:
    def checked(data: Any) -> Any:
        decode(data)
        return data

    return checked


def _replace(document: Document, replacement: _Replacement) -> None:
    """In this order, each copy of the document has all of its parts, wherever a kill falls."""
    folder = document.parts_folder
    stored = copies_in(folder)
    for part, text in replacement.parts.items():
        has_backup = stored.get(part, 0) > 1
        if not has_backup:
            Document(folder, part).write(text)
    document.write(replacement.text)
    _tidy(folder, unused=stored.keys() - replacement.parts.keys())


def _tidy(folder: Path, unused: Iterable[str]) -> None:
    # What cannot be removed now goes with the next save.
    with suppress(OSError):
        for part in unused:
            Document(folder, part).remove()
        remove_abandoned_drafts(folder)
