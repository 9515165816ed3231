"""Running a job on another core. A job is a function of values and a budget."""

import math
import multiprocessing
import os
import pickle
import signal
import time
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, Generic, NamedTuple, TypeVar

from game.solver.budget import Budget

Result = TypeVar("Result")


class WorkerCrashedError(Exception):
    """The worker's process ended in the middle of a job. The next job starts a new one."""


class _Request(NamedTuple):
    number: int
    function: Callable[..., Any]
    values: tuple[Any, ...]
    work: float
    seconds: float


class Job(Generic[Result]):
    """A handle on a job that a worker has been given."""

    def __init__(self, request: _Request, stop: Callable[[int], None]) -> None:
        self._request = request
        self._stop = stop
        self._future: Future[Result] = Future()
        self._cancelled = False

    def done(self) -> bool:
        return self._cancelled or self._future.done()

    def result(self, timeout: float | None = None) -> Result:
        """Wait for what the function returns, or raise what it raised. A cancelled job raises `CancelledError`."""
        if self._cancelled:
            raise CancelledError
        return self._future.result(timeout)

    def cancel(self) -> None:
        """Drop the job. If it is running, its budget runs out."""
        self._cancelled = True
        if not self._future.cancel():
            self._stop(self._request.number)


class Worker:
    """One process, which runs jobs in the order given. It starts with the first job, and ends with this process."""

    def __init__(self) -> None:
        self._numbers = count(1)
        self._waiting: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._child: _Child | None = None
        self._closed = False
        # Starting a process and pickling a big puzzle take longer than a frame, so a thread does both.
        self._courier = Thread(target=self._deliver_jobs, daemon=True)

    def submit(
        self, function: Callable[..., Result], *values: Any, work: float = math.inf, seconds: float = math.inf
    ) -> Job[Result]:
        """Run `function(*values, budget)`. The function, the values and the result must pickle."""
        if self._closed:
            raise RuntimeError("the worker is closed")
        job: Job[Result] = Job(_Request(next(self._numbers), function, values, work, seconds), self._stop)
        self._waiting.put(job)
        if self._courier.ident is None:
            self._courier.start()
        return job

    def close(self) -> None:
        """End the process without waiting for it. Jobs that are not done raise `CancelledError`."""
        self._closed = True
        self._waiting.put(None)
        if child := self._child:
            child.kill()

    def _stop(self, number: int) -> None:
        if child := self._child:
            child.stop(number)

    def _deliver_jobs(self) -> None:
        while job := self._waiting.get():
            if job._future.set_running_or_notify_cancel():
                try:
                    job._future.set_result(self._run(job))
                except Exception as error:
                    job._future.set_exception(CancelledError() if self._closed else error)
        if self._child:
            self._child.end()

    def _run(self, job: Job[Result]) -> Any:
        if self._child and not self._child.alive:
            self._child.end()
            self._child = None
        if not self._child and not self._closed:
            self._child = _Child()
        if not self._child or self._closed or job._cancelled:
            raise CancelledError
        return self._child.run(job._request)


class _Child:
    """The worker's process, as its parent sees it."""

    def __init__(self) -> None:
        # A fork would copy the window, and the locks that other threads hold.
        context = multiprocessing.get_context("spawn")
        self._jobs, their_jobs = context.Pipe()
        their_stops, self._stops = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(their_jobs, their_stops), daemon=True)
        self._process.start()
        their_jobs.close()
        their_stops.close()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def run(self, request: _Request) -> Any:
        try:
            self._jobs.send(request)
            result, error = self._jobs.recv()
        except (EOFError, OSError):
            self.end()
            raise WorkerCrashedError(self._process.exitcode) from None
        if error:
            raise error
        return result

    def stop(self, number: int) -> None:
        with suppress(OSError):  # a process that has ended has stopped
            self._stops.send(number)

    def kill(self) -> None:
        self._process.kill()

    def end(self) -> None:
        self._process.kill()
        self._process.join()


class _Cancellations:
    """In the worker's process: hears which jobs are cancelled, which can be before they arrive."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._events: dict[int, Event] = {}
        Thread(target=self._listen, daemon=True).start()

    def event_for(self, number: int) -> Event:
        return self._events.setdefault(number, Event())

    def forget_up_to(self, number: int) -> None:
        for each in list(self._events):
            if each <= number:
                del self._events[each]

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self.event_for(self._connection.recv()).set()
        # The pipe closes when the parent ends, however it ends.
        os._exit(0)


def _serve(jobs: Connection, stop_connection: Connection) -> None:
    # Ctrl-C reaches every process of a terminal. What it means is for the parent to say.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    stops = _Cancellations(stop_connection)
    with suppress(EOFError, OSError):
        while True:
            jobs.send_bytes(_reply_to(jobs.recv_bytes(), stops))


def _reply_to(message: bytes, stops: _Cancellations) -> bytes:
    try:
        request: _Request = pickle.loads(message)
        stops.forget_up_to(request.number - 1)
        budget = Budget(request.work, time.monotonic() + request.seconds, stops.event_for(request.number))
        return pickle.dumps((request.function(*request.values, budget), None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))
