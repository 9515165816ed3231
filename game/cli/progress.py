"""Telling a person that a long search is still going."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import parent_process
from threading import Timer

from game.solver.warming import warm_up

_SECONDS_BEFORE_SHOWING = 1
_SECONDS_BETWEEN_UPDATES = 0.25
_SECONDS_BETWEEN_LOG_LINES = 5


class Progress:
    """On a terminal it keeps one line up to date. In a log it adds a line now and then."""

    def __init__(self, what: str) -> None:
        self.started = time.monotonic()
        self._what = what
        self._live = sys.stderr.isatty()
        # Several processes would write over one another, so only the first tells how it is going.
        self._due = math.inf if parent_process() else self.started + _SECONDS_BEFORE_SHOWING
        self._shown = False

    def __call__(self) -> None:
        now = time.monotonic()
        if now < self._due:
            return
        line = f"{self._what}: searching, {now - self.started:.0f} s"
        if self._live:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._due = now + _SECONDS_BETWEEN_UPDATES
        else:
            print(line, file=sys.stderr, flush=True)
            self._due = now + _SECONDS_BETWEEN_LOG_LINES
        self._shown = True

    def clear(self) -> None:
        if self._live and self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


@contextmanager
def progress(what: str) -> Iterator[Progress]:
    shown = Progress(what)
    try:
        yield shown
    finally:
        shown.clear()


def prepare_search(warm_up: Callable[[], None] = warm_up) -> None:
    """So that compiling does not count against any puzzle's time."""
    notice = Timer(1.5, print, ["Loading the solver. The very first time, it must be compiled."], {"file": sys.stderr})
    if not parent_process():
        notice.start()
    try:
        warm_up()
    finally:
        notice.cancel()
