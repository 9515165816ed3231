"""Counting the work of a simulation, and stopping it. The unit is the work of tracing one ray."""

from typing import Protocol, Self

_MOST_ON_A_TAB = 2000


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


class Tab:
    """Adds up small charges and passes them on together, since asking a meter can cost as much as a tick.

    Use it in a `with`, which ends by charging the rest.
    """

    def __init__(self, meter: Meter) -> None:
        self.exhausted = False
        self._meter = meter
        self._owed = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._owed:
            charge(self._meter, self._owed)

    def spend(self, work: int) -> None:
        self._owed += work
        if self._owed > _MOST_ON_A_TAB:
            self._meter.spend(self._owed)
            self._owed = 0
            self.exhausted = self._meter.exhausted


def charge(meter: Meter, work: int) -> None:
    meter.spend(work)
    if meter.exhausted:
        raise Stopped


def stop_if_spent(meter: Meter) -> None:
    """A look at the meter, where there is no work to count."""
    charge(meter, 0)
