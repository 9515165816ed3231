"""A ring of choices round the pointer."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.ui.input.controls import DIRECTIONS, Action
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, circle, polar
from game.view.paint.text import put
from game.view.theme import ink


class Choice(NamedTuple):
    name: str
    picture: Callable[[int], pygame.Surface]
    take: Callable[[], object]


class RadialMenu:
    def __init__(self, choices: Sequence[Choice], spot: Point, bounds: pygame.Rect, unit: float) -> None:
        self._choices, self._unit, self.chosen = choices[:24], unit, 0
        reach = min(max(62 * unit, len(self._choices) * 9.2 * unit), min(bounds.size) * 0.4)
        self._radius = min(27 * unit, reach * math.pi / len(self._choices) * 0.95)
        side = 2 * (reach + self._radius)
        self._centre = pygame.Rect(0, 0, side, side).move_to(center=spot).clamp(bounds).center
        self.spots = [
            polar(reach, 360 * at / len(self._choices) - 90, self._centre) for at in range(len(self._choices))
        ]

    def press(self, action: Action) -> bool:
        """Say whether it stays open."""
        if action in DIRECTIONS or action in (Action.NEXT_PIECE, Action.PREVIOUS_PIECE):
            backward = action in (Action.LEFT, Action.UP, Action.PREVIOUS_PIECE)
            self.chosen = (self.chosen + (-1 if backward else 1)) % len(self._choices)
            return True
        if action == Action.CONFIRM:
            self._choices[self.chosen].take()
        return False

    def pointer_moved(self, spot: Point) -> None:
        self.chosen = min(range(len(self.spots)), key=lambda at: math.dist(spot, self.spots[at]))

    def click(self, spot: Point) -> None:
        self.pointer_moved(spot)
        if math.dist(spot, self.spots[self.chosen]) <= self._radius * 1.3:
            self._choices[self.chosen].take()

    def draw(self, surface: pygame.Surface) -> None:
        for at, (choice, (x, y)) in enumerate(zip(self._choices, self.spots, strict=True)):
            sketch, hot = Sketch(), at == self.chosen
            sketch.fill(circle(self._radius), ink.panel_hot if hot else ink.panel, 0.96)
            sketch.stroke(circle(self._radius), ink.brass if hot else ink.line, (2.2 if hot else 1.2) * self._unit)
            surface.blit(*sketch.around((round(x), round(y)), self._radius + 2))
            put(surface, choice.picture(round(self._radius * 1.4)), center=(x, y))
        put(surface, pill(self._choices[self.chosen].name, ink.text, 13 * self._unit), center=self._centre)
