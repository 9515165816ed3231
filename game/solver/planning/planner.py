"""Solving a puzzle, in as many stages as it takes. A room without machinery takes one."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from game.geometry.jit.records import Table
from game.optics.fate import MAX_INTENSITY
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import Stopped, stop_if_spent
from game.rules.time.simulator import Simulator, with_poses
from game.solver.budget import MILLION, Budget
from game.solver.patience import Patience
from game.solver.planning.agenda import Agenda, Task
from game.solver.planning.answers import Answers, Played
from game.solver.planning.attempts import MOST_BREADTH, Attempt, Placing, Rehearsal
from game.solver.planning.focus import likeliest_pieces
from game.solver.planning.stages import Stage, arrange
from game.solver.planning.stops import Stop
from game.solver.planning.subgoals import Subgoal, Subgoals, keeping_as_it_stands
from game.solver.planning.trips import Proposal, Trips
from game.solver.search.polish import polish
from game.solver.search.search import Search
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import can_be_supplied, lights_what_is_shunned

_MOST_DOUBT = 4
_MOST_SEARCH_BYTES = 500 * MILLION
# A subgoal that is more doubtful than this is not tried with stops, and one that is tried gains this much doubt.
_MOST_DOUBT_FOR_STOPS = 1
_DOUBT_OF_A_STOP = 2

# Amounts of work.
_FIRST_SEARCH = 20_000
_DELAY_FOR_A_BRANCH = 30_000
_DELAY_FOR_A_PROPOSAL = 8_000


def solve(
    puzzle: Puzzle, budget: Budget, seed: int = 0, free: Iterable[int] | None = None, shun: str = ""
) -> list[Step] | None:
    """Steps that have won under the real rules, moving only `free` pieces and without the idea `shun`."""
    try:
        simulator = Simulator(replace(puzzle, solution=None), budget)
    except Stopped:
        return None
    return Planner(simulator, simulator.start, budget, free=free, seed=seed, shun=shun).run()


@dataclass(kw_only=True)
class _Listing(Task):
    """Making a stage's subgoals, one a turn."""

    subgoals: Subgoals


@dataclass(kw_only=True)
class _StopListing(Task):
    """Making rehearsals of one subgoal, one a turn."""

    subgoal: Subgoal
    proposals: Iterator[Proposal | None]
    turns: int = 0

    @property
    def is_about_stops(self) -> bool:
        return True

    @property
    def place(self) -> float:
        return self.joined_at + self.turns * _DELAY_FOR_A_PROPOSAL * 3.0**self.subgoal.doubt


class _StrongerLight(NamedTuple):
    stage: Stage
    reactor: int
    least: float


