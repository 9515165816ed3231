"""Springs and hinges in play."""

import pymunk

from game.geometry.pose import Pose
from game.puzzle.model.drives import Drive
from game.puzzle.model.piece import Piece
from game.rules.machinery.mechanism import State, Surroundings
from game.rules.machinery.mover import Mover
from game.rules.time.clock import TICKS_PER_SECOND

_STIFFNESS = 40.0
_DAMPING = 9.0
_BOUNCE = 0.25
# Slower than this it does not bounce. One tick's push must stay below it, or it would rattle for ever.
_SLOWEST_BOUNCE = 1.5 * _STIFFNESS / TICKS_PER_SECOND
# This near to the end and this slow, it has arrived.
_RESTING_GAP = 0.002
_RESTING_SPEED = 0.02


class SprungMover(Mover):
    """The angle of a pymunk body on a damped spring is the progress. It serves any drive that is not a motor."""

    serves = Drive

    def __init__(self, index: int, piece: Piece, surroundings: Surroundings) -> None:
        super().__init__(index, piece, surroundings)
        assert piece.drive
        self._drive = piece.drive
        self._speed = 0.0
        self._space = pymunk.Space()
        self._weight = pymunk.Body(mass=1, moment=1)
        spring = pymunk.DampedRotarySpring(self._weight, self._space.static_body, 1, _STIFFNESS, _DAMPING)
        self._space.add(self._weight, spring)

    @property
    def state(self) -> State:
        return (self.progress, self._speed)

    @state.setter
    def state(self, state: State) -> None:
        self.progress, self._speed = state

    def pose_at(self, progress: float) -> Pose:
        return self._drive.carry(self._start, self._board.poses[self.index], progress)

    def tick(self) -> bool:
        before = self.state
        if self.progress == 1 and not self._speed:
            return False
        old_speed = self._speed
        goal, self._speed = self._swing()
        if not old_speed:
            # From rest a step only gathers speed, so look a step ahead to learn whether it is held.
            goal += self._speed / TICKS_PER_SECOND
        if not self._travel_to(goal):
            self._speed = -old_speed * _BOUNCE if abs(old_speed) > _SLOWEST_BOUNCE else 0.0
        return self.state != before

    def _swing(self) -> tuple[float, float]:
        """The progress and the speed after one tick with nothing in the way."""
        weight = self._weight
        weight.angle = self.progress
        weight.angular_velocity = self._speed
        self._space.step(1 / TICKS_PER_SECOND)
        if abs(weight.angle - 1) < _RESTING_GAP and abs(weight.angular_velocity) < _RESTING_SPEED:
            return 1.0, 0.0
        return weight.angle, weight.angular_velocity
