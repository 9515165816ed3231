"""The search only proposes. Here its arrangements are polished and played, and the best answer is kept."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.geometry.jit.records import Table
from game.puzzle.model.moves import Move, Step
from game.rules.history import Moment
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget, Grace
from game.solver.planning.attempts import Attempt
from game.solver.planning.person import TICKS_A_MOVE, Person
from game.solver.planning.stages import StageEnd, arrange, finish_stage
from game.solver.search.polish import Polished, barely_changed, polish
from game.solver.search.search_problem import SearchProblem

_LOOK_FOR_BETTER = 2 * MILLION
# An arrangement that turns up at the last moment is still tried.
_GRACE = Grace(work=100_000, seconds=0.05)


class Played(NamedTuple):
    steps: list[Step]  # all of them, from the start
    moves: list[Move]  # those of the last stage
    end: StageEnd


class _Answer(NamedTuple):
    steps: list[Step]
    comfort: float  # 1 or more if no window is a pixel hunt and no move is hurried


class Answers:
    def __init__(
        self,
        simulator: Simulator,
        start: Moment,
        budget: Budget,
        accepts: Callable[[list[Step]], bool],
        any_will_do: bool,
    ) -> None:
        self._simulator = simulator
        self._start = start
        self._budget = budget
        self._accepts = accepts
        self._any_will_do = any_will_do
        self.enough_work = math.inf  # once the budget has spent this, it is not worth looking for a better one
        self._best: _Answer | None = None
        self._untidy: list[Step] | None = None  # these win, and are kept in case nothing better is ready in time
        self._untidy_has_lost = False

    @property
    def best(self) -> list[Step] | None:
        return self._best.steps if self._best else self._untidy

    def try_out(self, attempt: Attempt, problem: SearchProblem, found: Table) -> Played | None:
        """Returns what happened if the arrangement was played and did not win."""
        budget = self._budget.share(attempt.allowance, _GRACE)
        untidy_before = self._untidy
        arrangement, comfort = self._polish_with_a_fallback(attempt, problem, found, budget)
        if self._best and comfort <= self._best.comfort:
            return None
        played = self._play(attempt, problem, arrangement, budget)
        if played and played.end.won:
            self._note_win(played.steps, comfort, budget)
            return None
        if self._untidy is not untidy_before:
            # It won as it was found, so polishing took it out of a window that only the machinery knows.
            self._trim_untidy(attempt, problem, found, budget)
            return None
        return played

    def _polish_with_a_fallback(
        self, attempt: Attempt, problem: SearchProblem, found: Table, budget: Budget
    ) -> Polished:
        """Polishing can take all that is left, so an arrangement that might be the first win is played as it is."""
        if attempt.subgoal.reactor is not None or self.best is not None:
            return polish(problem, found, budget)
        if not self._untidy_has_lost:
            self._play_untidy(attempt, problem, found, budget)
            return polish(problem, found, budget)
        # Where arrangements tend to lose, playing each one twice would be a waste.
        try:
            return polish(problem, found, self._budget.share(attempt.allowance))
        except Stopped:
            self._play_untidy(attempt, problem, found, self._budget.share(attempt.allowance, _GRACE))
            raise

    def _play_untidy(self, attempt: Attempt, problem: SearchProblem, found: Table, budget: Budget) -> None:
        played = self._play(attempt, problem, found, budget)
        if played and played.end.won:
            self._untidy = played.steps
            self._limit_further_work()
        else:
            self._untidy_has_lost = True

    def _trim_untidy(self, attempt: Attempt, problem: SearchProblem, found: Table, budget: Budget) -> None:
        for arrangement in barely_changed(problem, found, budget):
            if not problem.is_answer(arrangement, budget):
                continue
            played = self._play(attempt, problem, arrangement, budget)
            if played and played.end.won:
                self._untidy = played.steps
                return

    def _play(self, attempt: Attempt, problem: SearchProblem, arrangement: Table, budget: Budget) -> Played | None:
        """None if no legal moves reach the arrangement. A win that is not accepted counts as none."""
        simulator = self._simulator.metered_by(budget)
        stage = attempt.stage
        arranged = arrange(simulator, stage.moment, problem.changes_for(arrangement, stage.moment))
        if arranged is None:
            return None
        steps = [*stage.steps, *arranged.moves]
        end = finish_stage(simulator, arranged.moment, attempt.subgoal.reactor, budget)
        if end.won and not self._accepts(steps):
            end = end._replace(won=False)
        return Played(steps, arranged.moves, end)

    def _note_win(self, steps: list[Step], comfort: float, budget: Budget) -> None:
        # Written moves take no time, but an answer that relies on that is of little use as a hint.
        if self._simulator.has_machinery:
            self._keep_if_better(_Answer(steps, min(comfort, 1) / 2))
            person = Person(self._simulator.metered_by(budget), self._start, steps)
            if not person.wins_plainly([TICKS_A_MOVE] * len(person.moves)):
                return
        self._keep_if_better(_Answer(steps, comfort))

    def _keep_if_better(self, answer: _Answer) -> None:
        if self._best is None:
            self._limit_further_work()
        if self._best is None or answer.comfort > self._best.comfort:
            self._best = answer
        if answer.comfort >= 1:
            self.enough_work = 0

    def _limit_further_work(self) -> None:
        """An untidy, hurried or knife-edge answer is worth a short look for a better one."""
        enough = 0 if self._any_will_do else 2 * self._budget.spent + _LOOK_FOR_BETTER
        self.enough_work = min(self.enough_work, enough)
