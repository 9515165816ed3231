"""Solving a puzzle, in as many stages as it takes. A room without machinery takes one."""

import heapq
import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.geometry.jit.records import Table
from game.optics.fate import MAX_INTENSITY
from game.puzzle.model.moves import Step, Wait
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.moves.ordering import order_moves
from game.rules.time.metering import Stopped, charge
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget, Grace
from game.solver.planning.focus import likeliest_pieces
from game.solver.planning.stages import StageEnd, finish_stage
from game.solver.planning.subgoals import Subgoal, Subgoals
from game.solver.search.polish import Polished, barely_changed, polish
from game.solver.search.search import Search
from game.solver.search.search_problem import SearchProblem

_MOST_STAGES = 8
_MOST_DOUBT = 4
_HUMAN_PAUSE = Wait(0.5)
# How many pieces a search may change: at first, and at most.
_FIRST_BREADTH = 24
_MOST_BREADTH = 384
_MOST_SEARCH_BYTES = 500 * MILLION

# Amounts of work.
_FIRST_SEARCH = 20_000
_DELAY_FOR_A_DOUBT = 60_000
_FIRST_ALLOWANCE = 2 * MILLION
_LOOK_FOR_BETTER = 2 * MILLION
# An arrangement that turns up at the last moment is still tried.
_GRACE = Grace(work=100_000, seconds=0.05)


def solve(
    puzzle: Puzzle, budget: Budget, seed: int = 0, free: Iterable[int] | None = None, shun: str = ""
) -> list[Step] | None:
    """Steps that have won under the real rules, moving only `free` pieces and without the idea `shun`."""
    try:
        simulator = Simulator(replace(puzzle, solution=None), budget)
    except Stopped:
        return None
    return Planner(simulator, simulator.start, budget, free=free, seed=seed, shun=shun).run()


class _Stage(NamedTuple):
    """Where some steps lead."""

    number: int
    steps: list[Step]
    moment: Moment


@dataclass
class _Task:
    stage: _Stage
    joined_at: float = 0  # its first place in the queue
    spent: int = 0
    # The most that one turn may simulate. It grows when it is not enough, so a slow room holds up nothing else.
    allowance: float = _FIRST_ALLOWANCE


@dataclass(kw_only=True)
class _Listing(_Task):
    """Making a stage's subgoals, one a turn."""

    subgoals: Subgoals


@dataclass(kw_only=True)
class _Attempt(_Task):
    """Searching for one subgoal."""

    number: int
    subgoal: Subgoal
    breadth: int = _FIRST_BREADTH
    widened: bool = False
    searched: int = 0  # how much of its work went on searching
    search: Search | None = None
    untried: Table | None = None  # an arrangement that the search has found
    losses: int = 0  # arrangements that should have won, and did not

    @property
    def place(self) -> float:
        # Playing what it finds is costly, but is the only way to learn, so doubt weighs less on that.
        doubt = self.subgoal.doubt
        playing = self.spent - self.searched
        weighted = self.searched * 3.0**doubt + playing * (1 + doubt)
        return self.joined_at + weighted * (1 + self.losses / 2)


class _Answer(NamedTuple):
    steps: list[Step]
    comfort: float  # 1 or more if no window is a pixel hunt


class _StrongerLight(NamedTuple):
    stage: frozenset[int]
    reactor: int
    least: float


