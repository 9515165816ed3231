"""A circle of choices round the pointer."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.ui.input.controls import LIST_STEPS, Action
from game.ui.widgets.widget import Look, Widget
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, circle, polar
from game.view.paint.text import put

_MOST_CHOICES = 24
# With fewer, the stick could point midway between two, so it steps as the arrows do.
_LEAST_POINTED_AT = 4
# So many are hard to tell from the room behind them.
_LEAST_VEILED = 5


class Choice(NamedTuple):
    name: str
    picture: Callable[[int], pygame.Surface]  # given its side in pixels
    take: Callable[[], object]


class RadialButton(Widget):
    """A press counts within `grasp` of its centre, which may be a little more than its radius."""

    def __init__(self, menu: "RadialMenu", choice: Choice, centre: Point, radius: float, grasp: float) -> None:
        super().__init__(pygame.Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre))
        self.choice = choice
        self.centre = centre
        self._menu = menu
        self._radius = radius
        self._grasp = grasp

    def contains(self, spot: Point) -> bool:
        return math.dist(spot, self.centre) <= self._grasp

    def pointer_over(self, spot: Point) -> None:
        self._menu.chosen = self

    def pointer_down(self, spot: Point) -> None:
        self.choice.take()

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        disc = circle(self._radius)
        sketch = Sketch()
        if self._menu.chosen is self:
            sketch.fill(disc, theme.panel_hot, 0.96)
            sketch.stroke(disc, theme.brass, 2.2 * look.unit)
        else:
            sketch.fill(disc, theme.panel, 0.96)
            sketch.stroke(disc, theme.line, 1.2 * look.unit)
        x, y = self.centre
        surface.blit(*sketch.around((round(x), round(y)), self._radius + 2))
        put(surface, self.choice.picture(round(self._radius * 1.4)), center=self.centre)


class RadialMenu(Widget):
    """A screen's popup. It covers all of `bounds`, so that a press beside its choices only closes it."""

    def __init__(
        self, choices: Sequence[Choice], spot: Point, bounds: pygame.Rect, unit: float, effect: str = "take it"
    ) -> None:
        """`effect` is what confirming does, for the key bar."""
        super().__init__(bounds)
        self.effect = effect
        self._unit = unit
        count = min(len(choices), _MOST_CHOICES)
        reach = min(max(62 * unit, count * 9.2 * unit), min(bounds.size) * 0.4)
        half_spacing = reach * math.pi / count
        radius = min(27 * unit, half_spacing * 0.95)
        grasp = min(radius * 1.3, half_spacing)
        self._outer_radius = reach + radius
        side = 2 * self._outer_radius
        self._centre = pygame.Rect(0, 0, side, side).move_to(center=spot).clamp(bounds).center
        self.buttons = [
            RadialButton(self, choice, polar(reach, 360 * at / count - 90, self._centre), radius, grasp)
            for at, choice in enumerate(choices[:count])
        ]
        self.chosen = self.buttons[0]

    @property
    def children(self) -> Sequence[Widget]:
        return self.buttons

    def step(self, action: Action) -> bool:
        """Say whether the action is one that moves the choice."""
        if action not in LIST_STEPS:
            return False
        at = self.buttons.index(self.chosen) + LIST_STEPS[action]
        self.chosen = self.buttons[at % len(self.buttons)]
        return True

    def pointer_over(self, spot: Point) -> None:
        self.chosen = min(self.buttons, key=lambda button: math.dist(spot, button.centre))

    def point_toward(self, heading: Point) -> None:
        if len(self.buttons) >= _LEAST_POINTED_AT:
            self.pointer_over((self._centre[0] + heading[0], self._centre[1] + heading[1]))

    def scroll(self, notches: float) -> bool:
        return True

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        if len(self.buttons) >= _LEAST_VEILED:
            veil = _veil(round(self._outer_radius + 8 * self._unit), look.theme.backdrop)
            put(surface, veil, center=self._centre)
        for button in self.buttons:
            button.draw(surface, Look(look.theme, self._unit))
        name = pill(self.chosen.choice.name, look.theme.text, 13 * self._unit, theme=look.theme)
        put(surface, name, center=self._centre)


@lru_cache(maxsize=1)
def _veil(radius: int, color: str) -> pygame.Surface:
    sketch = Sketch()
    sketch.fill(circle(radius), color, 0.8)
    return sketch.around((0, 0), radius).image
