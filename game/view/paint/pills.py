"""Short text on a dark plate."""

from functools import lru_cache

import pygame

from game.view.paint.sketch import Sketch, box
from game.view.paint.text import label
from game.view.theme import STANDARD_THEME, Theme


@lru_cache(maxsize=128)
def pill(text: str, color: str, size: float, theme: Theme = STANDARD_THEME) -> pygame.Surface:
    """Short text on a dark plate, to be read over anything."""
    words = label(text, size, color, False, round(size * 40))
    rect = pygame.Rect(0, 0, words.width + round(size * 1.1), round(size * 1.6))
    sketch = Sketch()
    plate = box(0.5, 0.5, rect.width - 0.5, rect.height - 0.5, rect.height / 2)
    sketch.fill(plate, theme.backdrop, 0.85)
    sketch.stroke(plate, color, 1, 0.35)
    image = sketch.sprite(rect.bottomleft, rect).image.copy()
    image.blit(words, words.get_rect(center=(rect.centerx, rect.centery - 1)))
    return image
