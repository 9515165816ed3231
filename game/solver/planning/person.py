"""Playing steps as a person would. Written moves are instant, but a person's take time, and the machinery runs on."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.geometry.points import shortest_turn
from game.geometry.pose import Pose
from game.puzzle.model.moves import MAX_WAIT, Move, Step, Wait
from game.rules.history import Moment
from game.rules.moves.ordering import with_moves
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in
from game.rules.time.metering import Allowance, Stopped, stop_if_spent
from game.rules.time.simulator import Simulator, with_poses

SECONDS_A_MOVE = 1.5
TICKS_A_MOVE = ticks_in(SECONDS_A_MOVE)

# A piece that glides is moved on this often. That is too short a stay to set a latch.
_TICKS_A_STRIDE = ticks_in(0.1)
# The pauses that are tried lie this far apart, or further if there would be more than so many.
_FINEST_PAUSE = ticks_in(0.25)
_MOST_PAUSES = 48
# How much longer than the written steps need to a person may wait, beside a cycle of the clocks.
_PATIENCE = ticks_in(3)
# Clocks that take longer than this to come round together are taken not to, and the slowest stands for them.
_LONGEST_CYCLE = ticks_in(60)


class _Manner(Enum):
    """Where a piece is during its move. Either way it soon leaves its old job, and is late for its new one."""

    LIFTED = auto()  # out of the light, so that it sets nothing off on its way
    GLIDING = auto()  # evenly on its way


class _Action(NamedTuple):
    pause: int  # the ticks to wait first
    move: Move
    ticks: int  # how long the move takes


class Person:
    """Makes the moves of some steps that win, in their order, and is free to choose the pauses between them.

    `durations` are the ticks that each of `moves` takes.
    """

    def __init__(self, simulator: Simulator, start: Moment, steps: Sequence[Step]) -> None:
        self._simulator = simulator
        self._start = start
        self.moves: list[Move] = []
        # Before each move, and after the last.
        self._written_pauses = [0]
        for step in steps:
            if isinstance(step, Wait):
                self._written_pauses[-1] += ticks_in(step.seconds)
            else:
                self.moves.append(step)
                self._written_pauses.append(0)
        last_pause = self._written_pauses.pop()
        # The ticks after which the clocks are as they were, or 0 without a clock.
        self._cycle = math.lcm(*simulator.periods) if simulator.periods else 0
        self._last_wait: float = MAX_WAIT
        if self._cycle > _LONGEST_CYCLE:
            self._cycle = max(simulator.periods)
            # Such a room does not repeat, so each timing that loses would be watched for ten minutes.
            ticks_to_win = last_pause + simulator.wait(simulator.play(start, steps).moment).ticks
            self._last_wait = min((2 * ticks_to_win + self._cycle + _PATIENCE) / TICKS_PER_SECOND, MAX_WAIT)

    def wins_plainly(self, durations: Sequence[int]) -> bool:
        """Whether one of the few timings wins that the written one suggests."""
        return any(
            self._wins(self._simulator, self._start, actions, manner)
            for actions in self._plain_timings(durations)
            for manner in _Manner
        )

    def wins_somehow(self, durations: Sequence[int], work: int) -> bool:
        """Whether a plain timing wins, or one with any one pause changed. It gives up on those after this much work."""
        if self.wins_plainly(durations):
            return True
        simulator = self._simulator.metered_by(Allowance(work, self._simulator.meter))
        try:
            return any(
                self._wins_with_another_pause(simulator, actions, manner)
                for manner in _Manner
                for actions in self._plain_timings(durations)
            )
        except Stopped:
            stop_if_spent(self._simulator.meter)
            return False

    def _plain_timings(self, durations: Sequence[int]) -> Iterator[list[_Action]]:
        written = self._written_pauses
        delays = self._delays(durations)
        timings = [written]
        # Each run of moves ends when it is written to, or else at that point of a later cycle.
        timings.append([max(pause - delay, 0) for pause, delay in zip(written, delays, strict=True)])
        if self._cycle:
            timings.append([pause + -delay % self._cycle for pause, delay in zip(written, delays, strict=True)])
        # What has drained or cooled during the moves is made up for.
        timings.append([2 * pause + _PATIENCE if pause else 0 for pause in written])
        for pauses in dict.fromkeys(map(tuple, timings)):
            yield [_Action(*fields) for fields in zip(pauses, self.moves, durations, strict=True)]

    def _delays(self, durations: Sequence[int]) -> list[int]:
        """For the first move of each run that has no wait within it, how long that run takes. For the others, 0."""
        delays = [0] * len(self.moves)
        first = 0
        for at, ticks in enumerate(durations):
            if self._written_pauses[at]:
                first = at
            delays[first] += ticks
        return delays

    def _wins_with_another_pause(self, simulator: Simulator, actions: list[_Action], manner: _Manner) -> bool:
        moment = self._start
        for at, action in enumerate(actions):
            rest = [action._replace(pause=0), *actions[at + 1 :]]
            longest = action.pause + self._cycle + _PATIENCE
            if any(self._wins(simulator, later, rest, manner) for later in _moments_after(simulator, moment, longest)):
                return True
            following = _act(simulator, moment, action, manner)
            if following is None:
                return False
            moment = following
        return False

    def _wins(self, simulator: Simulator, moment: Moment, actions: list[_Action], manner: _Manner) -> bool:
        for action in actions:
            following = _act(simulator, moment, action, manner)
            if following is None:
                return False
            moment = following
        return simulator.wait(moment, seconds=self._last_wait).won


def _moments_after(simulator: Simulator, moment: Moment, longest: int) -> Iterator[Moment]:
    """After ever longer pauses, for as long as those make a difference."""
    stride = max(_FINEST_PAUSE, longest // _MOST_PAUSES)
    for _ in range(0, longest + 1, stride):
        yield moment
        later = simulator.pass_time(moment, stride).moment
        if later == moment:
            return
        moment = later


def _act(simulator: Simulator, moment: Moment, action: _Action, manner: _Manner) -> Moment | None:
    """None if the move is illegal by the time that it ends."""
    if action.pause:
        moment = simulator.pass_time(moment, action.pause).moment
    goal = with_moves(simulator, moment, [action.move])
    origins = {index: pose for index, pose in moment.poses.items() if pose != goal.poses[index]}
    if origins and action.ticks:
        if manner is _Manner.LIFTED:
            moment = _lift(simulator, moment, origins, action.ticks)
        else:
            moment = _glide(simulator, moment, origins, goal, action.ticks)
    outcome = simulator.play(moment, [action.move])
    return None if outcome.objection else outcome.moment


def _lift(simulator: Simulator, moment: Moment, origins: dict[int, Pose], ticks: int) -> Moment:
    """Time passes without these pieces. Then they are back, for the move itself to be judged."""
    lifted = with_poses(moment, {index: pose._replace(placed=False) for index, pose in origins.items()})
    later = simulator.pass_time(lifted, ticks).moment
    return with_poses(later, {index: later.poses[index]._replace(placed=was.placed) for index, was in origins.items()})


def _glide(simulator: Simulator, moment: Moment, origins: dict[int, Pose], goal: Moment, ticks: int) -> Moment:
    """Time passes with these pieces on their way. Then they are back, for the move itself to be judged."""

    def at_share(now: Moment, share: float) -> Moment:
        poses = {index: _on_its_way(now.poses[index], was, goal.poses[index], share) for index, was in origins.items()}
        return with_poses(now, poses)

    for passed in range(0, ticks, _TICKS_A_STRIDE):
        stride = min(_TICKS_A_STRIDE, ticks - passed)
        moment = simulator.pass_time(at_share(moment, (passed + stride / 2) / ticks), stride).moment
    return at_share(moment, 0)


def _on_its_way(now: Pose, start: Pose, end: Pose, share: float) -> Pose:
    """Only what the move changes is set, since machinery may be changing the rest."""
    if not start.placed or not end.placed:
        return now
    if (start.x, start.y) != (end.x, end.y):
        now = now._replace(x=start.x + (end.x - start.x) * share, y=start.y + (end.y - start.y) * share)
    if start.angle != end.angle:
        now = now._replace(angle=start.angle + shortest_turn(end.angle - start.angle) * share)
    if start.size != end.size:
        now = now._replace(size=start.size + (end.size - start.size) * share)
    return now
