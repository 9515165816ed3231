"""Each room's title, verdict and difficulty, found without holding up a frame."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, filterfalse, islice
from pathlib import Path
from typing import Any, NamedTuple

from game.checks.figures import Figures, glance, prune, recall, study
from game.file_watch import Stamp, stamp_of
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.parsing import peek_at_root, written
from game.solver.analysis.verdict import Verdict
from game.solver.jobs import Job, WorkerCrashedError
from game.text import readable
from game.ui.app.search_loading import search_is_ready
from game.ui.pack_editor.assistant import Assistant

_RECALLED_AT_ONCE = 200
_WATCHED_IN_A_FRAME = 8
_NOT_YET = Figures()
_UNCHECKED = Figures(Verdict.UNSURE, reason="The check could not be finished.")


class _Task(NamedTuple):
    job: Job[Any]
    work: Callable[..., object]
    paths: list[Path]


class Survey:
    """Another process recalls what is remembered, then glances at every other room, and only then studies them."""

    def __init__(self, memory: Path, assistant: Assistant) -> None:
        self.first: Path | None = None  # it goes before the others
        self.on_file_changed: Callable[[Path], None] = lambda _: None
        self.revision = 0  # it grows whenever a figure changes
        self._memory = memory
        self._assistant = assistant
        self._task: _Task | None = None
        self._has_pruned = False
        self._waiting: dict[Callable[..., object], dict[Path, None]] = {recall: {}, glance: {}, study: {}}
        self._stamps: dict[Path, Stamp | None] = {}
        self._titles: dict[Path, str] = {}
        self._figures: dict[Path, Figures] = {}
        self._watched: Iterator[Path] = iter(())

    @property
    def rooms_left(self) -> int:
        return sum(map(len, self._waiting.values()))

    def title_of(self, path: Path) -> str:
        """As written, so perhaps empty."""
        if path not in self._titles:
            root = peek_at_root(path)
            self._titles[path] = "" if root is None else readable(written(root, "title") or "")
        return self._titles[path]

    def name_of(self, path: Path) -> str:
        return self.title_of(path) or readable(path.stem)

    def figures_of(self, path: Path) -> Figures:
        return self._figures.get(path, _NOT_YET)

    def follow(self, paths: Sequence[Path]) -> None:
        """Only those that are new to it are looked at now."""
        for path in self._stamps.keys() - paths:
            self._forget(path)
        for path in filterfalse(self._stamps.__contains__, paths):
            self.look_at(path)
        self._watched = cycle(paths)
        self.revision += 1

    def update(self) -> None:
        for path in islice(self._watched, min(_WATCHED_IN_A_FRAME, len(self._stamps))):
            self.look_at(path)
        if self._task and self._task.job.done():
            self._take_result(self._task)
        if not self._task:
            self._start_next()

    def rest(self) -> None:
        """Until the next update."""
        if self._task:
            self._cancel()

    def look_at(self, path: Path) -> None:
        stamp = stamp_of(path)
        if path in self._stamps:
            if stamp == self._stamps[path]:
                return
            self._forget(path)
            self.on_file_changed(path)
        self._stamps[path] = stamp
        self._waiting[recall][path] = None
        if self._task and self._task.work is study:
            self._cancel()

    def _forget(self, path: Path) -> None:
        if self._task and path in self._task.paths:
            self._cancel()
        del self._stamps[path]
        self._titles.pop(path, None)
        self._figures.pop(path, None)
        for waiting in self._waiting.values():
            waiting.pop(path, None)
        self.revision += 1

    def _cancel(self) -> None:
        assert self._task
        self._task.job.cancel()
        self._task = None

    def _start_next(self) -> None:
        if self._waiting[recall]:
            paths = list(islice(self._waiting[recall], _RECALLED_AT_ONCE))
            self._task = _Task(self._assistant.submit(recall, self._memory, paths), recall, paths)
            return
        if not self._has_pruned:
            self._has_pruned = True
            self._assistant.submit(prune, self._memory)
        work = glance if self._waiting[glance] else study
        waiting = self._waiting[work]
        # Compiling the search would hold up the worker, and with it the quick figures of the next change.
        if waiting and (work is glance or search_is_ready().done()):
            path = self.first if self.first in waiting else next(iter(waiting))
            self._task = _Task(self._assistant.submit(work, self._memory, path), work, [path])

    def _take_result(self, task: _Task) -> None:
        self._task = None
        try:
            results = task.job.result() if task.work is recall else [task.job.result()]
        except (WorkerCrashedError, PuzzleError):
            results = [_UNCHECKED] * len(task.paths)
        for path, figures in zip(task.paths, results, strict=True):
            del self._waiting[task.work][path]
            if figures is None:
                self._waiting[glance][path] = None
                continue
            self._figures[path] = figures
            if figures.verdict is None:
                self._waiting[study][path] = None
        self.revision += 1
