"""Searching for a win that changes as few of the player's pieces as it can."""

from collections.abc import Iterator

from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import Stopped, stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.budget import Budget
from game.solver.hints.telling import lit_movables
from game.solver.planning.planner import Planner

_MOST_NARROW_TRIES = 14
# Shares of the work: for each try with one piece, and for the tries with the light's far end together.
_SHARE_FOR_ONE_PIECE = 0.005
_SHARE_FOR_FAR_ENDS = 0.35


def search_nearby(simulator: Simulator, moment: Moment, budget: Budget, work: float) -> list[Step] | None:
    """Each try gets its share of `work`, however much the budget has left."""
    try:
        for free, share in _widening(simulator.puzzle, lit_movables(simulator, moment)):
            stop_if_spent(budget)
            steps = Planner(simulator, moment, budget, free=free).run(effort=work * share)
            if steps is not None:
                return steps
    except Stopped:
        pass
    return None


def _widening(puzzle: Puzzle, lit: list[int]) -> Iterator[tuple[list[int], float]]:
    """Sets of pieces to change, and their shares of the work: one piece, then ever more of the light's far end."""
    unlit = sorted(set(puzzle.movable).difference(lit))
    for index in [*reversed(lit), *unlit][:_MOST_NARROW_TRIES]:
        yield [index], _SHARE_FOR_ONE_PIECE
    for kept in range(len(lit), 0, -1)[:_MOST_NARROW_TRIES]:
        free = unlit + lit[kept:]
        if len(free) > 1:
            yield free, _SHARE_FOR_FAR_ENDS / len(lit)
    yield list(puzzle.movable), 1.0
