"""Serving the receivers one after another, each by a short route, from one stock of reflectors."""

from collections.abc import Generator, Iterator

import numpy as np

from game.geometry.jit.records import Table
from game.optics.needs import ANY
from game.solver.search.kernels.tables import TRIAL, Space
from game.solver.search.search_problem import SearchProblem
from game.solver.sightlines.drafts import Draft, DraftBoard
from game.solver.sightlines.floor import Floor
from game.solver.sightlines.probes import Probes
from game.solver.sightlines.routes import Router
from game.solver.sightlines.services import beams_in_service
from game.solver.sightlines.signposts import Signposts
from game.solver.sightlines.stock import stock_of
from game.solver.sightlines.tables import Leg

# About the most that its probes and signposts take.
MOST_BYTES = 20_000_000

_FIRST_BREADTH = 500
_TRIES_AT_ONE_BREADTH = 2
_WORK_BETWEEN_SURVEYS = 300_000
_CHANCE_OF_STARTING_AFRESH = 0.5
_CHANCE_OF_ONE_LASER = 0.3
_CHANCE_OF_SPENDING_SPLITTERS = 0.2
_CHANCE_OF_LEAVING_FLAWS = 0.75
_MOST_FALSE_WAVES = 2

# What things cost, in rays.
_SETTING_UP = 10_000
_STARTING_A_LEG = 1_000
_FOLLOWING_A_RAY = 10


