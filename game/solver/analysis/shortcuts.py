"""Looking for ways to win that leave a piece untouched, or go round a required idea."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.problems import Place, Problem
from game.puzzle.model.moves import Move, Step
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.analysis.fairness import stages_of
from game.solver.budget import Budget
from game.solver.planning.planner import Planner
from game.solver.problems import Discovery, Flaw
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import winning_light


class Shortcut(NamedTuple):
    without: str  # the id of the piece that stays untouched, or the idea that is avoided
    steps: list[Step]
    statement: Problem  # what it shows
    problem: Problem  # the same, with advice


def find_shortcuts(
    simulator: Simulator, solution: Sequence[Step], budget: Budget, work_each: float, seed: int
) -> Iterator[Shortcut]:
    """Raises `Stopped` if the budget ends before every search has had its work."""
    puzzle = simulator.puzzle

    def search(free: Iterable[int], shun: str = "") -> list[Step] | None:
        steps = Planner(simulator, simulator.start, budget.share(work_each), free=free, seed=seed, shun=shun).run()
        if steps is None:
            charge(budget, 0)
        return steps

    for index in puzzle.movable:
        piece = puzzle.pieces[index]
        if piece.decoy:
            continue
        steps = _without_moving(simulator, solution, piece.id)
        if steps is None:
            steps = search(other for other in puzzle.movable if other != index)
        if steps is not None:
            place = Place(piece.line, piece=piece.id)
            statement = Problem(Discovery.WON_UNTOUCHED, place)
            yield Shortcut(piece.id, steps, statement, Problem(Flaw.NEEDLESS_PIECE, place))

    for idea in puzzle.requires:
        steps = list(solution) if _does_without(simulator, solution, idea) else search(puzzle.movable, shun=idea)
        if steps is not None:
            place = Place(puzzle.line)
            statement = Problem(Discovery.WON_WITHOUT, place, {"idea": idea})
            yield Shortcut(idea, steps, statement, Problem(Flaw.AVOIDABLE_IDEA, place, {"idea": idea}))


def _without_moving(simulator: Simulator, solution: Sequence[Step], name: str) -> list[Step] | None:
    """The solution less one piece's moves, if that still wins."""
    rest = [step for step in solution if not (isinstance(step, Move) and step.piece == name)]
    return rest if simulator.wins(simulator.start, rest) else None


def _does_without(simulator: Simulator, solution: Sequence[Step], idea: str) -> bool:
    """Whether the solution itself avoids an idea. Its last light shows that only if nothing came before it."""
    if simulator.has_machinery or len(stages_of(solution)) > 1:
        return False
    won = simulator.replay(simulator.start, solution).moment
    problem = SearchProblem(simulator, won, (), winning_light(simulator), idea)
    return problem.is_answer(problem.start, simulator.meter)
