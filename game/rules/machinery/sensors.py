"""Sensors in play."""

from typing import ClassVar

from game.puzzle.model.element import Element
from game.puzzle.pieces.sensors import Cell, Sensor, Switch
from game.rules.machinery.mechanism import Phase, State, Surroundings
from game.rules.machinery.reactor import ROUNDING, Reactor
from game.rules.time.clock import ticks_in

# A beam that only sweeps across a latch does not set it.
LATCH_SECONDS = 0.25
# A sensor rests this long between changes, so that feedback flickers slowly.
RELAY_TICKS = ticks_in(0.2)


class SensorState(Reactor):
    """It comes on when its level is full, and goes off when it is empty. A kind of sensor overrides `sense`."""

    serves: ClassVar[type[Element]] = Sensor
    phase = Phase.SENSING
    # Notes that `sense` keeps from tick to tick, which are saved, undone and compared along with the level.
    # They tell the solver nothing: that a sensor stays on in the dark is declared by `remembers`.
    memory: State = ()

    def __init__(self, index: int, sensor: Sensor, surroundings: Surroundings) -> None:
        super().__init__(index, sensor, surroundings)
        self.sensor = sensor
        self.colors = sensor.color
        self.on = False
        self._resting = 0

    def sense(self) -> None:
        """Set `level` for one tick of the light in `power`."""
        self.level = float(self.power > 0)

    @property
    def is_set_off(self) -> bool:
        return self.on

    @property
    def is_resting(self) -> bool:
        """Whether it has switched too lately to do so again."""
        return self._resting > 0

    @property
    def state(self) -> State:
        return (self.level, self.on, self._resting, *self.memory)

    @state.setter
    def state(self, state: State) -> None:
        self.level = state[0]
        self.on = bool(state[1])
        self._resting = int(state[2])
        self.memory = state[3:]

    def tick(self) -> bool:
        before = self.state
        self.sense()
        if self.level > 1 - ROUNDING:
            self.level = 1.0
        elif self.level < ROUNDING and not self.power:
            self.level = 0.0
        should_come_on = not self.on and self.level == 1
        should_go_off = self.on and self.level == 0
        if self._resting:
            self._resting -= 1
        elif should_come_on or should_go_off:
            self._switch()
        return self.state != before

    def _switch(self) -> None:
        self.on = not self.on
        self._resting = RELAY_TICKS
        for mechanism in self._surroundings.wiring.wired_to[self.sensor.id]:
            self._surroundings.schedule.wake(mechanism)


class SwitchState(SensorState):
    serves = Switch
    sensor: Switch

    def __init__(self, index: int, switch: Switch, surroundings: Surroundings) -> None:
        super().__init__(index, switch, surroundings)
        self.remembers = switch.latch

    def sense(self) -> None:
        if not self.sensor.latch:
            super().sense()
        elif self.power:
            self._fill(1 / LATCH_SECONDS)
        elif self.level < 1:
            self.level = 0.0


class CellState(SensorState):
    serves = Cell
    sensor: Cell
    remembers = True

    @property
    def can_be_held(self) -> bool:
        return self.sensor.drain is not None

    def sense(self) -> None:
        if self.power:
            self._fill(self.power / self.sensor.seconds)
        elif self.sensor.drain:
            self._fill(-1 / self.sensor.drain)
