"""Serving the receivers one after another, each by a short route, from one stock of reflectors."""

from collections.abc import Generator, Iterator

import numpy as np

from game.geometry.jit.records import Table
from game.optics.needs import ANY
from game.solver.search.kernels.tables import TRIAL, Space
from game.solver.search.search_problem import SearchProblem
from game.solver.sightlines.drafts import Draft, DraftBoard
from game.solver.sightlines.floor import Floor
from game.solver.sightlines.openings import Openings
from game.solver.sightlines.probes import Probes
from game.solver.sightlines.routes import Route, Router
from game.solver.sightlines.services import beams_in_service
from game.solver.sightlines.signposts import Signposts
from game.solver.sightlines.stock import stock_of
from game.solver.sightlines.tables import Leg

# About what its probes and signposts take.
TABLE_BYTES = 8_000_000

_FIRST_BREADTH = 500
_TRIES_AT_ONE_BREADTH = 2
_WORK_BETWEEN_SURVEYS = 300_000
_CHANCE_OF_ONE_LASER = 0.3
_CHANCE_OF_SPENDING_SPLITTERS = 0.2
_CHANCE_OF_LEAVING_FLAWS = 0.75
_MOST_FALSE_WAVES = 2

# What things cost, in rays.
_SETTING_UP = 20_000
_STARTING_A_LEG = 6_000
_FOLLOWING_A_RAY = 10


class Threader:
    """It needs a copy of the problem's space to itself, and counts its work there."""

    def __init__(self, problem: SearchProblem, space: Space, seed: int) -> None:
        self._space = space
        self._lead: Table | None = None
        self._rng = np.random.default_rng(seed)
        self._stock = stock_of(problem)
        floor = Floor(space.scene.rooms, self._rng)
        self._probes = Probes(space)
        self._signposts = Signposts(space, floor, self._probes, self._rng)
        self._router = Router(space, self._stock, floor, self._probes, self._signposts, self._rng)
        self._board = DraftBoard(problem, space, self._stock, self._rng)
        self._openings = Openings(space, self._stock, self._board, self._rng)
        self._most_served = 0
        self._next_survey = 0
        self._steps = self._search()
        self._space.status["work"] += _SETTING_UP

    def take_lead(self) -> Table | None:
        """A new arrangement that is well on its way to an answer, for another search to finish."""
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
            draft = self._openings.choose()
            yield None
            if draft is not None:
                yield from self._go_on_from(draft, breadth)

    def _go_on_from(self, draft: Draft, breadth: int) -> Iterator[Table | None]:
        """Serve one goal after another, until all are served or one cannot be."""
        while drafts := (yield from self._serve_one_more(draft, breadth)):
            draft = drafts[0]
            if np.array_equal(draft.served, self._board.needs):
                yield from self._finish(drafts)
                return
            self._openings.remember(draft)
            served = int(np.count_nonzero(draft.served))
            if served >= self._most_served:
                self._most_served = served
                self._lead, _ = self._board.finished(draft)

    def _finish(self, drafts: list[Draft]) -> Iterator[Table | None]:
        """All the light that is needed arrives, but other light may still spoil these."""
        for draft in drafts:
            arrangement, wins = self._board.finished(draft)
            if wins:
                yield arrangement
                return
            self._lead = arrangement
            yield None

    def _serve_one_more(self, draft: Draft, breadth: int) -> Generator[None, None, list[Draft]]:
        """Drafts that bring more light to one goal with the fewest reflectors, the best first."""
        board = self._board
        status = self._space.status[0]
        status.work += _STARTING_A_LEG
        laid_out = board.lay_out(draft)
        if laid_out is None:
            return []
        draft = laid_out
        unserved = np.flatnonzero(draft.served != board.needs)
        if not len(unserved):
            return [draft]
        if status.work >= self._next_survey:
            self._signposts.survey(self._stock.anchors)
            self._next_survey = status.work + _WORK_BETWEEN_SURVEYS
            yield None

        slot = int(self._rng.choice(unserved))
        false_waves = 0
        for routes in self._routes_to(slot, draft, breadth):
            if routes:
                if sound := (yield from self._rank(draft, slot, routes)):
                    return sound
                # They cross their own reflectors, say, or use an effect that is shunned.
                false_waves += 1
                if false_waves > _MOST_FALSE_WAVES:
                    break
                board.lay_out(draft)
            yield None
        return []

    def _routes_to(self, slot: int, draft: Draft, breadth: int) -> Iterator[list[Route]]:
        goal = self._board.goals[slot]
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
        return self._router.routes(beams, goal, leg, breadth, picky)

    def _rank(self, draft: Draft, slot: int, routes: list[Route]) -> Generator[None, None, list[Draft]]:
        """The draft with each route that really works. Those that serve most come first, and then the steadiest."""
        rated = []
        for route in routes:
            extended = self._board.extended(draft, slot, route)
            steadiness = self._board.steadiness(extended)
            # On its way, a route may serve other goals too.
            if steadiness and (laid_out := self._board.lay_out(extended)):
                rated.append(((np.count_nonzero(laid_out.served), steadiness), laid_out))
            yield None
        return [each for _, each in sorted(rated, key=lambda pair: pair[0], reverse=True)]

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
