"""Checking a pack and writing its zip, in another process."""

from pathlib import Path
from typing import NamedTuple

from game.checks.outputs import OutputError
from game.checks.report import Finding
from game.checks.sending import send
from game.puzzle.archives import SUFFIX
from game.puzzle.errors import PuzzleError
from game.solver.jobs import Job, Worker, WorkerCrashedError
from game.wording.sentences import explain, shown_path


class Receipt(NamedTuple):
    findings: list[Finding]
    trouble: str = ""

    @property
    def is_written(self) -> bool:
        return not self.findings and not self.trouble


class Sender:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        real_folder = folder.resolve()
        self.path = real_folder.parent / f"{real_folder.name}{SUFFIX}"
        self.receipt: Receipt | None = None
        self._running: tuple[Worker, Job[list[Finding]]] | None = None

    @property
    def is_working(self) -> bool:
        return self._running is not None

    def start(self) -> None:
        self.stop()
        self.receipt = None
        worker = Worker()
        self._running = worker, worker.submit(send, self._folder, self.path)

    def pack_changed(self) -> None:
        """The zip is no longer this pack. A list of failures stays, to be worked through."""
        if self.receipt and self.receipt.is_written:
            self.receipt = None

    def stop(self) -> None:
        if self._running:
            worker, _ = self._running
            worker.close()
        self._running = None

    def update(self) -> bool:
        """Says whether it has just finished."""
        if not self._running or not self._running[1].done():
            return False
        _, job = self._running
        try:
            self.receipt = Receipt(job.result())
        except OutputError as error:
            self.receipt = Receipt([], f"{shown_path(error.path)}: {error.reason}.")
        except (OSError, PuzzleError) as error:
            self.receipt = Receipt([], explain(error)[0])
        except WorkerCrashedError:
            self.receipt = Receipt([], "The check ended before it was finished.")
        self.stop()
        return True
