"""Motors in play."""

from game.geometry.pose import Pose
from game.puzzle.model.drives import Motor
from game.puzzle.model.piece import Piece
from game.rules.machinery.mechanism import State, Surroundings
from game.rules.machinery.mover import Mover
from game.rules.time.clock import place_in_cycle, ticks_in


class MotorMover(Mover):
    """Its clock counts ticks: up to 0 through the delay, and then round the cycle while it runs."""

    serves = Motor

    def __init__(self, index: int, piece: Piece, surroundings: Surroundings) -> None:
        super().__init__(index, piece, surroundings)
        assert isinstance(piece.drive, Motor)
        motor = piece.drive
        self._motor = motor
        self.wire = motor.wire
        self.period = ticks_in(motor.period or 0)
        self._spins = motor.spins
        self._ticks_one_way = self._time_one_way()
        has_run = -ticks_in(motor.delay) if self._powered or motor.delay > 0 else 0
        self.has_head_start = has_run > 0
        self._clock: float = place_in_cycle(has_run, self.period)
        self._take_head_start(has_run)

    @property
    def state(self) -> State:
        return (self.progress, self._clock)

    @state.setter
    def state(self, state: State) -> None:
        self.progress, self._clock = state

    def pose_at(self, progress: float) -> Pose:
        return self._motor.carry(self._start, self._board.poses[self.index], progress)

    def tick(self) -> bool:
        if self._clock < 0:
            self._clock += 1
            return True
        if not self.period:
            return self._run_toward(float(self._powered), self._motor.seconds)
        before = self.state
        if self._powered and self._travel_to(self._progress_at(self._clock + 1)):
            self._clock = (self._clock + 1) % self.period
            self._jump_to(self._progress_at(self._clock))
        return self.state != before

    @property
    def _powered(self) -> bool:
        return self._surroundings.wiring.powers(self._motor)

    def _time_one_way(self) -> float:
        if self._spins:
            return self.period
        if self.period:
            return min(ticks_in(self._motor.seconds), self.period / 2)
        return ticks_in(self._motor.seconds)

    def _take_head_start(self, has_run: int) -> None:
        """The head start is not replayed, but it cannot have got past an obstacle either."""
        furthest = min(max(has_run / self._ticks_one_way, 0.0), 1.0)
        if not self._travel_to(furthest):
            self._clock = int(self.progress * self._ticks_one_way) if self.period else 0
        elif self.period:
            self._jump_to(self._progress_at(self._clock))

    def _progress_at(self, clock: float) -> float:
        if self._spins:
            return max(clock, 0) / self.period
        half = self.period / 2
        if clock < half:
            return max(min(clock / self._ticks_one_way, 1.0), 0.0)
        return max(1 - (clock - half) / self._ticks_one_way, 0.0)
