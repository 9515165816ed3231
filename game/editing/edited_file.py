"""The file on disk: written without holding up a frame, and never over another program's save."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from game.editing.refusals import EditTrouble
from game.file_watch import FileWatch, Stamp, stamp_of
from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.parsing import read_bytes
from game.storage import write_atomically

_RETRY_SECONDS = 2


class EditedFile:
    def __init__(self, path: Path) -> None:
        """Raises PuzzleError if the file is there but cannot be read."""
        self.path = path
        self._watch = FileWatch(path)
        self._stamp = stamp_of(self.path)  # spares reading it before each edit
        self.on_disk = self._read()  # as far as is known; None if there is no file
        self.write_problem: Problem | None = None
        self.was_deleted = False
        self._unsaved: bytes | None = None
        self._writer = ThreadPoolExecutor(1, "saving")
        self._writing: tuple[bytes, Future[Stamp | None]] | None = None
        self._since_failure = 0.0
        self._may_have_changed = False
        self._is_contested = False  # the writer found another program's save, which has yet to be taken

    @property
    def is_behind(self) -> bool:
        """Whether there is work that the file does not hold."""
        return self._unsaved is not None or self.was_deleted

    def save(self, data: bytes) -> None:
        self._unsaved = data
        self._collect()
        self._start_writing()

    def flush(self) -> None:
        """Return when all is written, or when that has failed."""
        self._finish_writing()
        self._start_writing()
        self._finish_writing()

    def update(self, seconds: float) -> bool:
        """Carry on saving, and say whether the file may have been changed from outside."""
        self._since_failure += seconds
        self._collect()
        if not self.write_problem or self._since_failure > _RETRY_SECONDS:
            self._start_writing()
        self._may_have_changed |= self._watch.changed(seconds)
        return self._may_have_changed or self._is_contested

    def outside_change(self) -> bytes | None:
        """What another program has saved, told once. It replaces whatever was waiting to be written."""
        self._collect()
        if self._writing:
            return None  # the writer looks for itself
        self._may_have_changed = False
        stamp = stamp_of(self.path)
        if stamp == self._stamp and not self._is_contested:
            return None
        self._is_contested = False
        self._stamp = stamp
        try:
            found = self._read()
        except PuzzleError:
            return None
        if found is None:
            self.was_deleted = self.on_disk is not None
            return None
        self.was_deleted = False
        if found == self.on_disk:
            return None
        self.on_disk = found
        self._unsaved = None
        self.write_problem = None
        return found

    def _start_writing(self) -> None:
        if self._unsaved is not None and not self._writing and not self._is_contested:
            self._writing = self._unsaved, self._writer.submit(self._write, self._unsaved, self.on_disk)

    def _finish_writing(self) -> None:
        if self._writing:
            wait([self._writing[1]])
            self._collect()

    def _write(self, data: bytes, expected: bytes | None) -> Stamp | None:
        """On the writer's thread. None if the file was no longer as expected."""
        if self.path.exists() and self.path.read_bytes() != expected:
            return None
        write_atomically(self.path, data)
        return stamp_of(self.path)

    def _collect(self) -> None:
        if not self._writing or not self._writing[1].done():
            return
        data, outcome = self._writing
        self._writing = None
        try:
            stamp = outcome.result()
        except OSError as error:
            self.write_problem = Problem(EditTrouble.NOT_SAVED, arguments={"reason": error.strerror})
            self._since_failure = 0.0
            return
        if stamp is None:
            self._is_contested = True
            return
        self.on_disk = data
        self._stamp = stamp
        self.write_problem = None
        self.was_deleted = False
        if self._unsaved is data:
            self._unsaved = None

    def _read(self) -> bytes | None:
        return read_bytes(self.path) if self.path.exists() else None