class Planner:
    """Tasks take turns. The one that has had the least work for its promise goes next."""

    def __init__(
        self,
        simulator: Simulator,
        start: Moment,
        budget: Budget,
        *,
        free: Iterable[int] | None = None,
        seed: int = 0,
        shun: str = "",
    ) -> None:
        self._budget = budget.share()
        self._simulator = simulator.metered_by(self._budget)
        self._start = start
        self._free = list(simulator.puzzle.movable if free is None else free)
        self._seed = seed
        self._shun = shun
        self._queue: list[tuple[float, int, _Task]] = []
        self._arrivals = count()
        self._attempt_numbers = count(1)
        self._stages_reached: set[frozenset[int]] = set()
        self._stronger_light_asked: set[_StrongerLight] = set()
        self._search_bytes = 0
        self._effort = math.inf
        self._best: _Answer | None = None
        self._untidy: list[Step] | None = None  # these win, and are kept in case nothing better is ready in time
        self._untidy_has_lost = False

    def run(self, effort: float = math.inf) -> list[Step] | None:
        """Search until the budget runs out. After `effort` it starts nothing new, but finishes what it has found."""
        if not self._simulator.targets:
            return None
        self._effort = effort
        with suppress(Stopped):
            self._reach(_Stage(1, [], self._start))
            while self._queue and self._budget.spent < self._effort:
                charge(self._budget, 0)
                self._take_turn(heapq.heappop(self._queue)[-1])
        return self._best.steps if self._best else self._untidy

    def _take_turn(self, task: _Task) -> None:
        before = self._budget.spent
        goes_on = True
        try:
            if isinstance(task, _Attempt):
                goes_on = self._pursue(task)
            elif isinstance(task, _Listing):
                goes_on = self._list_a_subgoal(task)
        except Stopped:
            task.allowance *= 4
        task.spent += self._budget.spent - before
        if goes_on:
            self._queue_up(task, self._place_of(task))

    def _place_of(self, task: _Task) -> float:
        if isinstance(task, _Attempt):
            return task.place
        # A listing stands for many attempts, so it gets as much work as all the other tasks together.
        return task.spent / (1 + len(self._queue))

    def _queue_up(self, task: _Task, place: float) -> None:
        heapq.heappush(self._queue, (place, next(self._arrivals), task))

    def _reach(self, stage: _Stage) -> None:
        """If a stage is new, queue what might follow it."""
        set_off = self._simulator.set_off(stage.moment)
        if set_off not in self._stages_reached and stage.number <= _MOST_STAGES:
            self._stages_reached.add(set_off)
            self._queue_up(_Listing(stage, subgoals=Subgoals(self._simulator, stage.moment)), 0)

    def _list_a_subgoal(self, listing: _Listing) -> bool:
        """Says whether there may be more."""
        subgoal = listing.subgoals.take(self._simulator.metered_by(self._budget.share(listing.allowance)))
        if subgoal is not None:
            self._add_attempt(listing.stage, subgoal)
        return subgoal is not None and self._simulator.has_machinery

    def _add_attempt(self, stage: _Stage, subgoal: Subgoal, breadth: int = _FIRST_BREADTH, delay: float = 0) -> None:
        attempt = _Attempt(stage, delay, number=next(self._attempt_numbers), subgoal=subgoal, breadth=breadth)
        self._queue_up(attempt, delay + subgoal.doubt * _DELAY_FOR_A_DOUBT)

    def _pursue(self, attempt: _Attempt) -> bool:
        """Search for a while, and try what is found. Says whether more of that could help."""
        before = self._budget.spent
        search = attempt.search or self._start_search(attempt)
        if attempt.untried is None:
            attempt.untried = search.next_answer(self._budget, self._search_effort(attempt))
        attempt.searched += self._budget.spent - before
        if attempt.untried is not None:
            self._try_out(attempt, search.problem, attempt.untried)
            attempt.untried = None
        self._widen(attempt)
        if self._search_bytes > _MOST_SEARCH_BYTES and self._queue:
            self._drop_search(attempt)
        return search.has_choices

    def _drop_search(self, attempt: _Attempt) -> None:
        """The attempt starts afresh at its next turn, with another seed."""
        if attempt.search:
            self._search_bytes -= attempt.search.bytes
            attempt.search = None
            attempt.number = next(self._attempt_numbers)

    def _start_search(self, attempt: _Attempt) -> Search:
        subgoal = attempt.subgoal
        seed = self._seed + attempt.number
        to_be_lit = {index for index, want in subgoal.wants.items() if want.needs}
        free = likeliest_pieces(self._simulator, subgoal.supposed, self._free, to_be_lit, attempt.breadth, seed)
        attempt.search = Search(SearchProblem(self._simulator, subgoal.supposed, free, subgoal.wants, self._shun), seed)
        self._search_bytes += attempt.search.bytes
        return attempt.search

    def _search_effort(self, attempt: _Attempt) -> float:
        effort_left = max(self._effort - self._budget.spent, _FIRST_SEARCH)
        if not self._queue and attempt.breadth >= len(self._free):
            return effort_left
        return min(max(attempt.searched / 2, _FIRST_SEARCH), effort_left)

    def _widen(self, attempt: _Attempt) -> None:
        """An attempt that leaves pieces out is followed, in time, by one with more of them, or with others."""
        if attempt.breadth < len(self._free) and attempt.spent and not attempt.widened:
            attempt.widened = True
            breadth = min(4 * attempt.breadth, _MOST_BREADTH)
            self._add_attempt(attempt.stage, attempt.subgoal, breadth, delay=attempt.joined_at + 4 * attempt.spent)

    def _try_out(self, attempt: _Attempt, problem: SearchProblem, found: Table) -> None:
        """The search only proposes. This polishes an arrangement, and plays it to see what really happens."""
        budget = self._budget.share(attempt.allowance, _GRACE)
        untidy_before = self._untidy
        arrangement, comfort = self._polish_with_a_fallback(attempt, problem, found, budget)
        if self._best and comfort <= self._best.comfort:
            return
        steps, end = self._play(attempt, problem, arrangement, budget)
        if end and end.won:
            self._note_win(steps, comfort, budget)
        elif self._untidy is not untidy_before:
            # It won as it was found, so polishing took it out of a window that only the machinery knows.
            self._trim_untidy(attempt, problem, found, budget)
        elif end:
            self._go_on_from(attempt, steps, end)

    def _go_on_from(self, attempt: _Attempt, steps: list[Step], end: StageEnd) -> None:
        """Follow up an arrangement that did not win."""
        if attempt.subgoal.reactor is None:
            attempt.losses += 1
            # One search's answers are much alike. Where finding costs less than playing, a fresh one is worth more.
            if 2 * attempt.searched < attempt.spent:
                self._drop_search(attempt)
            return
        if end.waits:
            self._reach(_Stage(attempt.stage.number + 1, [*steps, *end.waits], end.moment))
        else:
            self._ask_for_stronger_light(attempt, attempt.subgoal.reactor)
        # The same stage again, or the same disappointment, is worth less each time.
        attempt.subgoal = attempt.subgoal._replace(doubt=min(attempt.subgoal.doubt + 1, _MOST_DOUBT))

    def _polish_with_a_fallback(
        self, attempt: _Attempt, problem: SearchProblem, found: Table, budget: Budget
    ) -> Polished:
        """Polishing can take all that is left, so an arrangement that might be the first win is played as it is."""
        if attempt.subgoal.reactor is not None or self._untidy is not None or self._best is not None:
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

    def _play_untidy(self, attempt: _Attempt, problem: SearchProblem, found: Table, budget: Budget) -> None:
        steps, end = self._play(attempt, problem, found, budget)
        if end and end.won:
            self._untidy = steps
            self._limit_further_work()
        else:
            self._untidy_has_lost = True

    def _trim_untidy(self, attempt: _Attempt, problem: SearchProblem, found: Table, budget: Budget) -> None:
        for arrangement in barely_changed(problem, found, budget):
            if not problem.is_answer(arrangement, budget):
                continue
            steps, end = self._play(attempt, problem, arrangement, budget)
            if end and end.won:
                self._untidy = steps
                return

    def _play(
        self, attempt: _Attempt, problem: SearchProblem, arrangement: Table, budget: Budget
    ) -> tuple[list[Step], StageEnd | None]:
        """All the steps up to an arrangement and how its stage ends, which is None if no legal moves reach it."""
        simulator = self._simulator.metered_by(budget)
        stage = attempt.stage
        moves = order_moves(simulator, stage.moment, problem.changes_for(arrangement, stage.moment))
        if moves is None:
            return stage.steps, None
        arranged = simulator.play(stage.moment, moves)
        if arranged.objection:
            return stage.steps, None
        return [*stage.steps, *moves], finish_stage(simulator, arranged.moment, attempt.subgoal.reactor, budget)

    def _note_win(self, steps: list[Step], comfort: float, budget: Budget) -> None:
        # Stored moves take no time, but an answer that relies on that is of little use as a hint.
        if self._simulator.has_machinery:
            self._keep_if_better(_Answer(steps, min(comfort, 1) / 2))
            unhurried = [each for step in steps for each in (step, _HUMAN_PAUSE)]
            if not self._simulator.metered_by(budget).wins(self._start, unhurried):
                return
        self._keep_if_better(_Answer(steps, comfort))

    def _keep_if_better(self, answer: _Answer) -> None:
        if self._best is None:
            self._limit_further_work()
        if self._best is None or answer.comfort > self._best.comfort:
            self._best = answer
        if answer.comfort >= 1:
            self._effort = 0

    def _limit_further_work(self) -> None:
        """An untidy or knife-edge answer is worth a short look for a better one."""
        self._effort = min(self._effort, 2 * self._budget.spent + _LOOK_FOR_BETTER)

    def _ask_for_stronger_light(self, attempt: _Attempt, reactor: int) -> None:
        """Light that comes in pulses may be too weak to outdo the cooling or draining between them."""
        want = attempt.subgoal.wants[reactor]
        least = 2 * max(want.least, 2.0 if want.intensified else 1.0)
        asked = _StrongerLight(self._simulator.set_off(attempt.stage.moment), reactor, least)
        if least <= MAX_INTENSITY and asked not in self._stronger_light_asked:
            self._stronger_light_asked.add(asked)
            wants = attempt.subgoal.wants | {reactor: want._replace(least=least)}
            self._add_attempt(attempt.stage, attempt.subgoal._replace(wants=wants, doubt=0), attempt.breadth)
