"""Sharing kernels with a second thread. They hold no lock while they run."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Made = TypeVar("Made")

_HELPER = ThreadPoolExecutor(1, "drawing")


def on_second_core(job: Callable[[], Made]) -> Future[Made]:
    return _HELPER.submit(job)


def on_both_cores(jobs: Sequence[Callable[[], object]]) -> None:
    """Each takes the next job as soon as it is free."""
    waiting = iter(jobs)

    def work() -> None:
        for job in waiting:
            job()

    helping = on_second_core(work) if len(jobs) > 1 else None
    work()
    # If the other core has been too busy to begin, there is nothing to wait for.
    if helping and not helping.cancel():
        helping.result()
