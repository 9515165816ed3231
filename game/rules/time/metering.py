"""Counting the work of a simulation, and stopping it. The unit is the work of tracing one ray."""

from typing import Protocol


class Meter(Protocol):
    @property
    def exhausted(self) -> bool: ...

    def spend(self, work: int) -> None: ...


class Stopped(Exception):
    """The meter ran out before the outcome was known. The game may be midway through a tick: restore it."""


class _Unmetered:
    exhausted = False

    def spend(self, work: int) -> None:
        pass


UNMETERED: Meter = _Unmetered()


class Allowance:
    """So much of another meter's work."""

    def __init__(self, work: int, meter: Meter) -> None:
        self._left = work
        self._meter = meter

    @property
    def exhausted(self) -> bool:
        return self._left <= 0 or self._meter.exhausted

    def spend(self, work: int) -> None:
        self._left -= work
        self._meter.spend(work)


def charge(meter: Meter, work: int) -> None:
    meter.spend(work)
    if meter.exhausted:
        raise Stopped


def stop_if_spent(meter: Meter) -> None:
    """A look at the meter, where there is no work to count."""
    charge(meter, 0)
