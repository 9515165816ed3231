"""Solving a puzzle from scratch."""

from collections.abc import Iterable
from dataclasses import replace

from game.puzzle.model import Puzzle
from game.puzzle.moves import Step
from game.rules.game import Game
from game.rules.replay import replay
from game.solver.budget import MILLION, Budget
from game.solver.ordering import rearrange
from game.solver.polish import polish
from game.solver.question import Question, winning_light
from game.solver.search import Search

# What checking an answer costs, in rays.
_CHECKING = 100_000


def solve(
    puzzle: Puzzle, budget: Budget, seed: int = 0, free: Iterable[int] | None = None, shun: str = ""
) -> list[Step] | None:
    """Steps that have won under the real rules, moving only `free` pieces and without the idea `shun`."""
    puzzle = replace(puzzle, solution=None)
    game = Game(puzzle)
    if not game.targets:
        return None
    question = Question(game, puzzle.movable if free is None else free, winning_light(game), shun)
    search, best, best_comfort = Search(question, seed), None, -1.0
    while best_comfort < 1 and not budget.exhausted and (found := search.next_answer(budget)) is not None:
        budget.spend(_CHECKING)
        arrangement, comfort = polish(question, found)
        if comfort <= best_comfort or (moves := rearrange(Game(puzzle), question.poses_of(arrangement))) is None:
            continue
        if not replay(proof := Game(puzzle), moves) and proof.solved:
            if best is None:
                # A knife-edge answer is worth a short look for a roomier one.
                budget = budget.share(budget.spent + 2 * MILLION)
            best, best_comfort = list[Step](moves), comfort
    return best
