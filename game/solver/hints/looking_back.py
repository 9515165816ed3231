"""Finding the last point in the undo history from which a room can be won."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.puzzle.model.drives import Motor
from game.puzzle.model.moves import Step, Wait
from game.rules.history import Moment, before_step
from game.rules.time.clock import ticks_in
from game.rules.time.metering import stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.planning.person import SECONDS_A_MOVE


class WayBack(NamedTuple):
    moment: Moment
    steps: list[Step]  # which win from there


def look_back(
    simulator: Simulator, now: Moment, undoable: Sequence[Moment], way_from: Callable[[Moment], list[Step] | None]
) -> WayBack | None:
    """No way is known from `now`. Points at which the machinery stood as it did at a hopeless one are passed over."""
    stop_if_spent(simulator.meter)
    hopeless = {_standing(simulator, now)}
    moment = now
    for left in reversed(undoable):
        moment = before_step(left, after=moment)
        if _standing(simulator, moment) in hopeless:
            continue
        # A point is no use if the room is lost again before the player can act.
        soon = simulator.pass_time(moment, ticks_in(SECONDS_A_MOVE)).moment
        standing = _standing(simulator, soon)
        if standing in hopeless:
            continue
        steps = way_from(soon)
        if steps is not None:
            return WayBack(moment, [Wait(SECONDS_A_MOVE), *steps])
        hopeless.add(standing)
    return None


def _standing(simulator: Simulator, moment: Moment) -> Hashable:
    """What is set off, and where the movers are that do not go to and fro anyway."""
    pieces = simulator.puzzle.pieces
    resting = (index for index in simulator.carried if not _is_clocked(pieces[index].drive))
    return simulator.set_off(moment), tuple(simulator.pose_of(moment, index) for index in resting)


def _is_clocked(drive: object) -> bool:
    return isinstance(drive, Motor) and bool(drive.period)
