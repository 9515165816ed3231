"""Buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.geometry.points import Point
from game.view.paint.icons import ICONS
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, box
from game.view.paint.text import label, paragraph, put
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
    picture: pygame.Surface | None = None
    chosen: bool = False

    def draw(self, surface: pygame.Surface, unit: float, hot: bool) -> None:
        hot = (hot or self.chosen) and self.enabled
        fill = (
            (mix(ink.brass, "#ffffff", 0.3) if hot else ink.brass) if self.lit else ink.panel_hot if hot else ink.panel
        )
        color = ink.backdrop if self.lit else ink.text if self.enabled else ink.faint
        surface.blit(plate(self.rect.size, fill, ink.brass if hot else ink.line, unit), self.rect)
        parts = (
            [label(self.text, min(16 * unit, self.rect.height * 0.46), color, True, self.rect.width - round(6 * unit))]
            if self.text
            else []
        )
        parts += [icon(self.icon, 22 * unit, color)] if self.icon else []
        parts += [self.picture] if self.picture else []
        x = self.rect.centerx - (sum(part.width + 8 * unit for part in parts) - 8 * unit) / 2
        for part in parts:
            x = put(surface, part, midleft=(x, self.rect.centery)).right + 8 * unit


def draw_buttons(surface: pygame.Surface, buttons: Sequence[Button], pointer: Point, unit: float) -> None:
    """With the tip of the one under the pointer."""
    hot = button_at(buttons, pointer)
    for button in buttons:
        button.draw(surface, unit, button is hot)
    if hot and hot.tip:
        tip = pill(hot.tip, ink.text, 14 * unit)
        away = (hot.rect.height / 2 + 18 * unit) * (1 if hot.rect.centery < surface.height / 2 else -1)
        surface.blit(tip, tip.get_rect(center=(hot.rect.centerx, hot.rect.centery + away)).clamp(surface.get_rect()))


def draw_note(
    surface: pygame.Surface, text: str, edge: str, unit: float, widest: float = 0, **anchor: Point
) -> pygame.Rect:
    words = paragraph(
        text, 16 * unit, ink.text, round(widest - 36 * unit if widest else min(surface.width * 0.8, 820 * unit))
    )
    rect = put(
        surface,
        plate((words.width + round(36 * unit), words.height + round(20 * unit)), ink.panel, edge, unit),
        **anchor,
    )
    put(surface, words, center=rect.center)
    return rect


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
