"""Noticing that a room which is left alone has come back to a state that it was in."""

from typing import NamedTuple

from game.rules.machinery.machinery import Machinery
from game.rules.machinery.mechanism import Mechanism, State


class _Mark(NamedTuple):
    tick: int
    states: tuple[State, ...]


class CycleFinder:
    """Marks the states after 1, 2, 4, 8... ticks, and watches for any of those to come again.

    A digest of the states follows the mechanisms that change, so the idle ones cost nothing.
    Poses and light need no watching: after a tick they follow from the states.
    """

    def __init__(self, machinery: Machinery) -> None:
        self._machinery = machinery
        self._ticks = 0
        self._next_mark = 1
        self._marks: dict[tuple[int, float], _Mark] = {}
        self._digest = 0
        self._shares: dict[Mechanism, int] = {}

    def cycle_length(self, hold: float = 0.0) -> int:
        """Call it after every tick. It is 0 until the machinery and the hold are both as they were at a mark."""
        self._ticks += 1
        if self._ticks == 1:
            self._follow(self._machinery.mechanisms)
        else:
            self._follow(self._machinery.just_changed)
        key = (self._digest, hold)
        mark = self._marks.get(key)
        if mark and mark.states == self._machinery.states:
            return self._ticks - mark.tick
        if self._ticks == self._next_mark:
            self._marks[key] = _Mark(self._ticks, self._machinery.states)
            self._next_mark *= 2
        return 0

    def _follow(self, mechanisms: list[Mechanism]) -> None:
        for mechanism in mechanisms:
            share = hash((mechanism.index, mechanism.state))
            self._digest += share - self._shares.get(mechanism, 0)
            self._shares[mechanism] = share
