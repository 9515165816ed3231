"""Solving a puzzle from scratch, in as many stages as it takes. A room without machinery takes one."""

import heapq
import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from game.optics.fate import MAX_INTENSITY
from game.puzzle.model.moves import Step, Wait
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.moves.ordering import rearrange
from game.rules.replay import is_won_by, play_steps
from game.rules.time.clock import ticks_in
from game.solver.budget import MILLION, Budget
from game.solver.planning.staging import finish_stage, stage_of
from game.solver.planning.subgoals import Wish, wishes_at
from game.solver.search.polish import polish
from game.solver.search.search import Search
from game.solver.search.search_problem import SearchProblem

# What the steps that run in Python cost, in rays.
_ASKING, _CHECKING, _TICKING = 30_000, 80_000, 600
_FIRST_TURN = 20_000
_MOST_STAGES = 8
_HUMAN_PAUSE = Wait(0.5)


def solve(
    puzzle: Puzzle, budget: Budget, seed: int = 0, free: Iterable[int] | None = None, shun: str = ""
) -> list[Step] | None:
    """Steps that have won under the real rules, moving only `free` pieces and without the idea `shun`."""
    game = Game(replace(puzzle, solution=None))
    return Planner(game, game.start, puzzle.movable if free is None else free, seed, shun).run(budget)


@dataclass(order=True)
class _Attempt:
    """One wish from one stage. The one that has had the least effort for its promise goes next."""

    turn: float
    number: int
    steps: list[Step] = field(compare=False)
    moment: Moment = field(compare=False)
    wish: Wish = field(compare=False)
    search: Search | None = field(compare=False, default=None)
    spent: int = field(compare=False, default=0)


class Planner:
    """It uses the game as a workbench, and leaves it in no particular state."""

    def __init__(self, game: Game, start: Moment, free: Iterable[int], seed: int = 0, shun: str = "") -> None:
        self._game, self._start, self._free, self._seed, self._shun = game, start, list(free), seed, shun
        self._queue: list[_Attempt] = []
        self._reached: set[object] = set()
        self._attempts = 0

    def run(self, budget: Budget) -> list[Step] | None:
        if not self._game.targets:
            return None
        self._game.restore(self._start)
        self._reach([])
        best, best_comfort = None, -1.0
        while self._queue and best_comfort < 1 and not budget.exhausted:
            attempt = heapq.heappop(self._queue)
            share = budget.share(max(attempt.spent / 2, _FIRST_TURN) if self._queue else math.inf)
            if won := self._pursue(attempt, share, best_comfort):
                if best is None:
                    # A knife-edge answer is worth a short look for a roomier one.
                    budget = budget.share(budget.spent + 2 * MILLION)
                best, best_comfort = won
            attempt.spent += share.spent
            attempt.turn = attempt.spent * 3**attempt.wish.doubt
            if attempt.search and attempt.search.question.freedoms:
                heapq.heappush(self._queue, attempt)
        return best

    def _reach(self, steps: list[Step]) -> None:
        """If the game is at a stage that is new, queue what might follow."""
        stage = stage_of(self._game)
        if stage in self._reached or sum(isinstance(step, Wait) for step in steps) >= _MOST_STAGES:
            return
        self._reached.add(stage)
        moment = self._game.snapshot()
        for wish in wishes_at(self._game, moment):
            self._queue_up(steps, moment, wish)

    def _pursue(self, attempt: _Attempt, budget: Budget, comfort_to_beat: float) -> tuple[list[Step], float] | None:
        game, wish = self._game, attempt.wish
        if not attempt.search:
            game.restore(wish.supposed)
            attempt.search = Search(
                SearchProblem(game, self._free, wish.wants, self._shun), self._seed + attempt.number
            )
            budget.work += _ASKING
            budget.spend(_ASKING)
        if (found := attempt.search.next_answer(budget)) is None:
            return None
        budget.spend(_CHECKING)
        arrangement, comfort = polish(attempt.search.question, found)
        game.restore(attempt.moment)
        moves = rearrange(game, attempt.search.question.poses_of(arrangement, game.board.poses))
        game.restore(attempt.moment)
        if moves is None or comfort <= comfort_to_beat or play_steps(game, moves):
            return None
        wait, ticks = finish_stage(game, lambda: self._is_set_off(wish.receiver))
        budget.spend(ticks * _TICKING * bool(game.machinery.mechanisms))
        if game.solved:
            steps = [*attempt.steps, *moves]
            comfort = comfort if self._wins_at_a_human_pace(steps, budget) else min(comfort, 1) / 2
            return (steps, comfort) if comfort > comfort_to_beat else None
        if wait:
            self._reach([*attempt.steps, *moves, wait])
        elif wish.receiver is not None:
            self._ask_for_stronger_light(attempt, wish.receiver)
        # The same stage again, or the same disappointment, is worth less each time.
        attempt.wish = wish._replace(doubt=min(wish.doubt + 1, 4))
        return None

    def _ask_for_stronger_light(self, attempt: _Attempt, receiver: int) -> None:
        """Light that comes in pulses may be too weak to outdo the cooling or draining between them."""
        want = attempt.wish.wants[receiver]
        least = max(want.least, 2.0 if want.intensified else 1.0) * 2
        if least <= MAX_INTENSITY and (asked := (attempt.moment.states, receiver, least)) not in self._reached:
            self._reached.add(asked)
            wish = attempt.wish._replace(wants=attempt.wish.wants | {receiver: want._replace(least=least)}, doubt=0)
            self._queue_up(attempt.steps, attempt.moment, wish)

    def _queue_up(self, steps: list[Step], moment: Moment, wish: Wish) -> None:
        self._attempts += 1
        heapq.heappush(self._queue, _Attempt(wish.doubt * _FIRST_TURN * 3, self._attempts, steps, moment, wish))

    def _wins_at_a_human_pace(self, steps: list[Step], budget: Budget) -> bool:
        """Stored moves take no time, but an answer that relies on that is of little use as a hint."""
        game = self._game
        if not game.machinery.mechanisms:
            return True
        game.restore(self._start)
        budget.spend(len(steps) * ticks_in(_HUMAN_PAUSE.seconds) * _TICKING)
        return is_won_by(game, [each for step in steps for each in (step, _HUMAN_PAUSE)])

    def _is_set_off(self, receiver: int | None) -> bool:
        machinery = self._game.machinery
        if receiver in machinery.sensors:
            return machinery.sensors[receiver].on
        return receiver is not None and machinery.heats[receiver].level == 1