class Planner:
    """Tasks take turns. The one that has had the least work for its promise goes next.

    A win that `accepts` refuses counts as none. Unless `any_will_do`, a hurried or narrow one is bettered if it can be.
    `patience`, if the budget came from one, is told what turns up.
    """

    def __init__(
        self,
        simulator: Simulator,
        start: Moment,
        budget: Budget,
        *,
        free: Iterable[int] | None = None,
        seed: int = 0,
        shun: str = "",
        accepts: Callable[[list[Step]], bool] = lambda _: True,
        any_will_do: bool = False,
        patience: Patience | None = None,
    ) -> None:
        self._budget = budget.share()
        self._simulator = simulator.metered_by(self._budget)
        self._start = start
        self._free = list(simulator.puzzle.movable if free is None else free)
        self._seed = seed
        self._shun = shun
        self._patience = patience
        self._agenda = Agenda()
        self._answers = Answers(self._simulator, start, self._budget, accepts, any_will_do)
        self._trips = Trips(self._simulator, self._free, seed)
        self._attempt_numbers = count(1)
        self._stages_reached: set[Hashable] = set()
        self._stages_followed: set[Stage] = set()
        self._branches = count(1)
        self._ever_set_off: set[int] = set()
        self._stronger_light_asked: set[_StrongerLight] = set()
        self._search_bytes = 0
        self._effort = math.inf

    def run(self, effort: float = math.inf) -> list[Step] | None:
        """Search until the budget runs out. After `effort` it starts nothing new, but finishes what it has found."""
        if not self._simulator.targets:
            return None
        self._effort = effort
        with suppress(Stopped):
            self._reach(Stage([], self._start))
            while self._agenda and self._effort_left > 0:
                stop_if_spent(self._budget)
                self._take_turn(self._agenda.take())
        return self._answers.best

    @property
    def _effort_left(self) -> float:
        return min(self._effort, self._answers.enough_work) - self._budget.spent

    def _take_turn(self, task: Task) -> None:
        spent_before = self._budget.spent
        goes_on = True
        try:
            if isinstance(task, Attempt):
                goes_on = self._pursue(task)
            elif isinstance(task, _Listing):
                goes_on = self._list_a_subgoal(task)
            elif isinstance(task, _StopListing):
                goes_on = self._list_a_stop(task)
        except Stopped:
            task.allowance *= 4
        spent = self._budget.spent - spent_before
        task.spent += spent
        self._agenda.note_turn(task, spent)
        if goes_on:
            self._agenda.add(task, self._place_of(task))
        elif isinstance(task, Attempt):
            self._drop_search(task)

    def _place_of(self, task: Task) -> float:
        if isinstance(task, Attempt | _StopListing):
            return task.place
        # A listing stands for many attempts, so it gets as much work as all the other tasks together.
        return task.joined_at + task.spent / (1 + self._agenda.rivals_of(task))

    def _reach(self, stage: Stage, delay: float | None = None) -> None:
        """If a stage is new, queue what might follow it."""
        set_off = self._simulator.set_off(stage.moment)
        key = (set_off, stage.stops, stage.primed)
        if key in self._stages_reached:
            return
        self._stages_reached.add(key)
        self._ever_set_off |= set_off
        stage.delay = self._delay_after(stage.before) if delay is None else delay
        subgoals = Subgoals(self._simulator, stage.moment, stage.pinned)
        self._agenda.add(_Listing(stage, stage.delay, subgoals=subgoals), stage.delay)

    def _delay_after(self, stage: Stage | None) -> float:
        """The first stage to follow another is taken up at once, and others ever later.

        Twenty latches can be set in a million combinations, and this goes through one order of them to its end.
        """
        if stage is None:
            return 0
        if stage in self._stages_followed:
            return stage.delay + next(self._branches) * _DELAY_FOR_A_BRANCH
        self._stages_followed.add(stage)
        return stage.delay

    def _list_a_subgoal(self, listing: _Listing) -> bool:
        """Says whether there may be more."""
        subgoal = listing.subgoals.take(self._simulator.metered_by(self._budget.share(listing.allowance)))
        if subgoal is None:
            return False
        if self._shun and lights_what_is_shunned(self._simulator, subgoal.wants, self._shun):
            return self._simulator.has_machinery
        if not can_be_supplied(self._simulator, subgoal.supposed, subgoal.wants):
            # Half the phases of a pulsing laser are like this. They get the work that nothing else wants.
            subgoal = subgoal._replace(doubt=_MOST_DOUBT)
        elif self._shun and subgoal.blackened:
            # What is shunned may be all that could bring those movers to rest.
            subgoal = subgoal._replace(doubt=subgoal.doubt - 1)
        stage = listing.stage
        self._add_attempt(Attempt(stage, stage.delay, subgoal=subgoal))
        if self._simulator.carried and subgoal.doubt <= _MOST_DOUBT_FOR_STOPS:
            proposals = self._trips.proposals_for(stage, subgoal)
            self._agenda.add(_StopListing(stage, stage.delay, subgoal=subgoal, proposals=proposals), stage.delay)
        return self._simulator.has_machinery

    def _list_a_stop(self, listing: _StopListing) -> bool:
        """Says whether there may be more. What has been set off once is not worth a stop."""
        subgoal = listing.subgoal
        if subgoal.reactor in self._ever_set_off:
            return False
        listing.turns += 1
        try:
            proposal = next(listing.proposals)
        except StopIteration:
            return False
        if proposal is None:
            return True
        if self._patience:
            self._patience.note_a_stop()
        origin, (stop, halted), keeps_as_it_was = proposal
        rehearsed = subgoal._replace(
            supposed=with_poses(subgoal.supposed, {stop.piece: stop.pose, stop.mover: halted}),
            doubt=subgoal.doubt + _DOUBT_OF_A_STOP,
            pinned=subgoal.pinned | {stop.piece},
        )
        self._add_attempt(Rehearsal(origin, listing.place, subgoal=rehearsed, stop=stop))
        if keeps_as_it_was:
            # A rehearsal cannot show the worth of a stop that helps only together with another.
            self._place_stop(origin, stop, listing.place)
        return True

    def _place_stop(self, stage: Stage, stop: Stop, delay: float) -> None:
        supposed = with_poses(stage.moment, {stop.piece: stop.pose})
        wants = keeping_as_it_stands(self._simulator, stage.moment)
        subgoal = Subgoal(supposed, wants, reactor=None, doubt=0, pinned=stage.pinned | {stop.piece})
        self._add_attempt(Placing(stage, delay, subgoal=subgoal, stop=stop))
        if wants:
            # The piece may be the only one that can hold the door open, and then it must beat the door to its place.
            self._add_attempt(Placing(stage, delay, subgoal=subgoal._replace(wants={}, doubt=2), stop=stop))

    def _add_attempt(self, attempt: Attempt) -> None:
        attempt.number = next(self._attempt_numbers)
        self._agenda.add(attempt, attempt.first_place)

    def _pursue(self, attempt: Attempt) -> bool:
        """Search for a while, and try what is found. Says whether more of that could help."""
        before = self._budget.spent
        search = attempt.search or self._start_search(attempt)
        if attempt.untried is None:
            attempt.untried = search.next_answer(self._budget, self._search_effort(attempt))
        attempt.searched += self._budget.spent - before
        if attempt.untried is not None:
            is_done = self._follow_up(attempt, search.problem, attempt.untried)
            attempt.untried = None
            if is_done:
                return False
        self._widen(attempt)
        if self._search_bytes > _MOST_SEARCH_BYTES and self._agenda:
            self._drop_search(attempt)
        return search.has_choices

    def _drop_search(self, attempt: Attempt) -> None:
        """The attempt starts afresh at its next turn, with another seed."""
        if attempt.search:
            self._search_bytes -= attempt.search.bytes
            attempt.search = None
            attempt.number = next(self._attempt_numbers)

    def _start_search(self, attempt: Attempt) -> Search:
        subgoal = attempt.subgoal
        seed = self._seed + attempt.number
        to_be_lit = {index for index, want in subgoal.wants.items() if want.needs}
        unpinned = [index for index in self._free if index not in subgoal.pinned]
        free = likeliest_pieces(self._simulator, subgoal.supposed, unpinned, to_be_lit, attempt.breadth, seed)
        problem = SearchProblem(self._simulator, subgoal.supposed, free, subgoal.wants, self._shun)
        problem.blacken(subgoal.blackened)
        attempt.search = Search(problem, seed, self._patience)
        self._search_bytes += attempt.search.bytes
        return attempt.search

    def _search_effort(self, attempt: Attempt) -> float:
        effort_left = max(self._effort_left, _FIRST_SEARCH)
        if not self._agenda and attempt.breadth >= len(self._free):
            return effort_left
        return min(max(attempt.searched / 2, _FIRST_SEARCH), effort_left)

    def _widen(self, attempt: Attempt) -> None:
        """An attempt that leaves pieces out is followed, in time, by one with more of them, or with others."""
        if attempt.breadth < len(self._free) and attempt.spent and not attempt.widened:
            attempt.widened = True
            self._add_attempt(attempt.afresh(min(4 * attempt.breadth, MOST_BREADTH)))

    def _follow_up(self, attempt: Attempt, problem: SearchProblem, found: Table) -> bool:
        """Says whether the attempt has done all that it can."""
        if isinstance(attempt, Rehearsal):
            self._place_stop(attempt.stage, attempt.stop, next(self._branches) * _DELAY_FOR_A_BRANCH)
            return True
        if isinstance(attempt, Placing):
            return self._put_down(attempt, problem, found)
        played = self._answers.try_out(attempt, problem, found)
        if played:
            self._go_on_from(attempt, played)
        return False

    def _put_down(self, placing: Placing, problem: SearchProblem, found: Table) -> bool:
        """Says whether legal moves did it."""
        stage = placing.stage
        stop = placing.stop
        budget = self._budget.share(placing.allowance)
        changes = problem.changes_for(polish(problem, found, budget).arrangement, stage.moment)
        arranged = arrange(self._simulator.metered_by(budget), stage.moment, changes | {stop.piece: stop.pose})
        if arranged:
            self._reach(stage.followed_by(arranged.moves, arranged.moment, stop=stop), placing.joined_at)
        return arranged is not None

    def _go_on_from(self, attempt: Attempt, played: Played) -> None:
        """Follow up an arrangement that did not win."""
        if attempt.subgoal.reactor is None:
            attempt.losses += 1
            # One search's answers are much alike. Where finding costs less than playing, a fresh one is worth more.
            if 2 * attempt.searched < attempt.spent:
                self._drop_search(attempt)
            return
        end = played.end
        if end.waits:
            reaction = self._simulator.reactions[attempt.subgoal.reactor]
            if reaction.remembers and not reaction.can_be_held:
                attempt.stage.is_surpassed = True
            self._reach(attempt.stage.followed_by([*played.moves, *end.waits], end.moment, primed=end.primed))
        else:
            self._ask_for_stronger_light(attempt, attempt.subgoal.reactor)
        # The same stage again, or the same disappointment, is worth less each time.
        attempt.subgoal = attempt.subgoal._replace(doubt=min(attempt.subgoal.doubt + 1, _MOST_DOUBT))

    def _ask_for_stronger_light(self, attempt: Attempt, reactor: int) -> None:
        """Light that comes in pulses may be too weak to outdo the cooling or draining between them."""
        want = attempt.subgoal.wants[reactor]
        least = 2 * max(want.least, 2.0 if want.intensified else 1.0)
        asked = _StrongerLight(attempt.stage, reactor, least)
        if want.needs and least <= MAX_INTENSITY and asked not in self._stronger_light_asked:
            self._stronger_light_asked.add(asked)
            wants = attempt.subgoal.wants | {reactor: want._replace(least=least)}
            stronger = attempt.subgoal._replace(wants=wants, doubt=0)
            self._add_attempt(Attempt(attempt.stage, attempt.stage.delay, subgoal=stronger, breadth=attempt.breadth))
