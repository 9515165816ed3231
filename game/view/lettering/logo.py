"""The game's name under its mark. The mark is the icon too."""

from functools import lru_cache

import pygame

from game.resources import ASSETS
from game.view.lettering.headings import heading
from game.view.paint.sketch import Sketch, polygon, polyline
from game.view.paint.text import put
from game.view.theme import Theme

# In multiples of the logo's width.
LOGO_HEIGHT = 0.47
_MARK = 0.3
_NAME_SIZE = 0.148
_RULE_HEIGHT = 0.215  # from the top


@lru_cache(maxsize=4)
def logo(width: int, theme: Theme) -> pygame.Surface:
    image = _rules(width, theme).copy()
    side = round(width * _MARK)
    put(image, pygame.image.load_sized_svg(ASSETS / "icon.svg", (side, side)), midtop=(width / 2, 0))
    name = heading("Beamwright", width * _NAME_SIZE, theme.brass, theme)
    put(image, name, midbottom=(width / 2, image.height + width * 0.02))
    return image


def _rules(width: int, theme: Theme) -> pygame.Surface:
    """An engraved scale that runs out from each side of the mark."""
    sketch = Sketch(1 / width)
    for side in (-1, 1):
        inner = side * 0.17
        outer = side * 0.49
        fading = sketch.linear((inner, 0), (outer, 0), (0, theme.brass, 1), (1, theme.brass, 0.1))
        sketch.fill(polygon([(inner, 0.003), (outer, 0), (inner, -0.003)]), fading)
        for step in range(20):
            x = inner + (outer - inner) * step / 20
            sketch.stroke(polyline([(x, 0), (x, 0.011 if step % 5 else 0.024)]), fading, 0.002)
    return sketch.sprite((width / 2, width * _RULE_HEIGHT), pygame.Rect(0, 0, width, width * LOGO_HEIGHT)).image
