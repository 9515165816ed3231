"""Telling a person that a long search is still going."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from game.solver.warming import warm_up


class Progress:
    """On a terminal it keeps one line up to date. In a log it adds a line now and then."""

    def __init__(self, what: str) -> None:
        self._what, self._live = what, sys.stderr.isatty()
        self.started = time.monotonic()
        self._due, self._shown = self.started + 1, False

    def __call__(self) -> None:
        if (now := time.monotonic()) >= self._due:
            line = f"{self._what}: searching, {now - self.started:.0f} s"
            print(f"\r{line}" if self._live else line, end="" if self._live else "\n", file=sys.stderr, flush=True)
            self._due, self._shown = now + (0.25 if self._live else 5), True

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


def prepare_search() -> None:
    """So that compiling does not count against any puzzle's time."""
    notice = Timer(1.5, print, ["Compiling the solver. This happens only once."], {"file": sys.stderr})
    notice.start()
    try:
        warm_up()
    finally:
        notice.cancel()
