"""Which sensors are on, and which mechanisms are wired to them. Both go by the sensor's id."""

from collections import defaultdict
from typing import TYPE_CHECKING

from game.puzzle.model.drives import Wired

if TYPE_CHECKING:
    from game.rules.machinery.mechanism import Mechanism
    from game.rules.machinery.sensors import SensorState


class Wiring:
    def __init__(self) -> None:
        self.sensors: dict[str, SensorState] = {}
        self.wired_to: dict[str, set[Mechanism]] = defaultdict(set)

    def powers(self, wired: Wired) -> bool:
        for name in wired.wire:
            if not self.conducts(name):
                return wired.invert
        return not wired.invert

    def conducts(self, name: str) -> bool:
        """In a draft, a wire can name a sensor that is not there. That part of the wire does not count."""
        sensor = self.sensors.get(name)
        return sensor is None or sensor.on

    def connect(self, mechanism: "Mechanism") -> None:
        for name in mechanism.wire:
            self.wired_to[name].add(mechanism)

    def disconnect(self, mechanism: "Mechanism") -> None:
        for name in mechanism.wire:
            self.wired_to[name].discard(mechanism)
