"""A stage of a solution ends when something is set off, and the machinery has had time to follow."""

from typing import NamedTuple

from game.puzzle.model.moves import MAX_WAIT, Wait
from game.rules.history import Moment
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in
from game.rules.time.metering import Stopped, charge
from game.rules.time.simulator import Outcome, Simulator
from game.solver.budget import MILLION, Budget

_HALF_SECOND = ticks_in(0.5)
# Machinery that has not come to rest after this much work is taken to run for ever, and is given a few seconds.
_WORK_TO_SETTLE = 2 * MILLION
_SECONDS_TO_FOLLOW = 4


class StageEnd(NamedTuple):
    won: bool
    waits: list[Wait]  # none if it is won, or if nothing was set off
    moment: Moment  # after the waits


def finish_stage(simulator: Simulator, moment: Moment, reactor: int | None, budget: Budget) -> StageEnd:
    """Wait for a win, or for the reactor and what follows it. The waits come to whole half seconds."""
    simulator = simulator.metered_by(budget)
    was_set_off = reactor in simulator.set_off(moment)

    def has_changed(outcome: Outcome) -> bool:
        return (reactor in simulator.set_off(outcome.moment)) != was_set_off

    change = simulator.wait(moment, watched=reactor)
    if change.won or not has_changed(change):
        return StageEnd(change.won, [], moment)

    rest = _wait_for_rest(simulator, change.moment, budget)
    if rest is None or not (rest.won or has_changed(rest)):
        rest = simulator.wait(change.moment, seconds=_SECONDS_TO_FOLLOW)
    if rest.won:
        return StageEnd(True, [], moment)
    ticks = change.ticks + rest.ticks
    rounding = -ticks % _HALF_SECOND
    return StageEnd(False, _waits_for(ticks + rounding), simulator.pass_time(rest.moment, rounding).moment)


def _wait_for_rest(simulator: Simulator, moment: Moment, budget: Budget) -> Outcome | None:
    """None if the room is neither won nor comes to rest."""
    try:
        outcome = simulator.metered_by(budget.share(_WORK_TO_SETTLE)).wait(moment)
    except Stopped:
        charge(budget, 0)
        return None
    return outcome if outcome.won or outcome.settled else None


def _waits_for(ticks: int) -> list[Wait]:
    longest, rest = divmod(ticks / TICKS_PER_SECOND, MAX_WAIT)
    waits = [Wait(MAX_WAIT) for _ in range(int(longest))]
    if rest:
        waits.append(Wait(rest))
    return waits
