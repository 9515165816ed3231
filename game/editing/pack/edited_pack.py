"""A pack under edit. Every change is saved at once, and can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.editing.pack.commands import PackCommand
from game.editing.pack.file_changes import FileChange, Retitle, Write, contents_of, make_all
from game.editing.pack.manifest import Manifest, new_manifest
from game.editing.pack.outline import Outline, Part
from game.editing.pack.troubles import PackTrouble
from game.editing.text.text_tree import Operation
from game.editing.undo import UndoStacks
from game.file_watch import Stamp, stamp_of
from game.problems import Problem, ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.manifest import parse_manifest
from game.puzzle.packs.opening import manifest_of, open_pack
from game.puzzle.packs.pack import MANIFEST, Pack
from game.text import readable

# What any of its methods may raise. The pack is then as it was.
REFUSALS = (ProblemError, PuzzleError, OSError)


class _Step(NamedTuple):
    files: list[FileChange]
    # What does the same to the manifest in memory. It is of no use once the pack has been read afresh.
    manifest: Manifest | None = None
    journal: Sequence[Operation] = ()


class Outcome(NamedTuple):
    subject: Part | None  # what was made or moved
    news: list[Problem]


class EditedPack:
    """The manifest stays in memory, so that a change reads no room, and of the manifest only what it touches."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.history = UndoStacks(self._take)
        self.on_retitled: Callable[[Path], None] = lambda _: None
        self._blank = new_manifest()
        self._manifest: Manifest | None = None  # from the first change on
        self._folder_stamp: Stamp | None = None
        self._start_from(*self._read())

    @property
    def may_have_changed(self) -> bool:
        """Whether another program has saved the manifest, or added a file to the folder or removed one."""
        return stamp_of(self.folder) != self._folder_stamp or self._is_stale

    def reload(self) -> bool:
        """Says whether it has changed. Another program's save of the manifest wins, and is a step like any other."""
        path, data, pack = self._read()
        if (path, data, _files_of(pack)) == (self.manifest_path, self._data, _files_of(self.pack)):
            return False
        if data != self._data:
            self.history.remember(_Step([Write(path, data, self._data)]))
        self._start_from(path, data, pack)
        return True

    def change(self, do: Callable[[PackCommand], None]) -> Outcome:
        if self._is_stale:
            raise ProblemError(Problem(PackTrouble.FILE_CHANGED, arguments={"file": self.manifest_path.name}))
        manifest = self._manifest or Manifest(self._data or self._blank, self.manifest_path, self.pack)
        self._manifest = manifest
        try:
            return self._run(do, manifest)
        except REFUSALS:
            manifest.revert(manifest.take_journal())
            manifest.renumber()
            raise

    @property
    def _is_stale(self) -> bool:
        return contents_of(self.manifest_path) != self._data

    def _run(self, do: Callable[[PackCommand], None], manifest: Manifest) -> Outcome:
        untouched = manifest.data
        command = PackCommand(self.pack, self.outline, manifest)
        do(command)
        if manifest.data == untouched and not command.gates.are_changed:
            manifest.revert(manifest.take_journal())
            if command.before_manifest:
                self.history.remember(_Step(self._make(command.before_manifest)))
            return Outcome(command.subject, command.news)
        news = command.gates.mend() + command.news
        # A manifest that the game would refuse is never written.
        pack, outline = manifest.read()
        if untouched != self._data:  # it lists some rooms for the first time, whatever their names may be
            parse_manifest(manifest.data, self.manifest_path, _files_of(pack))
        write = Write(self.manifest_path, self._data, manifest.data)
        inverse = self._make([*command.before_manifest, write, *command.after_manifest])
        self.history.remember(_Step(inverse, manifest, manifest.take_journal()))
        self._follow(manifest.data, pack, outline)
        return Outcome(command.subject, news)

    def _take(self, step: _Step) -> _Step:
        """Returns the step that takes it back."""
        inverse = _Step(self._make(step.files))
        data = contents_of(self.manifest_path)
        if data == self._data:
            return inverse
        manifest = self._manifest
        try:
            if manifest is not None and manifest is step.manifest:
                journal = manifest.revert(step.journal)
                if manifest.data == data:
                    self._follow(data, *manifest.read())
                    return _Step(inverse.files, manifest, journal)
            self._start_from(*self._read())
        except REFUSALS:
            self._manifest = None
            make_all(inverse.files)
            raise
        return inverse

    def _make(self, changes: list[FileChange]) -> list[FileChange]:
        was_up_to_date = stamp_of(self.folder) == self._folder_stamp
        inverse = make_all(changes)
        if was_up_to_date:
            self._folder_stamp = stamp_of(self.folder)
        for change in changes:
            if isinstance(change, Retitle):
                self.on_retitled(change.path)
        return inverse

    def _read(self) -> tuple[Path, bytes | None, Pack]:
        self._folder_stamp = stamp_of(self.folder)
        path = manifest_of(self.folder) or self.folder / MANIFEST
        return path, contents_of(path), open_pack(self.folder)

    def _start_from(self, path: Path, data: bytes | None, pack: Pack) -> None:
        self.manifest_path = path
        self._manifest = None
        self._follow(data, pack, Outline.of_file(pack, data or self._blank, path))

    def _follow(self, data: bytes | None, pack: Pack, outline: Outline) -> None:
        self._data = data
        self.pack = pack if pack.title else replace(pack, title=readable(self.folder.resolve().name))
        self.outline = outline


def _files_of(pack: Pack) -> list[Path]:
    return [room.path for room in pack.rooms]
