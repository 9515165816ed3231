"""Targets as receivers of light."""

from game.optics.events import Light
from game.puzzle.pieces import ANY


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
        return (0 if self.gets else ANY) if self.needs == ANY else self.needs & ~self.gets

    @property
    def unwanted(self) -> int:
        return 0 if self.needs == ANY else self.gets & ~self.needs

    @property
    def satisfied(self) -> bool:
        return not self.missing and not self.unwanted
