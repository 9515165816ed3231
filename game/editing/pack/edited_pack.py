"""A pack under edit. Every change is saved at once, and can be undone."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.editing.pack.commands import PackCommand
from game.editing.pack.file_changes import FileChange, Write, contents_of, make_all
from game.editing.pack.manifest import Manifest, new_manifest
from game.editing.pack.outline import Outline, Part
from game.editing.pack.troubles import PackTrouble
from game.problems import Problem, ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.manifest import parse_manifest
from game.puzzle.packs.opening import manifest_of, open_pack
from game.puzzle.packs.pack import MANIFEST

# What any of its methods may raise. The pack is then as it was.
REFUSALS = (ProblemError, PuzzleError, OSError)

_Step = list[FileChange]


class Outcome(NamedTuple):
    subject: Part | None  # what was made or moved
    news: list[Problem]


class EditedPack:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._undoable: list[_Step] = []
        self._redoable: list[_Step] = []
        self._blank = new_manifest()
        self._read()

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    @property
    def is_stale(self) -> bool:
        """Whether another program has saved the manifest."""
        return contents_of(self.manifest_path) != self._data

    def reload(self) -> None:
        """Another program's save of the manifest wins, and becomes a step like any other."""
        known = self._data
        self._read()
        if self._data != known:
            self._remember([Write(self.manifest_path, self._data, known)])

    def change(self, do: Callable[[PackCommand], None]) -> Outcome:
        if self.is_stale:
            raise ProblemError(Problem(PackTrouble.FILE_CHANGED, arguments={"file": self.manifest_path.name}))
        manifest = Manifest(self._data or self._blank, self.manifest_path, self.pack)
        untouched = manifest.data
        command = PackCommand(self.pack, self.outline, manifest)
        do(command)
        step = list(command.before_manifest)
        news = command.news
        if manifest.data != untouched or command.gates.are_changed:
            news = command.gates.mend() + news
            # A manifest that the game would refuse is never written.
            parse_manifest(manifest.data, self.manifest_path, list(manifest.paths.values()))
            step += [Write(self.manifest_path, self._data, manifest.data), *command.after_manifest]
        if step:
            self._remember(self._make(step))
        return Outcome(command.subject, news)

    def undo(self) -> None:
        self._travel(self._undoable, self._redoable)

    def redo(self) -> None:
        self._travel(self._redoable, self._undoable)

    def _travel(self, origin: list[_Step], destination: list[_Step]) -> None:
        if origin:
            destination.append(self._make(origin[-1]))
            origin.pop()

    def _remember(self, step: _Step) -> None:
        self._undoable.append(step)
        self._redoable.clear()

    def _make(self, step: _Step) -> _Step:
        """Returns the step that takes it back."""
        inverse = make_all(step)
        try:
            self._read()
        except REFUSALS:
            make_all(inverse)
            raise
        return inverse

    def _read(self) -> None:
        path = manifest_of(self.folder) or self.folder / MANIFEST
        data = contents_of(path)
        pack = open_pack(self.folder)
        self.outline = Outline(pack, data or self._blank, path)
        self.pack = pack
        self.manifest_path = path
        self._data = data
