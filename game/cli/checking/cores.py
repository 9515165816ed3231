"""Sharing work among this process and others, with the results in order."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import Generic, TypeVar

import numba

from game.cli.progress import progress
from game.solver.budget import Budget
from game.solver.jobs import Worker

Result = TypeVar("Result")

# Starting a process takes about as long, so work that is done by then starts none.
_SECONDS_ALONE = 1
_SECONDS_BETWEEN_LOOKS = 0.1


@dataclass
class Chore(Generic[Result]):
    name: str
    do: Callable[[], Result]  # it must pickle, and so must its result
    result: Future[Result] = field(default_factory=Future)


def usable_cores() -> int:
    """Those that this process may run on, which in a container can be few of the machine's."""
    return int(numba.config.NUMBA_DEFAULT_NUM_THREADS)


def in_order(chores: Sequence[Chore[Result]], processes: int) -> Generator[Result, None, None]:
    """This process is one of those that work. Closing the iterator ends the others.

    At Ctrl-C it still gives what is finished, though some before that may be missing.
    """
    waiting = deque(chores)
    is_over = Event()
    workers = [Worker() for _ in range(min(processes, len(chores)) - 1)]
    for worker in workers:
        Thread(target=_keep_busy, args=(worker, waiting, is_over), daemon=True).start()
    untold = deque(chores)
    try:
        while untold:
            while not untold[0].result.done() and (taken := _take(waiting)):
                _carry_out(taken, taken.do)
            _await(untold[0])
            yield untold.popleft().result.result()
    except KeyboardInterrupt:
        yield from (chore.result.result() for chore in untold if chore.result.done())
        raise
    finally:
        is_over.set()
        for worker in workers:
            worker.close()


def _take(waiting: deque[Chore[Result]]) -> Chore[Result] | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


def _keep_busy(worker: Worker, waiting: deque[Chore[Result]], is_over: Event) -> None:
    if is_over.wait(_SECONDS_ALONE):
        return
    while not is_over.is_set() and (taken := _take(waiting)):
        _carry_out(taken, worker.submit(_do, taken.do).result)


def _carry_out(chore: Chore[Result], get_result: Callable[[], Result]) -> None:
    """An error is raised in its turn, so that it hides no earlier result."""
    try:
        chore.result.set_result(get_result())
    except Exception as error:
        chore.result.set_exception(error)


def _do(work: Callable[[], Result], _: Budget) -> Result:
    return work()


def _await(chore: Chore[Result]) -> None:
    with progress(chore.name) as shown:
        while wait([chore.result], _SECONDS_BETWEEN_LOOKS).not_done:
            shown()
