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

    It keeps only how they differ from the first, with a digest of that, so idle mechanisms cost nothing.
    Poses and light need no watching: after a tick they follow from the states.
    """

    def __init__(self, machinery: Machinery) -> None:
        self._machinery = machinery
        self._ticks = 0
        self._first: dict[Mechanism, State] = {}
        self._differences: dict[Mechanism, State] = {}
        self._digest = 0
        self._marks: dict[int, _Mark] = {}
        self._next_mark = 1

    def cycle_length(self, hold: float = 0.0) -> int:
        """Call it after every tick. It is 0 until the machinery and the hold are both as they were at a mark."""
        machinery = self._machinery
        self._ticks += 1
        if self._ticks == 1:
            self._first = dict(zip(machinery.mechanisms, machinery.states, strict=True))
        for mechanism in machinery.just_changed:
            self._follow(mechanism)
        mark = self._marks.get(self._digest)
        if mark and mark.hold == hold and mark.differences == self._differences:
            return self._ticks - mark.tick
        if self._ticks == self._next_mark:
            self._marks[self._digest] = _Mark(self._ticks, hold, dict(self._differences))
            self._next_mark *= 2
        return 0

    def _follow(self, mechanism: Mechanism) -> None:
        first = self._first[mechanism]
        before = self._differences.pop(mechanism, first)
        now = mechanism.state
        self._digest += hash((mechanism.index, now)) - hash((mechanism.index, before))
        if now != first:
            self._differences[mechanism] = now
