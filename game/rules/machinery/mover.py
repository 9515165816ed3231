"""What doors, motors and springs share: travelling until something is in the way."""

import math
from functools import cached_property

from game.geometry.pose import Pose
from game.puzzle.model.piece import Piece
from game.rules.machinery.mechanism import Mechanism, Surroundings
from game.rules.moves.referee import furthest_share
from game.rules.time.clock import ticks_in

# No piece is thinner than this to the collision rules, so shorter strides cannot pass through one.
_STRIDE = 0.1
_MOST_STRIDES = 200
# What looking for obstacles at one pose costs, in rays.
_LOOKING_WORK = 500


class Mover(Mechanism):
    """Carries a piece along a path, by its progress from 0 to 1."""

    def __init__(self, index: int, piece: Piece, surroundings: Surroundings) -> None:
        super().__init__(index, piece, surroundings)
        self._start = piece.start
        self.progress = 0.0

    def pose_at(self, progress: float) -> Pose:
        raise NotImplementedError

    def _jump_to(self, progress: float) -> None:
        self.progress = progress
        self._board.put(self.index, self.pose_at(progress))

    def _run_toward(self, end: float, seconds: float) -> bool:
        """One tick of a run that takes `seconds` for the whole path. Say whether it moved."""
        before = self.progress
        step = 1 / max(ticks_in(seconds), 1)
        if abs(end - before) <= step * 1.001:
            self._travel_to(end)
        else:
            self._travel_to(before + math.copysign(step, end - before))
        return self.progress != before

    def _travel_to(self, goal: float) -> bool:
        """Go there, or come to rest against the first obstacle. Say whether it got there."""
        self.blocked = False
        if goal == self.progress or not self._board.poses[self.index].placed:
            return True
        start = self.progress
        length = abs(goal - start) * self._path_length
        strides = min(math.ceil(length / _STRIDE), _MOST_STRIDES)
        for stride in range(1, strides + 1):
            share = stride / strides
            if not self._is_clear_at(start + (goal - start) * share):
                self._rest_before(goal, share, length)
                return False
        self._jump_to(goal)
        return True

    def _rest_before(self, goal: float, blocked_at: float, length: float) -> None:
        """Go up to what is in the way at this share of a way of this length."""
        self.blocked = True
        start = self.progress
        way = goal - start
        free = furthest_share(lambda share: self._is_clear_at(start + way * (share * blocked_at)), length * blocked_at)
        if free:
            self._jump_to(start + way * free * blocked_at)

    def _is_clear_at(self, progress: float) -> bool:
        self.work += _LOOKING_WORK
        return self._surroundings.referee.is_clear(self.index, self.pose_at(progress))

    @cached_property
    def _path_length(self) -> float:
        """At least as far as any point of the piece travels."""
        first = self.pose_at(0)
        last = self.pose_at(1)
        turn = math.radians(abs(last.angle - first.angle))
        # Half a turn takes the piece to the far side of its pivot.
        swing = math.dist(first[:2], self.pose_at(math.pi / turn)[:2]) if turn else 0.0
        reach = first.size / self._surroundings.referee.puzzle.bodies[self.index].size_per_length
        return math.dist(first[:2], last[:2]) + abs(last.size - first.size) + turn * (reach + swing)
