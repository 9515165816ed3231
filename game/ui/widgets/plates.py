"""The plates, icons, notes and tips that widgets and screens are drawn with."""

from functools import lru_cache

import pygame

from game.geometry.points import Point
from game.ui.widgets.widget import Look, Widget
from game.view.paint.icons import ICONS
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, box
from game.view.paint.text import paragraph, put


@lru_cache(maxsize=128)
def plate(size: tuple[int, int], fill: str, edge: str, unit: float) -> pygame.Surface:
    """A rounded rectangle."""
    width, height = size
    shape = box(1, 1, width - 1, height - 1, 9 * unit)
    sketch = Sketch()
    sketch.fill(shape, fill)
    sketch.stroke(shape, edge, 1.2 * unit)
    return sketch.sprite((0, height), pygame.Rect((0, 0), size)).image


@lru_cache(maxsize=128)
def icon(name: str, size: float, color: str) -> pygame.Surface:
    side = round(size)
    sketch = Sketch(2.3 / size)
    sketch.stroke(ICONS[name], color, 0.2)
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image


def draw_note(
    surface: pygame.Surface, text: str, edge: str, look: Look, widest: float = 0, **anchor: Point
) -> pygame.Rect:
    """A paragraph on a plate. With no `widest`, it may take most of the screen's width."""
    unit = look.unit
    text_width = widest - 36 * unit if widest else min(surface.width * 0.8, 820 * unit)
    words = paragraph(text, 16 * unit, look.theme.text, round(text_width))
    size = words.width + round(36 * unit), words.height + round(20 * unit)
    rect = put(surface, plate(size, look.theme.panel, edge, unit), **anchor)
    put(surface, words, center=rect.center)
    return rect


def draw_tip(surface: pygame.Surface, widget: Widget, look: Look) -> None:
    """Below a widget in the upper half of the screen, and above one in the lower half."""
    tip = pill(widget.tip, look.theme.text, 14 * look.unit, theme=look.theme)
    offset = widget.rect.height / 2 + 18 * look.unit
    if widget.rect.centery >= surface.height / 2:
        offset = -offset
    rect = tip.get_rect(center=(widget.rect.centerx, widget.rect.centery + offset))
    surface.blit(tip, rect.clamp(surface.get_rect()))
