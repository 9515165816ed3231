"""Targets as receivers of light."""

from game.optics.events import Light
from game.optics.needs import missing, unwanted


class TargetState:
    def __init__(self, needs: int) -> None:
        self.needs = needs
        self.gets = 0

    def on_light_enter(self, light: Light) -> None:
        self.gets |= 1 << light.color

    def on_light_exit(self, light: Light) -> None:
        self.gets &= ~(1 << light.color)

    @property
    def missing(self) -> int:
        return missing(self.needs, self.gets)

    @property
    def unwanted(self) -> int:
        return unwanted(self.needs, self.gets)

    @property
    def satisfied(self) -> bool:
        return not self.missing and not self.unwanted
