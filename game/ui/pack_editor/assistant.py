"""The process that does the editor's solving."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.solver.jobs import Job, Worker

Result = TypeVar("Result")


class Assistant:
    """One serves the pack's map and every room in turn, since starting a process takes longer than most jobs."""

    def __init__(self) -> None:
        self._worker = Worker()

    def submit(self, work: Callable[..., Result], *values: Any) -> Job[Result]:
        return self._worker.submit(work, *values)

    def dismiss(self) -> None:
        """Give back its memory. Cancel its jobs first. The next job starts another process."""
        self._worker.close()
        self._worker = Worker()
