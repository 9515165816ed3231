"""Whose turn it is within a tick."""

from bisect import insort
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, Generic, Protocol, TypeVar


class Ordered(Protocol):
    @property
    def order(self) -> tuple[Any, ...]: ...


Member = TypeVar("Member", bound=Ordered)
by_order = attrgetter("order")


class Schedule(Generic[Member]):
    """Gives turns only to those that are awake, with the same outcome as giving one to everybody in order."""

    def __init__(self) -> None:
        self.awake: set[Member] = set()  # those that get a turn in the next tick
        self._due: list[Member] = []  # those that get one in this tick, in order
        self._running: Member | None = None

    def wake(self, member: Member) -> None:
        if self._running is not None and member.order > self._running.order:
            insort(self._due, member, key=by_order)
        else:
            self.awake.add(member)

    def wake_only(self, members: Iterable[Member]) -> None:
        self.awake = set(members)
        self._running = None

    def turns(self) -> Iterator[Member]:
        """One tick. A member falls asleep with its turn, unless it is woken again."""
        self._due = sorted(self.awake, key=by_order)
        self.awake = set()
        self._running = None
        # `wake` adds to the list, but only further on.
        for member in self._due:
            if member is not self._running:
                self._running = member
                yield member
        self._running = None
