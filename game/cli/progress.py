"""Telling a person that a long search is still going."""

import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import parent_process

_SECONDS_BEFORE_SHOWING = 1
_SECONDS_BETWEEN_UPDATES = 0.25
_SECONDS_BETWEEN_LOG_LINES = 5


class ProgressLine:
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
def progress(what: str) -> Iterator[ProgressLine]:
    shown = ProgressLine(what)
    try:
        yield shown
    finally:
        shown.clear()
