"""What the planless player sees while it sweeps: the room with its machinery standing still."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.geometry.jit.compiling import with_fixed_types
from game.geometry.jit.records import Table
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.depth.steady_light import with_steady_lasers
from game.solver.depth.sweeping import sweep
from game.solver.search.freedoms import Freedom
from game.solver.search.kernels.tables import PLACED, SOCKET, TRIAL, X, Y
from game.solver.search.search_problem import CALLING_A_KERNEL, LONGEST_ROUND, SearchProblem
from game.solver.search.wants import lit, winning_light

_GLANCES = 40
_MOST_GLANCES = 160
_sweep = with_fixed_types(sweep)


class Grip(NamedTuple):
    """A way to sweep a piece: which of the freedoms change, and how many poses get a glance."""

    first: int
    last: int
    glances: int


class PlayerView:
    def __init__(self, simulator: Simulator, moment: Moment) -> None:
        self._meter = simulator.meter
        puzzle = simulator.puzzle
        wants = {index: lit(reaction) for index, reaction in simulator.reactions.items()} | winning_light(simulator)
        self.problem = SearchProblem(simulator, with_steady_lasers(simulator, moment), puzzle.movable, wants)
        self.grips = list(_grips_for(self.problem.freedoms))
        self._goals = self.problem.space.goals
        self._slots = {index: slot for slot, index in enumerate(simulator.receivers)}
        rings = [index for index, body in enumerate(puzzle.bodies) if body.material.portal and puzzle.chambers]
        self._rings = np.array(rings, np.int64)

    @property
    def arrangement(self) -> Table:
        trial: Table = self.problem.space.vectors[TRIAL]
        return trial

    def heed(self, receivers: list[int]) -> None:
        """Only these count in how the light looks."""
        self._goals["wanted"] = 0
        self._goals["wanted"][[self._slots[index] for index in receivers]] = 1

    def sweep(self, grip: Grip, seed: int) -> float:
        """Change the arrangement, and say how bad it now looks. 0 means that all that is heeded has its light."""
        before = self.problem.work
        self.problem.space.status["limit"] = before + LONGEST_ROUND
        look = _sweep(self.problem.space, self._rings, *grip, seed)
        charge(self._meter, CALLING_A_KERNEL + self.problem.work - before)
        return look


def _grips_for(freedoms: list[Freedom]) -> Iterator[Grip]:
    """A drag sets x and y together. A piece that goes from socket to socket is clicked round in each."""
    for at, freedom in enumerate(freedoms):
        following = freedoms[at + 1 : at + 2]
        clicks = [each for each in following if each.piece == freedom.piece and each.turns and each.step]
        if freedom.kind == X:
            yield Grip(at, at + 2, _GLANCES)
        elif freedom.kind == SOCKET:
            yield Grip(at, at + 1 + len(clicks), _glances_for([freedom, *clicks]))
        elif freedom.kind not in (Y, PLACED):
            yield Grip(at, at + 1, _glances_for([freedom]))


def _glances_for(freedoms: list[Freedom]) -> int:
    choices = math.prod(_GLANCES if freedom.steps is None else len(freedom.steps) for freedom in freedoms)
    return min(choices, _MOST_GLANCES)
