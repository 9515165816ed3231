"""The odds of winning by chance."""

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.rules.history import Moment
from game.rules.time.metering import Meter, charge
from game.rules.time.simulator import Simulator, with_poses
from game.solver.budget import MILLION
from game.solver.search.kernels.sampling import draw_lots
from game.solver.search.search_problem import LONGEST_ROUND, SearchProblem
from game.solver.search.wants import staying_won

_LOTS = 100_000
_LOTS_WORK = 20 * MILLION
_LOTS_REPLAYED = 30


def measure_luck(simulator: Simulator, won: Moment) -> float:
    """The share of evenly random legal arrangements, with every spare in the room, that win with no more moves."""
    problem = SearchProblem(simulator, won, simulator.puzzle.movable, staying_won(simulator, won))
    if not problem.freedoms:
        return 1.0
    share, winners = draw(problem, _LOTS, simulator.meter)
    if not len(winners):
        return 0.0
    # The lots suppose that the machinery ends as in the solution, which only a replay can bear out.
    start = simulator.start
    confirmed = sum(simulator.wins(with_poses(start, problem.changes_for(winner, start))) for winner in winners)
    return share * confirmed / len(winners)


def draw(problem: SearchProblem, lots: int, meter: Meter) -> tuple[float, Table]:
    """The share of up to so many lots that meet the goal, and the first few of those."""
    winners = np.empty((_LOTS_REPLAYED, len(problem.freedoms)))
    status = problem.space.status[0]
    seed = 0
    while status.drawn < lots and problem.work < _LOTS_WORK:
        before = problem.work
        draw_lots(problem.space, seed, lots, min(before + LONGEST_ROUND, _LOTS_WORK), winners)
        charge(meter, problem.work - before)
        seed = NOTHING
    return int(status.won) / max(int(status.drawn), 1), winners[: status.won]
