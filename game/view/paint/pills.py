"""Short text on a dark plate, to be read over anything."""

from functools import lru_cache

import pygame

from game.optics import colors
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, box
from game.view.paint.text import label
from game.view.theme import Theme

# In multiples of the text's size.
_WIDEST_LINE = 40
_SIDE_PADDING = 1.1
_ONE_LINE_HEIGHT = 1.6
_LINE_PITCH = 1.15
_GLYPH_RADIUS = 0.38


@lru_cache(maxsize=256)
def pill(text: str, color: str, size: float, theme: Theme, glyphs: int = 0) -> pygame.Surface:
    """Each line of the text is centred under the one before. The glyphs of some colours may lead it."""
    lines = [label(line, size, color, False, round(size * _WIDEST_LINE)) for line in text.split("\n")]
    one_line_height = round(size * _ONE_LINE_HEIGHT)
    pitch = round(size * _LINE_PITCH)
    row_of_glyphs = glyph_row(glyphs, size, theme)
    width = row_of_glyphs.width + max(line.width for line in lines) + round(size * _SIDE_PADDING)
    height = one_line_height + pitch * (len(lines) - 1)
    image = _plate(pygame.Rect(0, 0, width, height), one_line_height / 5, color, theme)
    for row, line in enumerate(lines):
        middle = one_line_height // 2 - 1 + row * pitch
        image.blit(line, line.get_rect(center=((width + row_of_glyphs.width) // 2, middle)))
    image.blit(row_of_glyphs, row_of_glyphs.get_rect(midleft=(size * _SIDE_PADDING / 3, height // 2)))
    return image


@lru_cache(maxsize=64)
def glyph_row(mask: int, size: float, theme: Theme) -> pygame.Surface:
    members = colors.members(mask)
    if not members:
        return pygame.Surface((0, 0))
    sketch = Sketch()
    for at, color in enumerate(members):
        sketch.fill(glyph(color, size * _GLYPH_RADIUS, ((at + 0.5) * size, 0)), theme.light(1 << color))
    return sketch.sprite((0, size / 2), pygame.Rect(0, 0, len(members) * size, size)).image


def _plate(rect: pygame.Rect, corner_radius: float, edge_color: str, theme: Theme) -> pygame.Surface:
    sketch = Sketch()
    shape = box(0.5, 0.5, rect.width - 0.5, rect.height - 0.5, corner_radius)
    sketch.fill(shape, theme.backdrop, 0.78)
    sketch.stroke(shape, edge_color, 1, 0.16)
    return sketch.sprite(rect.bottomleft, rect).image.copy()
