"""What an analysis has for finding ways to win a room: proofs where there can be any, and the search."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.problems import Place, Problem
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.metering import stop_if_spent
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.analysis.exact import Proofs
from game.solver.analysis.seeking import Effort, Omission
from game.solver.budget import Budget
from game.solver.planning.planner import Planner
from game.solver.proof.ways import Disproof
from game.solver.slips.slips import Slips, find_slips

# These may take as much work as so many searches for a shortcut.
_TO_WIN_UNAIDED = 10
_TO_PROVE = 20


class Trial(NamedTuple):
    """How the search fared without the stored solution."""

    steps: list[Step] | None
    work: float  # what it took to win, or all that it was allowed


class Outlook(NamedTuple):
    """An answer that wins, or why there is none."""

    answer: list[Step] | None
    problems: list[Problem]


class Solvers:
    """`effort` is that of one search for a shortcut. All of it raises `Stopped` if the budget ends."""

    def __init__(self, puzzle: Puzzle, budget: Budget, effort: Effort, seed: int = 0) -> None:
        self.puzzle = puzzle
        self.budget = budget
        self.effort = effort
        self.seed = seed
        self.simulator = Simulator(replace(puzzle, solution=None), budget)
        self.proofs = Proofs(self.simulator, budget, _TO_PROVE * effort.most)

    @cached_property
    def slips(self) -> Slips:
        return find_slips(self.simulator)

    @cached_property
    def unaided(self) -> Trial:
        share = self.budget.share(_TO_WIN_UNAIDED * self.effort.most)
        # With no stored solution this answer is the one that is judged, so it had better be a fair one.
        any_will_do = self.puzzle.solution is not None
        steps = Planner(self.simulator, self.simulator.start, share, seed=self.seed, any_will_do=any_will_do).run()
        stop_if_spent(self.budget)
        return Trial(steps, share.work if steps is None else share.spent)

    def outlook(self) -> Outlook:
        """With the stored solution, or else one that is found. Plain mistakes are looked for before any search."""
        if self.slips.fatal:
            return self._without_answer(self.slips.fatal)
        answer = self.puzzle.solution
        if answer is None:
            ruling = self.proofs.way_without(Omission())
            if ruling and ruling.steps is None and self.simulator.targets:
                return self._without_answer([Problem(Disproof.NO_WAY, Place(self.puzzle.line))])
            steps = ruling.steps if ruling else self.unaided.steps
            answer = None if steps is None else tuple(steps)
        problems = verify(replace(self.puzzle, solution=answer), meter=self.budget)
        if problems or answer is None:
            return self._without_answer(problems)
        return Outlook(list(answer), [])

    def _without_answer(self, problems: list[Problem]) -> Outlook:
        """Any slip may be to blame, so those count too."""
        return Outlook(None, sorted([*problems, *self.slips.untidy], key=lambda problem: problem.place.line))
