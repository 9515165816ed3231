"""Sharing work among this process and others, with the results in order."""

import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import Generic, TypeVar

import numba

from game.cli.progress import progress
from game.solver.budget import Budget
from game.solver.jobs import Worker, WorkerCrashedError

Result = TypeVar("Result")

# Starting a process takes about as long, so none is started for work that looks like being done by then.
_SECONDS_TO_START = 1.5
_SECONDS_BETWEEN_LOOKS = 0.1


@dataclass
class Chore(Generic[Result]):
    name: str
    do: Callable[[], Result]  # it must pickle, and so must its result
    result: Future[Result] = field(default_factory=Future)


class _Backlog(Generic[Result]):
    """This process takes from the front, so that results come steadily, and the others from the back.

    A pack has its hardest rooms there, and one that was begun last would leave the other cores idle.
    """

    def __init__(self, chores: Sequence[Chore[Result]]) -> None:
        self.is_closed = Event()
        self._chores = chores
        self._waiting = deque(chores)
        self._began = time.monotonic()

    @property
    def seconds_left(self) -> float:
        """Until the last is begun, at the pace so far."""
        waiting = len(self._waiting)
        begun = len(self._chores) - waiting
        return (time.monotonic() - self._began) * waiting / max(begun, 1)

    def take_first(self) -> Chore[Result] | None:
        return self._take(self._waiting.popleft)

    def take_last(self) -> Chore[Result] | None:
        return self._take(self._waiting.pop)

    def _take(self, pop: Callable[[], Chore[Result]]) -> Chore[Result] | None:
        try:
            return None if self.is_closed.is_set() else pop()
        except IndexError:
            return None


def usable_cores() -> int:
    """Those that this process may run on, which in a container can be few of the machine's."""
    return int(numba.config.NUMBA_DEFAULT_NUM_THREADS)


def in_order(
    chores: Sequence[Chore[Result]], processes: int, prepare: Callable[[], None]
) -> Generator[Result, None, None]:
    """This process is one of those that work. Closing the iterator ends the others.

    Each runs `prepare` before it takes any work. This one is first, so that no two compile the same kernels.
    At Ctrl-C it still gives what is finished, though some before that may be missing.
    """
    workers = [Worker() for _ in range(min(processes, len(chores)) - 1)]
    if workers:
        prepare()
    backlog = _Backlog(chores)
    for worker in workers:
        Thread(target=_help_out, args=(worker, backlog, prepare), daemon=True).start()
    untold = deque(chores)
    try:
        while untold:
            while not untold[0].result.done() and (taken := backlog.take_first()):
                _carry_out(taken, taken.do)
            _await(untold[0])
            yield untold.popleft().result.result()
    except KeyboardInterrupt:
        yield from (chore.result.result() for chore in untold if chore.result.done())
        raise
    finally:
        backlog.is_closed.set()
        for worker in workers:
            worker.close()


def _help_out(worker: Worker, backlog: _Backlog[Result], prepare: Callable[[], None]) -> None:
    while backlog.seconds_left < _SECONDS_TO_START:
        if backlog.is_closed.wait(_SECONDS_BETWEEN_LOOKS):
            return
    # A worker that is closed, or cannot start, leaves the work to the others.
    with suppress(CancelledError, RuntimeError, WorkerCrashedError):
        worker.submit(_do, prepare).result()
        while taken := backlog.take_last():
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
