"""A stage of a solution ends when something is set off and the machinery has followed, or a stop is put down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle.model.moves import MAX_WAIT, Move, Step, Wait
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.machinery.mechanism import State
from game.rules.moves.ordering import order_moves
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in
from game.rules.time.metering import Stopped, stop_if_spent
from game.rules.time.simulator import Outcome, Simulator, with_poses
from game.solver.budget import MILLION, Budget
from game.solver.planning.stops import Stop

_HALF_SECOND = ticks_in(0.5)
# Machinery that has not come to rest after this much work is taken to run for ever, and is given a few seconds.
_WORK_TO_SETTLE = 2 * MILLION
_SECONDS_TO_FOLLOW = 4


class Primed(NamedTuple):
    """A reactor that has taken note of light coming or going, though it is no more set off than it was."""

    reactor: int
    state: State


@dataclass(eq=False)
class Stage:
    """Where some steps lead."""

    steps: list[Step]
    moment: Moment
    before: "Stage | None" = None
    stops: frozenset[Stop] = frozenset()
    primed: Primed | None = None
    delay: float = 0  # the place in the queue at which its tasks join
    is_surpassed: bool = False  # whether a stage that follows it has set something off for good

    @property
    def pinned(self) -> frozenset[int]:
        return frozenset(stop.piece for stop in self.stops)

    def and_those_before(self) -> Iterator["Stage"]:
        stage: Stage | None = self
        while stage:
            yield stage
            stage = stage.before

    def followed_by(
        self, steps: Sequence[Step], moment: Moment, *, stop: Stop | None = None, primed: Primed | None = None
    ) -> "Stage":
        stops = {old for old in self.stops if moment.poses[old.piece] == self.moment.poses[old.piece]}
        if stop:
            stops.add(stop)
        return Stage([*self.steps, *steps], moment, self, frozenset(stops), primed)


class Arranged(NamedTuple):
    moves: list[Move]
    moment: Moment  # after them


class StageEnd(NamedTuple):
    won: bool
    waits: list[Wait]  # none if it is won, or if nothing was set off or primed
    moment: Moment  # after the waits
    primed: Primed | None = None


def arrange(simulator: Simulator, moment: Moment, goal: Poses) -> Arranged | None:
    """Play legal moves that bring pieces into these poses, if any are found."""
    moves = order_moves(simulator, moment, _calmest_first(simulator, moment, goal))
    if moves is None:
        return None
    outcome = simulator.play(moment, moves)
    return None if outcome.objection else Arranged(moves, outcome.moment)


def _calmest_first(simulator: Simulator, moment: Moment, goal: Poses) -> Poses:
    """A move that takes light off a sensor may start a race, so it comes last."""
    if len(goal) < 2 or not simulator.reactions:
        return goal
    powered = simulator.light(moment).powered
    if not powered:
        return goal

    def darkens_a_sensor(index: int) -> bool:
        return not powered <= simulator.light(with_poses(moment, {index: goal[index]})).powered

    return {index: goal[index] for index in sorted(goal, key=darkens_a_sensor)}


def finish_stage(simulator: Simulator, moment: Moment, reactor: int | None, budget: Budget) -> StageEnd:
    """Wait for a win, or for the reactor and what follows it. The waits come to whole half seconds."""
    simulator = simulator.metered_by(budget)
    was_set_off = reactor in simulator.set_off(moment)

    def has_changed(outcome: Outcome) -> bool:
        return (reactor in simulator.set_off(outcome.moment)) != was_set_off

    change = simulator.wait(moment, watched=reactor)
    if change.won or reactor is None:
        return StageEnd(change.won, [], moment)
    if not has_changed(change):
        return _end_if_primed(simulator, moment, change.moment, reactor)

    rest = _wait_for_rest(simulator, change.moment, budget)
    if rest is None or not (rest.won or has_changed(rest)):
        rest = simulator.wait(change.moment, seconds=_SECONDS_TO_FOLLOW)
    if rest.won:
        return StageEnd(True, [], moment)
    ticks = change.ticks + rest.ticks
    rounding = -ticks % _HALF_SECOND
    return StageEnd(False, _waits_for(ticks + rounding), simulator.pass_time(rest.moment, rounding).moment)


def _end_if_primed(simulator: Simulator, moment: Moment, much_later: Moment, reactor: int) -> StageEnd:
    """A reactor that soon comes to rest in a new state, as one that counts pulses does, has got somewhere."""
    state = simulator.state_of(much_later, reactor)
    if simulator.reactions[reactor].remembers and state != simulator.state_of(moment, reactor):
        soon = simulator.pass_time(moment, _HALF_SECOND).moment
        if simulator.state_of(soon, reactor) == state:
            return StageEnd(False, _waits_for(_HALF_SECOND), soon, Primed(reactor, state))
    return StageEnd(False, [], moment)


def _wait_for_rest(simulator: Simulator, moment: Moment, budget: Budget) -> Outcome | None:
    """None if the room is neither won nor comes to rest."""
    try:
        outcome = simulator.metered_by(budget.share(_WORK_TO_SETTLE)).wait(moment)
    except Stopped:
        stop_if_spent(budget)
        return None
    return outcome if outcome.won or outcome.settled else None


def _waits_for(ticks: int) -> list[Wait]:
    longest, rest = divmod(ticks / TICKS_PER_SECOND, MAX_WAIT)
    waits = [Wait(MAX_WAIT) for _ in range(int(longest))]
    if rest:
        waits.append(Wait(rest))
    return waits
