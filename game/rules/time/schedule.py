"""Whose turn it is within a tick."""

import heapq
from collections.abc import Iterable, Iterator
from typing import Any, Generic, Protocol, TypeVar


class Ordered(Protocol):
    @property
    def order(self) -> tuple[Any, ...]: ...


Member = TypeVar("Member", bound=Ordered)


class Schedule(Generic[Member]):
    """Gives turns only to those that are awake, with the same outcome as giving one to everybody in order."""

    def __init__(self) -> None:
        self.awake: set[Member] = set()  # those that get a turn in the next tick
        self._due: list[tuple[tuple[Any, ...], Member]] = []  # a heap of those that still get one in this tick
        self._running: Member | None = None

    def wake(self, member: Member) -> None:
        if self._running is not None and member.order > self._running.order:
            heapq.heappush(self._due, (member.order, member))
        else:
            self.awake.add(member)

    def wake_only(self, members: Iterable[Member]) -> None:
        self.awake = set(members)
        self._running = None

    def turns(self) -> Iterator[Member]:
        """One tick. A member falls asleep with its turn, unless it is woken again."""
        self._due = [(member.order, member) for member in self.awake]
        heapq.heapify(self._due)
        self.wake_only(())
        while self._due:
            _, member = heapq.heappop(self._due)
            if member is not self._running:
                self._running = member
                yield member
        self._running = None
