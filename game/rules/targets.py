"""Targets in play."""

from dataclasses import dataclass, field

from game.optics.events import Light
from game.optics.needs import missing, unwanted
from game.puzzle.pieces.targets import Target
from game.rules.receivers import Lit


@dataclass
class Tally:
    """How a room's targets stand together. Each keeps its own part up to date, so nobody has to ask them all."""

    unsatisfied: set[int] = field(default_factory=set)
    lost_light: bool = False


class TargetState(Lit):
    def __init__(self, index: int, target: Target, tally: Tally) -> None:
        super().__init__()
        self.needs = target.needs
        self.least = target.min_intensity
        self._index = index
        self._tally = tally
        self._on_change()

    def on_light_exit(self, light: Light) -> None:
        self._tally.lost_light = True
        super().on_light_exit(light)

    def _on_change(self) -> None:
        colors = {1 << light.color for light in self.lights}
        intensities = {color: self._intensity(color) for color in colors}
        strong_enough = sum(color for color in colors if intensities[color] >= self.least)
        self.gets = sum(colors)
        self.faintest = min(intensities.values(), default=0.0)
        self.missing = missing(self.needs, strong_enough)
        self.unwanted = unwanted(self.needs, self.gets)
        self.satisfied = not self.missing and not self.unwanted
        if self.satisfied:
            self._tally.unsatisfied.discard(self._index)
        else:
            self._tally.unsatisfied.add(self._index)
