"""Short text on a dark plate, to be read over anything."""

from functools import lru_cache

import pygame

from game.view.paint.sketch import Sketch, box
from game.view.paint.text import label
from game.view.theme import Theme

# In multiples of the text's size.
_WIDEST_LINE = 40
_SIDE_PADDING = 1.1
_ONE_LINE_HEIGHT = 1.6
_LINE_PITCH = 1.15


@lru_cache(maxsize=256)
def pill(text: str, color: str, size: float, theme: Theme) -> pygame.Surface:
    """Each line of the text is centred under the one before."""
    lines = [label(line, size, color, False, round(size * _WIDEST_LINE)) for line in text.split("\n")]
    one_line_height = round(size * _ONE_LINE_HEIGHT)
    pitch = round(size * _LINE_PITCH)
    width = max(line.width for line in lines) + round(size * _SIDE_PADDING)
    height = one_line_height + pitch * (len(lines) - 1)
    image = _plate(pygame.Rect(0, 0, width, height), one_line_height / 2, color, theme)
    for row, line in enumerate(lines):
        middle = one_line_height // 2 - 1 + row * pitch
        image.blit(line, line.get_rect(center=(width // 2, middle)))
    return image


def _plate(rect: pygame.Rect, corner_radius: float, edge_color: str, theme: Theme) -> pygame.Surface:
    sketch = Sketch()
    shape = box(0.5, 0.5, rect.width - 0.5, rect.height - 0.5, corner_radius)
    sketch.fill(shape, theme.backdrop, 0.85)
    sketch.stroke(shape, edge_color, 1, 0.35)
    return sketch.sprite(rect.bottomleft, rect).image.copy()
