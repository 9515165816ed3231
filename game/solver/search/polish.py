"""Turning an arrangement that happens to win into one that a person would write down."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.points import shortest_turn
from game.rules.time.metering import Meter
from game.solver.search.kernels.tables import PLACED, RAIL
from game.solver.search.search_problem import SearchProblem
from game.solver.search.windows import Stretch, least_window, window

_ROUND_ANGLES = (45, 15, 5, 1, 0.5, 0.1, 0.05, 0.01, 0.001, 0.0001)
_ROUND_LENGTHS = (1, 0.5, 0.1, 0.05, 0.01, 0.001, 0.0001)
_MOST_PASSES = 12
# As shares of a window: how far from its middle a value counts as centred, and how far it may stray to be round.
_CENTRED = 0.03
_LEEWAY = 0.12
_ALONG_THE_RAIL = 1e-3


class Polished(NamedTuple):
    arrangement: Table
    comfort: float  # the narrowest window, as a multiple of the least fair one


def polish(problem: SearchProblem, arrangement: Table, meter: Meter) -> Polished:
    """The fewest changes, centred and rounded."""
    polisher = _Polisher(problem, arrangement, meter)
    polisher.put_back_what_is_needless()
    polisher.centre()
    polisher.put_back_what_is_needless()
    polisher.round_off()
    return Polished(polisher.values, polisher.comfort())


def barely_changed(problem: SearchProblem, arrangement: Table, meter: Meter) -> Iterator[Table]:
    """Arrangements very near one that wins, but with fewer changes or digits. The tidiest comes first."""
    polisher = _Polisher(problem, arrangement, meter)
    polisher.put_back_what_is_needless()
    stepped = np.array([freedom.step > 0 for freedom in problem.freedoms], bool)
    for values in (polisher.values, arrangement):
        for decimals in (1, 3):
            yield np.where((values == problem.start) | stepped, values, values.round(decimals))


class _Polisher:
    """`values` wins throughout."""

    def __init__(self, problem: SearchProblem, values: Table, meter: Meter) -> None:
        self.values = values.copy()
        self._problem = problem
        self._meter = meter
        self._owners = np.array([freedom.piece for freedom in problem.freedoms])
        self._windows: dict[int, Stretch] = {}  # those that have been measured with the values as they are

    def put_back_what_is_needless(self) -> None:
        start = self._problem.start
        for index in np.unique(self._owners[self.values != start]):
            self._adopt(np.where(self._owners == index, start, self.values))
        for at in self._changed():
            if self._adopt(self._with(at, start[at])):
                continue
            turn = (self.values[at] - start[at]) % 360
            freedom = self._problem.freedoms[at]
            if freedom.turns and freedom.wraps and 90 < turn < 270:
                # Most pieces are the same after half a turn.
                self._adopt(self._with(at, self.values[at] + 180))

    def centre(self) -> None:
        """Centring one value moves the others' windows, so it takes several passes."""
        for _ in range(_MOST_PASSES):
            settled = True
            for at in self._changed():
                stretch = self._window(at)
                # The middle of an even number of steps lies between two, and either will do.
                leeway = max(_CENTRED * stretch.width, 0.75 * self._problem.freedoms[at].step)
                off_centre = abs(self.values[at] - stretch.middle) > leeway
                if off_centre and self._adopt(self._with(at, stretch.middle)):
                    settled = False
            if settled:
                return

    def round_off(self) -> None:
        for at in self._changed_freely():
            stretch = self._window(at)
            steps = _ROUND_ANGLES if self._problem.freedoms[at].turns else _ROUND_LENGTHS
            for step in steps:
                value = self._rounded(at, stretch.middle, step)
                near = abs(shortest_turn(value - stretch.middle)) <= _LEEWAY * stretch.width
                if near and self._adopt(self._with(at, value)):
                    break

    def comfort(self) -> float:
        freedoms = self._problem.freedoms
        return min(
            (self._window(at).width / least_window(freedoms[at]) for at in self._changed_freely()), default=math.inf
        )

    def _rounded(self, at: int, value: float, step: float) -> float:
        freedom = self._problem.freedoms[at]
        if freedom.kind != RAIL:
            return round(round(value / step) * step, 6)
        # On a rail, it is the coordinate that changes most which is made round.
        piece = self._problem.puzzle.pieces[freedom.piece]
        heading = np.subtract(piece.rail_point(value + _ALONG_THE_RAIL), piece.rail_point(value - _ALONG_THE_RAIL))
        axis = int(np.abs(heading).argmax())
        slope = heading[axis] / max(float(np.hypot(*heading)), 1e-12)
        coordinate = piece.rail_point(value)[axis]
        along = value + (round(coordinate / step) * step - coordinate) / (slope or 1)
        return float(min(max(along, freedom.low), freedom.high))

    def _changed(self) -> list[int]:
        """The values that differ from the start, of the pieces that are in the room."""
        freedoms = self._problem.freedoms
        stowed = {
            freedom.piece for at, freedom in enumerate(freedoms) if freedom.kind == PLACED and not self.values[at]
        }
        differing = np.flatnonzero(self.values != self._problem.start).tolist()
        return [at for at in differing if freedoms[at].kind != PLACED and freedoms[at].piece not in stowed]

    def _changed_freely(self) -> list[int]:
        """Those without steps. A step is as round and as comfortable as its puzzle allows."""
        return [at for at in self._changed() if not self._problem.freedoms[at].step]

    def _window(self, at: int) -> Stretch:
        def wins(value: float) -> bool:
            return self._problem.is_answer(self._with(at, value), self._meter)

        if at not in self._windows:
            self._windows[at] = window(self._problem.freedoms[at], float(self.values[at]), wins)
        return self._windows[at]

    def _with(self, at: int, value: float) -> Table:
        values = self.values.copy()
        values[at] = self._problem.freedoms[at].snapped(value)
        return values

    def _adopt(self, values: Table) -> bool:
        if not self._problem.is_answer(values, self._meter):
            return False
        self.values = values
        self._windows = {}
        return True
