"""Having the search ready without holding up a frame."""

from concurrent.futures import Future
from contextlib import closing, suppress
from functools import cache

from game.solver.budget import Budget
from game.solver.jobs import Worker, WorkerCrashedError
from game.solver.warming import is_compiled, warm_up
from game.ui.app.background import in_background


@cache
def search_is_ready() -> Future[None]:
    """The first call starts the work."""
    return in_background(_load_search)


def _load_search() -> None:
    if not is_compiled():
        _compile_in_another_process()
    warm_up()


def _compile_in_another_process() -> None:
    """The compiler is busy Python, and here it would starve the window's thread. It leaves its work in the cache."""
    with closing(Worker()) as worker, suppress(WorkerCrashedError):
        worker.submit(_compile).result()


def _compile(_: Budget) -> None:
    warm_up()
