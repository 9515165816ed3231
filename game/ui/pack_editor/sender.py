"""Checking a pack and writing its zip, in another process."""

from pathlib import Path
from typing import NamedTuple

from game.checks.outputs import OutputError
from game.checks.report import Finding
from game.checks.sending import Sent, send
from game.puzzle.errors import PuzzleError
from game.solver.jobs import Job, Worker, WorkerCrashedError
from game.wording.sentences import explain, shown_path


class Receipt(NamedTuple):
    findings: list[Finding]
    path: Path | None = None  # of the zip, if it was written
    trouble: str = ""


class Sender:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.receipt: Receipt | None = None
        self._running: tuple[Worker, Job[Sent]] | None = None

    @property
    def is_working(self) -> bool:
        return self._running is not None

    def start(self) -> None:
        self.stop()
        self.receipt = None
        worker = Worker()
        self._running = worker, worker.submit(send, self._folder)

    def pack_changed(self) -> None:
        """The zip is no longer this pack. A list of failures stays, to be worked through."""
        if self.receipt and self.receipt.path:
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
            self.receipt = Receipt(*job.result())
        except OutputError as error:
            self.receipt = Receipt([], trouble=f"{shown_path(error.path)}: {error.reason}.")
        except (OSError, PuzzleError) as error:
            self.receipt = Receipt([], trouble=explain(error)[0])
        except WorkerCrashedError:
            self.receipt = Receipt([], trouble="The check ended before it was finished.")
        self.stop()
        return True
