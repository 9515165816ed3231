"""Lasers that are wired, pulse or start late."""

from game.puzzle.pieces.lasers import Laser
from game.rules.machinery.mechanism import Mechanism, State, Surroundings
from game.rules.time.clock import place_in_cycle, ticks_in


class Shutter(Mechanism):
    """Turns a laser on and off."""

    serves = Laser

    def __init__(self, index: int, laser: Laser, surroundings: Surroundings) -> None:
        super().__init__(index, laser, surroundings)
        self._laser = laser
        self.wire = laser.wire
        self.period = ticks_in(laser.period or 0)
        self.pulse = ticks_in(laser.pulse) if laser.pulse else self.period // 2
        self._clock = place_in_cycle(-ticks_in(laser.delay), self.period)
        self._shine()

    @classmethod
    def is_needed(cls, piece: Laser) -> bool:
        return bool(piece.wire or piece.period or piece.delay > 0)

    @property
    def share_of_cycle(self) -> float:
        return max(self._clock, 0) / self.period if self.period else 0.0

    @property
    def state(self) -> State:
        return (self._clock,)

    @state.setter
    def state(self, state: State) -> None:
        self._clock = int(state[0])

    def tick(self) -> bool:
        before = self._clock
        self._clock = place_in_cycle(before + 1, self.period)
        return self._shine() or self._clock != before

    def _shine(self) -> bool:
        """Say whether the laser came on or went off."""
        has_started = self._clock >= 0
        in_pulse = not self.period or self._clock < self.pulse
        shining = has_started and in_pulse and self._surroundings.wiring.powers(self._laser)
        pose = self._board.poses[self.index]
        if shining == pose.shining:
            return False
        self._board.put(self.index, pose._replace(shining=shining))
        return True
