"""Titles and headings, in the display face."""

import math
from functools import lru_cache

import pygame

from game.view.lettering.letters import CAP_HEIGHT
from game.view.lettering.setting import Placed, can_set, set_in_a_row
from game.view.paint.sketch import Sketch
from game.view.paint.text import label
from game.view.theme import Theme, mix

# In multiples of the text's size. They match the text face, so that either can stand in the other's place.
_CAPITALS = 0.74
_BASELINE = 1.06
_LINE_HEIGHT = 1.38

_MARGIN = 2  # pixels at each end
_SHADOW_DROP = 4  # in the letters' units


@lru_cache(maxsize=128)
def heading(text: str, size: float, color: str, theme: Theme, width: int | None = None) -> pygame.Surface:
    """One line, like a `label`. A text with a character that the display face lacks is set whole in the text face."""
    if not can_set(text):
        return label(text, size, color, bold=True, width=width)
    sketch = Sketch(CAP_HEIGHT / (_CAPITALS * max(size, 1)))
    row = _fitted(text, math.inf if width is None else (width - 2 * _MARGIN) * sketch.pixel)
    # The sheen of a polished letter, lit from above.
    stops = (0, mix(color, theme.highlight, 0.55), 1), (0.5, color, 1), (1, mix(color, theme.shadow, 0.22), 1)
    sheen = sketch.linear((0, CAP_HEIGHT), (0, 0), *stops)
    for letter, x in row:
        with sketch.moved((x + _SHADOW_DROP / 2, -_SHADOW_DROP)):
            sketch.fill(letter.path, theme.shadow, 0.7)
        with sketch.moved((x, 0)):
            sketch.fill(letter.path, sheen)
    length = max((placed.right for placed in row), default=0) / sketch.pixel
    rect = pygame.Rect(0, 0, math.ceil(length) + 2 * _MARGIN, round(size * _LINE_HEIGHT))
    return sketch.sprite((_MARGIN, round(size * _BASELINE)), rect).image


def _fitted(text: str, room: float) -> list[Placed]:
    """Cut short with an ellipsis if it is longer than `room`."""
    row: list[Placed] = []
    for placed in set_in_a_row(text):
        if placed.right > room:
            break
        row.append(placed)
    else:
        return row
    (ellipsis,) = set_in_a_row("…")
    while row and row[-1].right + ellipsis.right > room:
        row.pop()
    return [*row, ellipsis._replace(x=ellipsis.x + row[-1].right)] if row else []
