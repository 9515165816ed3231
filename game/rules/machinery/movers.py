"""What wires, clocks and springs do to pieces."""

import math
from collections.abc import Callable
from functools import cached_property

import pymunk

from game.geometry.pose import Pose
from game.puzzle.model.drives import Drive, Motor
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.lasers import Laser
from game.rules.board import Board
from game.rules.machinery.mechanism import State
from game.rules.moves.referee import Referee, furthest_share
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in

Power = Callable[[], bool]

DOOR_POST = 0.2
# No piece is thinner than this to the collision rules, so shorter strides cannot pass through one.
_STRIDE = 0.1
_MOST_STRIDES = 200


class Shutter:
    """Turns a laser on and off. Its state is where it is in its cycle, negative before it starts."""

    def __init__(self, laser: Laser, index: int, board: Board, powered: Power) -> None:
        self.index, self._board, self._powered = index, board, powered
        self._period = ticks_in(laser.period or 0)
        self._pulse = ticks_in(laser.pulse) if laser.pulse else self._period // 2
        self._run = self._wrapped(-ticks_in(laser.delay))
        self._shine()

    @property
    def state(self) -> State:
        return (self._run,)

    @state.setter
    def state(self, state: State) -> None:
        self._run = int(state[0])

    def tick(self) -> bool:
        before, self._run = self._run, self._wrapped(self._run + 1)
        return self._shine() or self._run != before

    def _wrapped(self, run: int) -> int:
        return run if run < 0 else run % self._period if self._period else 0

    def _shine(self) -> bool:
        pose = self._board.poses[self.index]
        shining = self._run >= 0 and (not self._period or self._run < self._pulse) and self._powered()
        self._board.put(self.index, pose._replace(shining=shining))
        return shining != pose.shining


class Mover:
    """Carries a piece along a path, by its progress from 0 to 1, and stops at whatever is in the way."""

    def __init__(self, index: int, board: Board, referee: Referee) -> None:
        self.index, self._board, self._referee = index, board, referee
        self._start = board.poses[index]
        self.progress = self._pace = 0.0

    @property
    def state(self) -> State:
        return self.progress, self._pace

    @state.setter
    def state(self, state: State) -> None:
        self.progress, self._pace = state

    def pose_at(self, progress: float) -> Pose:
        raise NotImplementedError

    def jump_to(self, progress: float) -> None:
        self.progress = progress
        self._board.put(self.index, self.pose_at(progress))

    @cached_property
    def _path_length(self) -> float:
        """At least as far as any point of the piece travels."""
        first, last = self.pose_at(0), self.pose_at(1)
        turn = math.radians(abs(last.angle - first.angle))
        arm = math.dist(first[:2], self.pose_at(math.pi / turn)[:2]) if turn else 0.0
        reach = first.size / self._referee.puzzle.bodies[self.index].size_per_length
        return math.dist(first[:2], last[:2]) + abs(last.size - first.size) + turn * (reach + arm)

    def _travel_to(self, goal: float) -> bool:
        """Say whether it got there."""
        start, length = self.progress, abs(goal - self.progress) * self._path_length
        if goal == start or not self._board.poses[self.index].placed:
            return True
        strides = min(math.ceil(length / _STRIDE), _MOST_STRIDES)

        def clear(share: float) -> bool:
            return self._referee.is_clear(self.index, self.pose_at(start + (goal - start) * share))

        blocked = next((stride / strides for stride in range(1, strides + 1) if not clear(stride / strides)), None)
        if blocked is None:
            self.jump_to(goal)
        elif share := furthest_share(lambda share: clear(share * blocked), length * blocked):
            self.jump_to(start + (goal - start) * share * blocked)
        return blocked is None

    def _run_toward(self, end: float, seconds: float) -> bool:
        before, stride = self.progress, 1 / max(ticks_in(seconds), 1)
        self._travel_to(end if abs(end - before) <= stride * 1.001 else before + math.copysign(stride, end - before))
        return self.progress != before


