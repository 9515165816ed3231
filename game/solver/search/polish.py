"""Turning an arrangement that happens to win into one that a person would write down."""

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.points import shortest_turn
from game.solver.search.kernels.tables import ANGLE, PLACED, RAIL
from game.solver.search.search_problem import SearchProblem
from game.solver.search.windows import least_window, window

_ROUND_ANGLES = (45, 15, 5, 1, 0.5, 0.1, 0.05, 0.01, 0.001, 0.0001)
_ROUND_LENGTHS = (1, 0.5, 0.1, 0.05, 0.01, 0.001, 0.0001)
_MOST_PASSES = 12
# How far from the middle a value may stray to be round, as a share of its window.
_LEEWAY = 0.12


def polish(question: SearchProblem, arrangement: Table) -> tuple[Table, float]:
    """The fewest changes, centred and rounded; and the narrowest window, as a multiple of the least fair one."""
    best = _Candidate(question, arrangement)
    best.put_back_what_is_needless()
    best.centre()
    best.put_back_what_is_needless()
    best.round_off()
    return best.values, best.comfort()


class _Candidate:
    def __init__(self, question: SearchProblem, values: Table) -> None:
        self._question, self.values = question, values.copy()
        self._owners = np.array([freedom.piece for freedom in question.freedoms])

    def put_back_what_is_needless(self) -> None:
        start = self._question.start
        for index in self._question.free:
            self._adopt(np.where(self._owners == index, start, self.values))
        for at in self._changed():
            freedom, turn = self._question.freedoms[at], (self.values[at] - start[at]) % 360
            if not self._adopt(self._with(at, start[at])) and freedom.wraps and 90 < turn < 270:
                # Most pieces are the same after half a turn.
                self._adopt(self._with(at, self.values[at] + 180))

    def centre(self) -> None:
        """Centring one value moves the others' windows, so it takes several passes."""
        for _ in range(_MOST_PASSES):
            settled = True
            for at in self._changed():
                low, high = self._window(at)
                off_centre = abs(self.values[at] - (low + high) / 2) > 0.03 * (high - low)
                if off_centre and self._adopt(self._with(at, (low + high) / 2)):
                    settled = False
            if settled:
                return

    def round_off(self) -> None:
        for at in self._changed():
            freedom, (low, high) = self._question.freedoms[at], self._window(at)
            middle = (low + high) / 2
            for step in _ROUND_ANGLES if freedom.kind == ANGLE else _ROUND_LENGTHS:
                value = self._rounded(at, middle, step)
                near = abs(shortest_turn(value - middle)) <= _LEEWAY * (high - low)
                if near and self._adopt(self._with(at, value)):
                    break

    def comfort(self) -> float:
        windows = ((at, *self._window(at)) for at in self._changed())
        return min(((high - low) / least_window(self._question.freedoms[at]) for at, low, high in windows), default=99)

    def _rounded(self, at: int, value: float, step: float) -> float:
        """On a rail, it is the coordinate that changes most which is made round."""
        freedom = self._question.freedoms[at]
        if freedom.kind != RAIL:
            return round(round(value / step) * step, 6)
        piece = self._question.puzzle.pieces[freedom.piece]
        before, here, after = (np.array(piece.rail_point(value + by)) for by in (-1e-3, 0, 1e-3))
        axis = np.abs(after - before).argmax()
        slope = (after - before)[axis] / max(float(np.hypot(*(after - before))), 1e-12)
        along = value + (round(here[axis] / step) * step - here[axis]) / (slope or 1)
        return float(min(max(along, freedom.low), freedom.high))

    def _changed(self) -> list[int]:
        question = self._question
        stowed = {f.piece for at, f in enumerate(question.freedoms) if f.kind == PLACED and not self.values[at]}
        return [
            at
            for at, freedom in enumerate(question.freedoms)
            if freedom.kind != PLACED and freedom.piece not in stowed and self.values[at] != question.start[at]
        ]

    def _window(self, at: int) -> tuple[float, float]:
        def wins(value: float) -> bool:
            return bool(self._question.wins(self._with(at, value)[None])[0])

        return window(self._question.freedoms[at], float(self.values[at]), wins, precision=0.03)

    def _with(self, at: int, value: float) -> Table:
        values = self.values.copy()
        values[at] = value
        return values

    def _adopt(self, values: Table) -> bool:
        if wins := bool(self._question.wins(values[None])[0]):
            self.values = values
        return wins
