"""Buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.optics.bodies import Point
from game.view.icons import ICONS
from game.view.sketch import Sketch, box
from game.view.text import label, put
from game.view.theme import ink, mix


@dataclass
class Button:
    rect: pygame.Rect
    action: Callable[[], object]
    icon: str = ""
    text: str = ""
    tip: str = ""
    enabled: bool = True
    lit: bool = False

    def draw(self, surface: pygame.Surface, unit: float, hot: bool) -> None:
        hot = hot and self.enabled
        fill = (
            (mix(ink.brass, "#ffffff", 0.3) if hot else ink.brass) if self.lit else ink.panel_hot if hot else ink.panel
        )
        color = ink.backdrop if self.lit else ink.text if self.enabled else ink.faint
        surface.blit(plate(self.rect.size, fill, ink.brass if hot else ink.line, unit), self.rect)
        parts = [label(self.text, 16 * unit, color, True, self.rect.width - round(16 * unit))] if self.text else []
        parts += [icon(self.icon, 22 * unit, color)] if self.icon else []
        x = self.rect.centerx - (sum(part.width + 8 * unit for part in parts) - 8 * unit) / 2
        for part in parts:
            x = put(surface, part, midleft=(x, self.rect.centery)).right + 8 * unit


def button_at(buttons: Sequence[Button], spot: Point) -> Button | None:
    return next((button for button in buttons if button.rect.collidepoint(spot)), None)


@lru_cache(maxsize=128)
def plate(size: tuple[int, int], fill: str, edge: str, unit: float) -> pygame.Surface:
    sketch, shape = Sketch(), box(1, 1, size[0] - 1, size[1] - 1, 9 * unit)
    sketch.fill(shape, fill)
    sketch.stroke(shape, edge, 1.2 * unit)
    return sketch.sprite((0, size[1]), pygame.Rect((0, 0), size)).image


@lru_cache(maxsize=128)
def icon(name: str, size: float, color: str) -> pygame.Surface:
    sketch, side = Sketch(2.3 / size), round(size)
    sketch.stroke(ICONS[name], color, 0.2)
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image
