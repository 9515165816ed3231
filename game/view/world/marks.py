"""What tells rooms apart on the map. Each mark has a shape of its own as well as a colour."""

from enum import Enum
from functools import lru_cache

import pygame

from game.view.lettering.headings import heading
from game.view.paint.icons import ICONS
from game.view.paint.sketch import Sketch, arc, arrowhead, box, circle, polar, polygon
from game.view.paint.text import put
from game.view.theme import Theme


class Standing(Enum):
    """Each is how brightly such a room is lit."""

    LOCKED = 0.0
    OPEN = 0.18
    SHOWN = 0.55
    EARNED = 1.0


@lru_cache(maxsize=32)
def badge(standing: Standing, is_hard: bool, radius: int, theme: Theme) -> pygame.Surface:
    """A hard room's is a star, and another's is round."""
    sketch = Sketch(1 / radius)
    star = polygon(polar(0.88 if point % 2 else 1.4, 90 + 36 * point) for point in range(10))
    shape = star if is_hard else circle(1)
    sketch.stroke(shape, theme.shadow, 0.45, 0.7)
    if standing == Standing.EARNED:
        sketch.fill(shape, sketch.linear((0, 1), (0, -1), (0, theme.brass_bright, 1), (0.7, theme.brass, 1)))
        sketch.stroke("M-0.48 0L-0.14 -0.36L0.48 0.38", theme.backdrop, 0.26)
    else:
        color = {Standing.LOCKED: theme.faint, Standing.OPEN: theme.brass}.get(standing, theme.steel_bright)
        sketch.fill(shape, theme.backdrop)
        sketch.stroke(shape, color, 0.15)
        if standing == Standing.SHOWN:
            sketch.stroke(ICONS["eye"], color, 0.17)
        elif standing == Standing.LOCKED:
            sketch.fill(box(-0.4, -0.48, 0.4, 0.1, 0.08), color)
            sketch.stroke(arc(0.25, -20, 220, (0, 0.22)), color, 0.14)
        else:
            sketch.fill(ICONS["spark"], theme.brass_bright)
    return sketch.around((0, 0), 1.7).image


@lru_cache(maxsize=64)
def sign(title: str, size: int, widest: int, is_reached: bool, theme: Theme) -> pygame.Surface:
    """A chapter's name, on a plate with pointed ends."""
    words = heading(title, size, theme.brass if is_reached else theme.muted, theme, widest)
    x = words.width / 2 + size * 0.2
    y = size * 0.62
    shape = polygon([(-x - y, 0), (-x, y), (x, y), (x + y, 0), (x, -y), (-x, -y)])
    sketch = Sketch()
    sketch.fill(shape, theme.backdrop, 0.92)
    sketch.stroke(shape, theme.brass_dark if is_reached else theme.frame, size / 16)
    image = sketch.covering((0, 0), [(-x - y, -y), (x + y, y)], 1).image.copy()
    put(image, words, center=image.get_rect().center)
    return image


@lru_cache(maxsize=4)
def frame(size: tuple[int, int], color: str, weight: float, theme: Theme) -> pygame.Surface:
    """It is edged with black, to stand out on lit stone."""
    width, height = size
    inset = 1.6 * weight
    shape = box(inset, inset, width - inset, height - inset, 2 * weight)
    sketch = Sketch()
    sketch.stroke(shape, theme.shadow, 3 * weight, 0.85)
    sketch.stroke(shape, color, weight)
    return sketch.sprite((0, height), pygame.Rect((0, 0), size)).image


@lru_cache(maxsize=8)
def arrow(degrees: float, length: float, theme: Theme) -> pygame.Surface:
    shape = arrowhead((0, 0), degrees, length)
    sketch = Sketch()
    sketch.stroke(shape, theme.backdrop, length * 0.7)
    sketch.fill(shape, theme.brass)
    return sketch.around((0, 0), length * 1.5).image
