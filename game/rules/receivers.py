"""What reacts to light. Receivers know only what light-enter and light-exit events have told them."""

from game.optics.events import Light


class Lit:
    def __init__(self) -> None:
        self.lights: set[Light] = set()

    def on_light_enter(self, light: Light) -> None:
        self.lights.add(light)
        self._on_change()

    def on_light_exit(self, light: Light) -> None:
        self.lights.discard(light)
        self._on_change()

    def _on_change(self) -> None:
        raise NotImplementedError

    def _intensity(self, colors: int, *, intensified_only: bool = False) -> float:
        lights = [light for light in self.lights if colors & (1 << light.color)]
        if intensified_only:
            lights = [light for light in lights if light.intensified]
        # Sorted, so that the order in which the light arrived cannot change the rounding.
        return sum(sorted(light.intensity for light in lights))
