"""The odds of winning by chance."""

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.problems import Place, Problem
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import Meter, charge
from game.rules.time.simulator import Simulator, with_poses
from game.solver.budget import MILLION
from game.solver.depth.standard_room import standard_room
from game.solver.problems import Flaw
from game.solver.search.freedoms import Freedom
from game.solver.search.kernels.sampling import draw_lots
from game.solver.search.kernels.tables import RAIL, SIZE, X, Y
from game.solver.search.search_problem import LONGEST_ROUND, SearchProblem
from game.solver.search.wants import staying_won

# No more than one lot in this many may win.
RAREST = 1000

# How far from the answer a lot may put a piece. One that turns is aimed by turning, so it needs less floor.
_FLOOR_IF_IT_TURNS = 2.0
_FLOOR_IF_NOT = 5.0
_ALONG_A_RAIL = 20.0
_SIZE_FACTOR = 10.0

_LOTS = 100_000
# If none of these wins, it stops. A room at the limit would do that once in three million times.
_LOTS_WITHOUT_A_WIN = 15 * RAREST
_LOTS_WORK = 20 * MILLION
_LOTS_REPLAYED = 30


def measure_luck(simulator: Simulator, won: Moment) -> float:
    """The share of evenly random legal arrangements near the answer that win with no more moves.

    They are drawn in the standard room, so neither small targets nor empty floor can lower it.
    """
    simulator, won = standard_room(simulator, won)
    in_use = [index for index in simulator.puzzle.movable if won.poses[index].placed]
    problem = SearchProblem(simulator, won, in_use, staying_won(simulator, won))
    if not problem.freedoms:
        return 1.0
    _keep_near_the_start(problem)
    share, winners = draw(problem, _LOTS, simulator.meter)
    if not len(winners):
        return 0.0
    # The lots suppose that the machinery ends as in the solution, which only a replay can bear out.
    start = simulator.start
    confirmed = sum(simulator.wins(with_poses(start, problem.changes_for(winner, start))) for winner in winners)
    return share * confirmed / len(winners)


def luck_problem(puzzle: Puzzle, luck: float) -> Problem | None:
    if luck <= 1 / RAREST or puzzle.tutorial:
        return None
    # The odds of a room that only just fails must not read as the limit itself.
    one_in = min(round(1 / luck), RAREST - 1)
    return Problem(Flaw.LUCK, Place(puzzle.line), {"one_in": one_in, "rarest": RAREST})


def _keep_near_the_start(problem: SearchProblem) -> None:
    for variable, freedom, value in zip(problem.space.variables, problem.freedoms, problem.start, strict=True):
        if freedom.kind not in (X, Y, RAIL, SIZE):
            continue
        low, high = _range_near(freedom, value, problem.puzzle.pieces[freedom.piece])
        variable.low = max(freedom.snapped(low), freedom.low)
        variable.high = min(freedom.snapped(high), freedom.high)


def _range_near(freedom: Freedom, value: float, piece: Piece) -> tuple[float, float]:
    if freedom.kind in (X, Y):
        floor = _FLOOR_IF_IT_TURNS if piece.allow & Allow.ROTATE else _FLOOR_IF_NOT
        return value - floor, value + floor
    if freedom.kind == RAIL:
        return value - _ALONG_A_RAIL, value + _ALONG_A_RAIL
    return value / _SIZE_FACTOR, value * _SIZE_FACTOR


def draw(problem: SearchProblem, lots: int, meter: Meter) -> tuple[float, Table]:
    """The share of up to so many lots that meet the goal, and the first few of those."""
    winners = np.empty((_LOTS_REPLAYED, len(problem.freedoms)))
    status = problem.space.status[0]
    seed = 0
    while problem.work < _LOTS_WORK:
        wanted = lots if status.won else min(lots, _LOTS_WITHOUT_A_WIN)
        if status.drawn >= wanted:
            break
        before = problem.work
        draw_lots(problem.space, seed, wanted, min(before + LONGEST_ROUND, _LOTS_WORK), winners)
        charge(meter, problem.work - before)
        seed = NOTHING
    return int(status.won) / max(int(status.drawn), 1), winners[: status.won]
