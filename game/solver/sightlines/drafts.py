"""Arrangements in the making, from which the reflectors that have no job yet are left out."""

from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.geometry.pose import Pose
from game.optics.needs import ANY
from game.solver.search.kernels.sampling import judge
from game.solver.search.kernels.tables import PLACED, POSED, Space
from game.solver.search.search_problem import SearchProblem
from game.solver.sightlines.routes import Route
from game.solver.sightlines.tables import Stock

# By which a draft is shaken, in units of length or tens of degrees.
_SHAKES = np.geomspace(0.001, 0.1, 12)
_PLACES_TO_PARK = 24

# What things cost, in rays.
_JUDGING = 400
_WRITING_A_POSE = 180


class Draft(NamedTuple):
    arrangement: Table
    used: int  # a bit for each reflector that has a job
    served: Table  # for each goal, what of its needs arrives


def scattered(space: Space, arrangement: Table, row: int, count: int, rng: np.random.Generator) -> Table:
    """Copies of an arrangement, in which one piece has random poses."""
    piece = space.pieces[row]
    variables = space.variables[piece.first : piece.last]
    copies = np.tile(arrangement, (count, 1))
    copies[:, piece.first : piece.last] = rng.uniform(variables["low"], variables["high"], (count, len(variables)))
    return copies


class DraftBoard:
    """Tries drafts out in a space of its own, with the judge that the rest of the search uses."""

    def __init__(self, problem: SearchProblem, space: Space, stock: Stock, rng: np.random.Generator) -> None:
        self._problem = problem
        self._space = space
        self._stock = stock
        self._rng = rng
        self.goals = space.goals.copy()
        self.needs = self.goals["needs"] * self.goals["wanted"]
        self._rows = stock.reflectors["piece"]
        self._all_used = (1 << len(self._rows)) - 1
        self._at_start = space.pieces.take(self._rows)
        self._is_placing = space.variables["kind"] == PLACED

    def begin(self, arrangement: Table, used: int) -> Draft | None:
        """A draft in which only these reflectors have a job, unless it does not fit."""
        return self.lay_out(Draft(arrangement, used, np.zeros_like(self.needs)))

    def lay_out(self, draft: Draft) -> Draft | None:
        """Pose a draft in the space and see what it serves. None if it does not fit."""
        # What does not fit is not traced.
        self._space.status["rays"] = NOTHING
        self._judge(draft.arrangement[None], draft.used, self._goals_for(self.needs))
        if self._space.status[0].rays == NOTHING:
            return None
        return draft._replace(served=self.needs & ~self._space.goals["missing"])

    def extended(self, draft: Draft, slot: int, route: Route) -> Draft:
        """With a route to one goal added."""
        problem = self._problem
        arrangement = draft.arrangement.copy()
        used = draft.used
        for turn in route.turns:
            piece = self._space.pieces[self._rows[turn.reflector]]
            pose = Pose(float(turn.x), float(turn.y), float(turn.angle) % 360, float(piece.size))
            for at in range(piece.first, piece.last):
                arrangement[at] = problem.freedoms[at].read(problem.puzzle, pose)
            used |= 1 << int(turn.reflector)
        self._space.status["work"] += _WRITING_A_POSE * len(route.turns)
        served = draft.served.copy()
        served[slot] |= ANY if self.needs[slot] == ANY else route.colors & self.needs[slot]
        return Draft(arrangement, used, served)

    def steadiness(self, draft: Draft) -> int:
        """0 unless it fits and serves what it claims to. The harder it can be shaken, the more."""
        goals = self._goals_for(draft.served)
        if not self._judge(draft.arrangement[None], draft.used, goals)[0]:
            return 0
        variables = self._space.variables
        noise = self._rng.uniform(-1, 1, (len(_SHAKES), len(variables))) * variables["scale"] * _SHAKES[:, None]
        return 1 + int(self._judge(draft.arrangement + noise, draft.used, goals).sum())

    def finished(self, draft: Draft) -> tuple[Table, bool]:
        """The arrangement with the idle reflectors out of the light's way, and whether that is an answer."""
        wins = self._judge(draft.arrangement[None], draft.used, self.goals)[0]
        goals = self.goals if wins else self._goals_for(draft.served)
        arrangement = draft.arrangement
        used = draft.used
        if not self._judge(arrangement[None], self._all_used, goals)[0]:
            for number, row in enumerate(self._rows.tolist()):
                if not used >> number & 1:
                    used |= 1 << number
                    arrangement = self._parked(arrangement, row, used, goals)
        return arrangement, bool(self._judge(arrangement[None], self._all_used, self.goals)[0])

    def _parked(self, arrangement: Table, row: int, used: int, goals: Table) -> Table:
        """With one piece where it was if that does no harm, or else in the tray or anywhere."""
        if self._judge(arrangement[None], used, goals)[0]:
            return arrangement
        options = scattered(self._space, arrangement, row, _PLACES_TO_PARK, self._rng)
        placed_at = self._space.pieces[row].placed_at
        if placed_at != NOTHING:
            options[:, placed_at] = 0
        return np.asarray(options[self._judge(options, used, goals).argmax()])

    def _goals_for(self, served: Table) -> Table:
        """Goals that ask for this much, and mind no other light. A later route may take that away."""
        goals = self.goals.copy()
        goals["wanted"] = served != 0
        goals["needs"] = served
        goals["colors"] &= np.where(served == ANY, goals["colors"], served)
        return goals

    def _judge(self, arrangements: Table, used: int, goals: Table) -> Table:
        space = self._space
        is_used = used >> np.arange(len(self._rows)) & 1
        # An idle reflector is lifted out of the room and its socket, even if it has no tray to go to.
        space.pieces["placed"][self._rows] = self._at_start["placed"] & is_used
        space.pieces["socket_at"][self._rows] = np.where(is_used, self._at_start["socket_at"], NOTHING)
        is_idle = np.zeros(len(space.pieces), bool)
        is_idle[self._rows] = is_used == 0
        arrangements = np.where(self._is_placing & is_idle[space.variables["piece"]], 0.0, arrangements)
        # No value equals NaN, so every piece is placed afresh.
        space.vectors[POSED] = np.nan
        space.goals[:] = goals
        space.status["work"] += _JUDGING
        verdicts = np.zeros(len(arrangements), np.bool_)
        judge(space, arrangements, verdicts, int(space.status[0].limit))
        return verdicts
