"""Doors in play."""

from game.geometry.pose import Pose
from game.puzzle.pieces.doors import Door
from game.rules.machinery.mechanism import State, Surroundings
from game.rules.machinery.mover import Mover

DOOR_POST = 0.2
# A door that is hardly longer than a post still opens by this share of its width.
_LEAST_OPENING = 0.8


class DoorMover(Mover):
    serves = Door

    def __init__(self, index: int, door: Door, surroundings: Surroundings) -> None:
        super().__init__(index, door, surroundings)
        self._door = door
        self.wire = door.wire
        self._jump_to(self._goal)

    @classmethod
    def is_needed(cls, piece: Door) -> bool:
        return bool(piece.wire)

    @property
    def state(self) -> State:
        # Saves have two numbers for a door. The second means nothing.
        return (self.progress, 0.0)

    @state.setter
    def state(self, state: State) -> None:
        self.progress, _ = state

    def pose_at(self, progress: float) -> Pose:
        width = self._door.width
        drawn = progress * max(width - DOOR_POST, width * _LEAST_OPENING)
        x, y = self._start.to_world(-drawn / 2, 0)
        return Pose(x, y, self._start.angle, width - drawn, self._board.poses[self.index].placed)

    def tick(self) -> bool:
        return self._run_toward(self._goal, self._door.seconds)

    @property
    def _goal(self) -> float:
        return float(self._surroundings.wiring.powers(self._door))
