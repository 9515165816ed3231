"""Finding routes from the light that there is to one receiver, those with the fewest reflectors first."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.needs import ANY
from game.solver.search.kernels.tables import Space
from game.solver.sightlines.floor import Floor
from game.solver.sightlines.probes import Probes
from game.solver.sightlines.signposts import Signposts
from game.solver.sightlines.tables import TURN, Leg, Stock
from game.solver.sightlines.turning import make_turns

_MOST_ROUTES = 10
_PIONEERS_A_WAVE = 12
# How much less a beam appeals in a cell, for each point by which its price is above the least that reached there.
_FADING = 0.6
# How much more a cell appeals if it sees the receiver, or if an anchored piece can stand there.
_APPEAL_OF_A_VIEW = 10
_APPEAL_OF_AN_ANCHOR = 10
_MOST_IDLE_WAVES = 3
_UNLIT = 1000
_APPEAL_BY_EXCESS = _FADING ** np.arange(_UNLIT)

# What things cost, in rays.
_A_WAVE = 4_000
_WEIGHING_A_CELL = 0.05
_WEIGHING_A_SPOT = 0.18
_MAKING_A_TURN = 4
_MARKING_A_PLACE = 60
_LISTING_A_ROUTE = 200


class Route(NamedTuple):
    turns: list[Row]
    colors: int  # of the light that arrives


class _Wave(NamedTuple):
    """Turns in some beams, which all come of as many reflectors."""

    beams: Table
    turns: Table


class Router:
    """Light spreads in waves, one reflector at a time, and each wave turns mostly where light is new."""

    def __init__(
        self, space: Space, stock: Stock, floor: Floor, probes: Probes, signposts: Signposts, rng: np.random.Generator
    ) -> None:
        self._signposts = signposts
        self._space = space
        self._stock = stock
        self._floor = floor
        self._probes = probes
        self._rng = rng
        self._footing = _footing(stock, floor)
        space.status["work"] += _MARKING_A_PLACE * (len(stock.reflectors) + len(stock.anchors))
        # Cells in which pieces seldom fit, such as those of a pit, come to appeal less.
        self._tried = np.ones(floor.size)
        self._fitted = np.ones(floor.size)

    def routes(self, beams: Table, goal: Row, leg: Leg, breadth: int, picky: bool) -> Iterator[list[Route]]:
        """The best routes of each wave of `breadth` turns. If `picky`, only light that is just right may arrive."""
        waves: list[_Wave] = []
        # Light that is just right is news even where other light has been, so each cell has two prices.
        least_prices = np.full(2 * self._floor.size, _UNLIT)
        views = np.where(leg.to_receiver["length"][:, 0] > 0, _APPEAL_OF_A_VIEW, 1)
        idle_waves = 0
        while idle_waves < _MOST_IDLE_WAVES:
            beams = beams.compress(self._can_be_turned(beams, leg))
            appeal = self._footing * views * self._fitted / self._tried
            total_before = least_prices.sum()
            turns = self._choose_spots(beams, _is_just_right(beams, goal), least_prices, appeal, breadth)
            idle_waves = idle_waves + 1 if least_prices.sum() == total_before else 0
            turns = self._complete(turns, beams, leg)
            if not len(turns):
                return
            waves.append(_Wave(beams, turns))
            rays, beams = self._light_from(waves[-1])
            arrives = self._probes.arrivals(rays, goal.body) <= beams["length"]
            arrives &= (beams["colors"] & leg.colors != 0) & (beams["length"] > 0)
            if picky:
                arrives &= _is_just_right(beams, goal)
            yield self._best_routes(beams.compress(arrives), waves)

    def _can_be_turned(self, beams: Table, leg: Leg) -> Table:
        reflectors = self._stock.reflectors
        unused = ~beams["used"]
        can = np.zeros(len(beams), bool)
        for reflects, passes in set(zip(reflectors["reflects"].tolist(), reflectors["passes"].tolist(), strict=True)):
            alike = np.flatnonzero((reflectors["reflects"] == reflects) & (reflectors["passes"] == passes))
            is_left = unused & np.sum(1 << alike) != 0
            can |= is_left & (beams["colors"] & leg.colors & reflects != 0) & (beams["serves"] & ~passes == 0)
        return can

    def _choose_spots(self, beams: Table, just_right: Table, least_prices: Table, appeal: Table, count: int) -> Table:
        """Turns that have only their spots. Cells are chosen by their appeal, however many beams cross them."""
        spots = self._floor.spots_on(beams)
        self._space.status["work"] += int(
            _A_WAVE + _WEIGHING_A_CELL * self._floor.size + _WEIGHING_A_SPOT * len(spots.cells)
        )
        keys = 2 * spots.cells + just_right[spots.lines]
        prices = beams["price"][spots.lines]
        np.minimum.at(least_prices, keys, prices)
        thrift = _APPEAL_BY_EXCESS[prices - least_prices[keys]]
        shares = thrift * np.minimum(beams["aperture"], 1.0)[spots.lines]
        crowds = np.bincount(keys, shares)
        totals = np.cumsum(appeal[spots.cells] * thrift * shares / crowds[keys])
        if not len(totals) or not totals[-1]:
            return np.zeros(0, TURN)
        chosen = totals.searchsorted((np.arange(count) + self._rng.random()) / count * totals[-1])
        popularity = np.bincount(spots.lines[chosen], minlength=len(beams))
        self._signposts.note_pioneers(beams.take(np.argsort(-popularity, kind="stable")[:_PIONEERS_A_WAVE]))
        turns = np.zeros(count, TURN)
        turns["beam"] = spots.lines[chosen]
        turns["cell"] = spots.cells[chosen]
        turns["along"] = spots.along[chosen] + self._floor.side * self._rng.uniform(-0.5, 0.5, count)
        return turns

    def _complete(self, turns: Table, beams: Table, leg: Leg) -> Table:
        """Those of the turns for which a reflector is found."""
        make_turns(self._space, self._stock, leg, beams, turns, int(self._rng.integers(2**31)))
        self._space.status["work"] += int(_MAKING_A_TURN * len(turns))
        made = turns.compress(turns["reflector"] != NOTHING)
        self._tried += np.bincount(turns["cell"], minlength=self._floor.size)
        self._fitted += np.bincount(made["cell"], minlength=self._floor.size)
        return made

    def _light_from(self, wave: _Wave) -> tuple[Table, Table]:
        turns = wave.turns
        before = wave.beams.take(turns["beam"])
        rays = self._probes.cast(turns["x0"], turns["y0"], turns["dx"], turns["dy"], before["room"], turns["colors"])
        halved = self._stock.reflectors["passes"][turns["reflector"]] & turns["colors"] != 0
        source = rays["source"]
        beams = self._probes.usable_beams(rays)
        beams["turn"] = source
        beams["used"] = (before["used"] | 1 << turns["reflector"])[source]
        beams["price"] = (before["price"] + self._stock.reflectors["price"][turns["reflector"]])[source]
        beams["aperture"] = turns["aperture"][source]
        beams["intensity"] *= (before["intensity"] / (1 + halved))[source]
        beams["intensified"] |= before["intensified"][source]
        return rays, beams

    def _best_routes(self, arriving: Table, waves: list[_Wave]) -> list[Route]:
        ratings = arriving["aperture"] * self._rng.uniform(0.5, 1, len(arriving))
        routes = []
        for last in arriving.take(np.argsort(-ratings, kind="stable")[:_MOST_ROUTES]):
            turns = []
            beam = last
            for wave in reversed(waves):
                turns.append(wave.turns[beam.turn])
                beam = wave.beams[turns[-1].beam]
            routes.append(Route(turns[::-1], int(last.colors)))
        self._space.status["work"] += _LISTING_A_ROUTE * len(routes)
        return routes


def _is_just_right(beams: Table, goal: Row) -> Table:
    unwanted = 0 if goal.needs == ANY else goal.colors & ~goal.needs
    is_strong = (beams["intensity"] >= goal.least) & (beams["intensified"] >= goal.intensified)
    return np.asarray(is_strong & (beams["colors"] & unwanted == 0))


def _footing(stock: Stock, floor: Floor) -> Table:
    """How much each cell appeals for the reflectors that may stand in it."""
    footing = np.zeros(floor.size)
    for each in stock.reflectors:
        if each.first_anchor == each.last_anchor:
            footing[floor.cells_in(each.room, each.left, each.bottom, each.right, each.top)] = 1
    margin = floor.side / 2
    for x, y, room in stock.anchors.tolist():
        footing[floor.cells_in(room, x - margin, y - margin, x + margin, y + margin)] = _APPEAL_OF_AN_ANCHOR
    return footing
