"""Noticing that a room which is left alone has come back to a state that it was in."""

from typing import NamedTuple

from game.rules.machinery.machinery import Machinery
from game.rules.machinery.mechanism import Mechanism, State


class _Mark(NamedTuple):
    tick: int
    hold: float
    differences: dict[Mechanism, State]


class CycleFinder:
    """Marks the states after 1, 2, 4, 8... ticks, and watches for any of those to come again.

    It follows only the mechanisms that change, and by a digest, so idle ones cost nothing.
    Poses and light need no watching: after a tick they follow from the states.
    """

    def __init__(self, machinery: Machinery) -> None:
        self._machinery = machinery
        self._ticks = 0
        self._first: dict[Mechanism, State] = {}
        self._hashes: dict[Mechanism, int] = {}  # of those that have changed
        self._digest = 0
        self._marks: dict[int, _Mark] = {}
        self._next_mark = 1

    def cycle_length(self, hold: float = 0.0) -> int:
        """Call it after every tick. It is 0 until the machinery and the hold are both as they were at a mark."""
        machinery = self._machinery
        self._ticks += 1
        if self._ticks == 1:
            self._first = dict(zip(machinery.mechanisms, machinery.states, strict=True))
        hashes = self._hashes
        for mechanism in machinery.just_changed:
            before = hashes.get(mechanism) or hash((mechanism.index, self._first[mechanism]))
            now = hash((mechanism.index, mechanism.state))
            hashes[mechanism] = now
            self._digest += now - before
        mark = self._marks.get(self._digest)
        if mark and mark.hold == hold and mark.differences == self._differences():
            return self._ticks - mark.tick
        if self._ticks == self._next_mark:
            self._marks[self._digest] = _Mark(self._ticks, hold, self._differences())
            self._next_mark *= 2
        return 0

    def _differences(self) -> dict[Mechanism, State]:
        """From the states after the first tick."""
        return {mechanism: mechanism.state for mechanism in self._hashes if mechanism.state != self._first[mechanism]}