class DoorMover(Mover):
    def __init__(self, door: Door, index: int, board: Board, referee: Referee, powered: Power) -> None:
        super().__init__(index, board, referee)
        self._door, self._powered = door, powered
        self.jump_to(float(powered()))

    def pose_at(self, progress: float) -> Pose:
        drawn = progress * max(self._door.width - DOOR_POST, self._door.width * 0.8)
        x, y = self._start.to_world(-drawn / 2, 0)
        return self._start._replace(
            x=x, y=y, size=self._door.width - drawn, placed=self._board.poses[self.index].placed
        )

    def tick(self) -> bool:
        return self._run_toward(float(self._powered()), self._door.seconds)


class MotorMover(Mover):
    """`_pace` counts its ticks: up to 0 through the delay, and then round the cycle."""

    def __init__(self, motor: Motor, index: int, board: Board, referee: Referee, powered: Power) -> None:
        super().__init__(index, board, referee)
        self._motor, self._powered, self._period = motor, powered, ticks_in(motor.period or 0)
        self._spins = bool(self._period) and not any(motor.by) and motor.turn % 360 == 0
        run = -ticks_in(motor.delay) if powered() or motor.delay > 0 else 0
        self._pace = run if run < 0 else run % self._period if self._period else 0
        self._one_way = self._period if self._spins else min(ticks_in(motor.seconds), self._period / 2 or math.inf)
        # The head start is not replayed, but it cannot have got past an obstacle either.
        if not self._travel_to(min(max(run / self._one_way, 0.0), 1.0)):
            self._pace = int(self.progress * self._one_way) if self._period else 0
        elif self._period:
            self.jump_to(self._cycle(self._pace))

    def pose_at(self, progress: float) -> Pose:
        return self._motor.carry(self._start, self._board.poses[self.index], progress)

    def tick(self) -> bool:
        if self._pace < 0:
            self._pace += 1
            return True
        if not self._period:
            return self._run_toward(float(self._powered()), self._motor.seconds)
        before = self.state
        if self._powered() and self._travel_to(self._cycle(self._pace + 1)):
            self._pace = (self._pace + 1) % self._period
            self.jump_to(self._cycle(self._pace))
        return self.state != before

    def _cycle(self, run: float) -> float:
        if self._spins:
            return max(run, 0) / self._period
        half, one_way = self._period / 2, self._one_way
        return max(min(run / one_way, 1.0) if run < half else 1 - (run - half) / one_way, 0.0)


class SprungMover(Mover):
    """A pymunk body on a damped spring sets the progress, and `_pace` is its speed."""

    _STIFFNESS, _DAMPING, _BOUNCE = 40.0, 9.0, 0.25
    # Slower than this it does not bounce. One tick's push must stay below it, or it would rattle for ever.
    _STILL = 1.5 * _STIFFNESS / TICKS_PER_SECOND

    def __init__(self, drive: Drive, index: int, board: Board, referee: Referee) -> None:
        super().__init__(index, board, referee)
        self._drive, self._space, self._weight = drive, pymunk.Space(), pymunk.Body(1, 1)
        spring = pymunk.DampedRotarySpring(self._weight, self._space.static_body, 1, self._STIFFNESS, self._DAMPING)
        self._space.add(self._weight, spring)

    def pose_at(self, progress: float) -> Pose:
        return self._drive.carry(self._start, self._board.poses[self.index], progress)

    def tick(self) -> bool:
        before = self.state
        if before == (1, 0):
            return False
        self._weight.angle, self._weight.angular_velocity = before
        self._space.step(1 / TICKS_PER_SECOND)
        goal, self._pace = self._weight.angle, self._weight.angular_velocity
        if abs(goal - 1) < 0.002 and abs(self._pace) < 0.02:
            goal, self._pace = 1.0, 0.0
        # From rest a step only gathers speed, so look a step ahead to learn whether it is held.
        if not self._travel_to(goal if before[1] else goal + self._pace / TICKS_PER_SECOND):
            self._pace = -before[1] * self._BOUNCE if abs(before[1]) > self._STILL else 0.0
        return self.state != before
