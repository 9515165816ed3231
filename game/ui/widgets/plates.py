"""The plates, icons, notes and tips that widgets and screens are drawn with."""

from functools import lru_cache

import pygame

from game.geometry.points import Point
from game.ui.widgets.widget import Look, Widget
from game.view.paint.icons import ICONS
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, polygon
from game.view.paint.text import paragraph, put
from game.view.theme import Theme, mix

_CORNER_CUT = 7
_DEEPEST_SHEEN = 60
_LEAST_INLAID = 38


@lru_cache(maxsize=128)
def plate(size: tuple[int, int], fill: str, edge: str, unit: float) -> pygame.Surface:
    """A pane of smoked glass with cut corners, in a rim that catches the light along its top."""
    width, height = size
    cut = min(_CORNER_CUT * unit, width / 4, height / 4)
    pane = _cut_box(pygame.FRect(1.5, 1.5, width - 3, height - 3), cut)
    lit_part = (0, height), (0, max(height - _DEEPEST_SHEEN * unit, 0))
    sketch = Sketch()
    sketch.fill(pane, sketch.linear(*lit_part, (0, mix(fill, edge, 0.24), 1), (0.55, fill, 1)))
    sketch.stroke(pane, sketch.linear(*lit_part, (0, edge, 1), (1, mix(edge, fill, 0.35), 1)), 1.3 * unit)
    if min(size) >= _LEAST_INLAID * unit:
        inset = 3.5 * unit
        inlay = pygame.FRect(0, 0, width, height).inflate(-3 - 2 * inset, -3 - 2 * inset)
        sketch.stroke(_cut_box(inlay, cut - 0.55 * inset), edge, 0.7 * unit, 0.3)
    return sketch.sprite((0, height), pygame.Rect((0, 0), size)).image


@lru_cache(maxsize=16)
def rule(width: int, unit: float, theme: Theme) -> pygame.Surface:
    """The brass line under a heading. It tapers away from a lozenge in its middle."""
    sketch = Sketch(1 / unit)
    reach = width / unit / 2
    for side in (-1, 1):
        sketch.fill(polygon([(9 * side, 0.8), (reach * side, 0), (9 * side, -0.8)]), theme.brass, 0.8)
    sketch.fill(polygon([(-5, 0), (0, 4), (5, 0), (0, -4)]), theme.brass)
    return sketch.sprite((width / 2, 5 * unit), pygame.Rect(0, 0, width, 10 * unit)).image


def _cut_box(rect: pygame.FRect, cut: float) -> str:
    wide = rect.inflate(0, -2 * cut)
    tall = rect.inflate(-2 * cut, 0)
    return polygon(
        [
            tall.topleft,
            tall.topright,
            wide.topright,
            wide.bottomright,
            tall.bottomright,
            tall.bottomleft,
            wide.bottomleft,
            wide.topleft,
        ]
    )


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
