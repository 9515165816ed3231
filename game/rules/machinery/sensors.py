"""Switches and cells in play."""

from game.puzzle.model.piece import Piece
from game.puzzle.pieces.sensors import Cell, Switch
from game.rules.board import Board
from game.rules.machinery.mechanism import State
from game.rules.receivers import Lit
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in

# A beam that only sweeps across a latch does not set it.
LATCH_SECONDS = 0.25
# A sensor rests this long between changes, so that feedback flickers slowly.
RELAY_TICKS = ticks_in(0.2)
MELTING_INTENSITY = 2.0


def _filled(level: float, rate: float) -> float:
    """A level from 0 to 1 after one tick at a rate per second."""
    return min(max(round(level + rate / TICKS_PER_SECOND, 12), 0.0), 1.0) if rate else level


class SensorState(Lit):
    """A switch or a cell. It comes on when its level is full, and goes off when it is empty."""

    def __init__(self, sensor: Switch | Cell) -> None:
        self.sensor = sensor
        self.level, self.on, self._resting = 0.0, False, 0
        super().__init__()

    @property
    def remembers(self) -> bool:
        """Whether it stays on for a while without light."""
        return isinstance(self.sensor, Cell) or self.sensor.latch

    @property
    def state(self) -> State:
        return self.level, self.on, self._resting

    @state.setter
    def state(self, state: State) -> None:
        self.level, self.on, self._resting = state[0], bool(state[1]), int(state[2])

    def _on_change(self) -> None:
        self.power = self._intensity(self.sensor.color)

    def tick(self) -> bool:
        before, sensor = self.state, self.sensor
        if isinstance(sensor, Cell):
            self.level = _filled(self.level, self.power / sensor.seconds or (-1 / sensor.drain if sensor.drain else 0))
        elif not sensor.latch:
            self.level = float(self.power > 0)
        elif self.level < 1:
            self.level = _filled(self.level, 1 / LATCH_SECONDS) if self.power else 0.0
        self.level = 1.0 if self.level > 1 - 1e-9 else 0.0 if self.level < 1e-9 and not self.power else self.level
        if self._resting:
            self._resting -= 1
        elif self.level == (0 if self.on else 1):
            self.on, self._resting = not self.on, RELAY_TICKS
        return self.state != before


class Heat(Lit):
    """Any piece can have it. At level 1 the piece is gone."""

    def __init__(self, piece: Piece, index: int, board: Board) -> None:
        self._piece, self._index, self._board = piece, index, board
        self.level = 0.0
        super().__init__()

    @property
    def state(self) -> State:
        return (self.level,)

    @state.setter
    def state(self, state: State) -> None:
        (self.level,) = state

    def _on_change(self) -> None:
        self.power = sum(sorted(light.intensity for light in self.lights if light.intensified))

    def tick(self) -> bool:
        before, piece = self.level, self._piece
        if before < 1 and piece.melts:
            self.level = _filled(before, self.power / MELTING_INTENSITY / piece.melts or -1 / piece.cools)
            if self.level > 1 - 1e-9:
                self.level = 1.0
                self._board.put(self._index, self._board.poses[self._index]._replace(placed=False))
        return self.level != before