class Threader:
    """It needs a copy of the problem's space to itself, and counts its work there."""

    def __init__(self, problem: SearchProblem, space: Space, seed: int) -> None:
        self._space = space
        self._lead: Table | None = None
        self._start = problem.start
        self._rng = np.random.default_rng(seed)
        self._stock = stock_of(problem)
        floor = Floor(self._space.scene.rooms, self._rng)
        self._probes = Probes(self._space)
        self._signposts = Signposts(self._space, floor, self._probes, self._rng)
        self._router = Router(self._space, self._stock, floor, self._probes, self._signposts, self._rng)
        self._board = DraftBoard(problem, self._space, self._stock, self._rng)
        self._thriftiest: dict[bytes, Draft] = {}  # by what they serve
        self._most_served = 0
        self._next_survey = 0
        self._steps = self._search()
        self._space.status["work"] += _SETTING_UP

    def take_lead(self) -> Table | None:
        """A new arrangement that serves as much as any so far but is no answer, for another search to finish."""
        lead = self._lead
        self._lead = None
        return lead

    def run(self, until: int) -> bool:
        """Search until this much work is done in all. If it returns true, the trial is an answer."""
        status = self._space.status[0]
        while status.work < min(until, status.limit):
            answer = next(self._steps)
            if answer is not None:
                self._space.vectors[TRIAL] = answer
                return True
        return False

    def _search(self) -> Iterator[Table | None]:
        """Answers, with None after each step between them."""
        tries = 0
        while True:
            # The lowest set bit goes 1, 2, 1, 4, 1, 2, 1, 8, which mixes quick tries with ever more thorough ones.
            run = tries // _TRIES_AT_ONE_BREADTH + 1
            breadth = min(_FIRST_BREADTH * (run & -run), self._probes.most)
            tries += 1
            draft = self._choose_a_draft()
            yield None
            while draft is not None:
                drafts = yield from self._serve_one_more(draft, breadth)
                draft = drafts[0] if drafts else None
                if draft is not None:
                    self._keep(draft)
                if draft is not None and np.array_equal(draft.served, self._board.needs):
                    yield from self._finish(drafts)
                    break

    def _choose_a_draft(self) -> Draft | None:
        unfinished = [draft for draft in self._thriftiest.values() if (draft.served != self._board.needs).any()]
        if unfinished and self._rng.random() > _CHANCE_OF_STARTING_AFRESH:
            return unfinished[self._rng.integers(len(unfinished))]
        return self._board.blank(self._start)

    def _keep(self, draft: Draft) -> None:
        key = draft.served.tobytes()
        if key not in self._thriftiest or draft.used.bit_count() <= self._thriftiest[key].used.bit_count():
            self._thriftiest[key] = draft
        served = np.count_nonzero(draft.served)
        if served >= self._most_served:
            self._most_served = served
            self._lead, _ = self._board.finished(draft)

    def _finish(self, drafts: list[Draft]) -> Iterator[Table | None]:
        for draft in drafts:
            arrangement, wins = self._board.finished(draft)
            if wins:
                self._lead = None
                yield arrangement
                return
            yield None

    def _serve_one_more(self, draft: Draft, breadth: int) -> Generator[None, None, list[Draft]]:
        """Drafts that bring more light to one goal with the fewest reflectors, the steadiest first."""
        board = self._board
        laid_out = board.lay_out(draft)
        self._space.status["work"] += _STARTING_A_LEG
        if laid_out is None or np.array_equal(laid_out.served, board.needs):
            return [laid_out] if laid_out else []
        draft = laid_out
        if self._space.status[0].work >= self._next_survey:
            self._signposts.survey(self._stock.anchors)
            self._next_survey = self._space.status[0].work + _WORK_BETWEEN_SURVEYS
            yield None

        slot = int(self._rng.choice(np.flatnonzero(draft.served != board.needs)))
        goal = board.goals[slot]
        colors = int(goal.colors if goal.needs == ANY else goal.needs & ~draft.served[slot])
        beams, serving = self._light_to_use(draft, colors)
        leg = Leg(
            colors=colors,
            splitter_appeal=0.5 if self._rng.random() < _CHANCE_OF_SPENDING_SPLITTERS else 1e-4,
            serving=serving,
            to_receiver=self._signposts.to_receiver(self._space.scene.bodies[goal.body], colors),
            to_doorways=self._signposts.to_doorways,
            to_new_ground=self._signposts.to_new_ground,
        )
        picky = not self._may_mend_light(draft) or self._rng.random() > _CHANCE_OF_LEAVING_FLAWS
        false_waves = 0
        for routes in self._router.routes(beams, goal, leg, breadth, picky):
            rated = []
            for route in routes:
                extended = board.extended(draft, slot, route)
                rated.append((board.steadiness(extended), extended))
                yield None
            rated.sort(key=lambda pair: -pair[0])
            if sound := [extended for steadiness, extended in rated if steadiness]:
                return sound
            if routes:
                false_waves += 1
                board.lay_out(draft)
            yield None
            if false_waves > _MOST_FALSE_WAVES:
                break
        return []

    def _may_mend_light(self, draft: Draft) -> bool:
        """Whether a piece that has no job yet might later part colours or strengthen them."""
        passes = self._space.scene.bodies["passes"][self._space.pieces["body"]]
        rows = self._stock.reflectors["piece"]
        passes[rows[draft.used >> np.arange(len(rows)) & 1 != 0]] = 0
        return bool(passes.any())

    def _light_to_use(self, draft: Draft, colors: int) -> tuple[Table, Table]:
        """The beams from which a route may start, and those that serve a goal already."""
        rays = self._probes.real_light()
        slots = np.flatnonzero(draft.served)
        served = dict(zip(self._board.goals["body"][slots].tolist(), draft.served[slots].tolist(), strict=True))
        beams, sources = beams_in_service(self._probes, rays, served, self._rng)
        self._space.status["work"] += _FOLLOWING_A_RAY * len(rays)
        beams["used"] = draft.used
        serving = beams.compress(beams["serves"] != 0)
        lasers = np.unique(sources[beams["colors"] & colors != 0])
        # The nearest laser may be the only one that can reach another goal.
        if len(lasers) > 1 and self._rng.random() < _CHANCE_OF_ONE_LASER:
            beams = beams.compress(sources == self._rng.choice(lasers))
        return beams, serving
