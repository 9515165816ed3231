"""A target in play."""

from game.optics.events import Light
from game.optics.needs import missing, unwanted
from game.puzzle.pieces.targets import Target
from game.rules.receivers import Lit


class TargetState(Lit):
    def __init__(self, target: Target) -> None:
        self.needs, self.least = target.needs, target.min_intensity
        self._exits = 0
        super().__init__()

    def on_light_exit(self, light: Light) -> None:
        self._exits += 1
        super().on_light_exit(light)

    def take_exits(self) -> int:
        exits, self._exits = self._exits, 0
        return exits

    def _on_change(self) -> None:
        colors = {1 << light.color for light in self.lights}
        self.gets = sum(colors)
        self.missing = missing(self.needs, sum(color for color in colors if self._intensity(color) >= self.least))
        self.faintest = min((self._intensity(color) for color in colors), default=0.0)
        self.unwanted = unwanted(self.needs, self.gets)
        self.satisfied = not self.missing and not self.unwanted
