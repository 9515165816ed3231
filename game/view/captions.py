"""Putting short words beside pieces, where they hide the least."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.optics.bodies import Point
from game.view.sketch import Sketch, box
from game.view.text import label
from game.view.theme import ink


class Caption(NamedTuple):
    text: str
    color: str
    centre: Point
    clearance: float


def draw_captions(
    surface: pygame.Surface, captions: Iterable[Caption], size: float, room: pygame.Rect, avoid: list[pygame.Rect]
) -> None:
    taken: list[pygame.Rect] = []
    for text, color, (x, y), gap in captions:
        if room.collidepoint(x, y):
            image = pill(text, color, size)
            sides = {
                "midtop": (x, y + gap),
                "midbottom": (x, y - gap),
                "midleft": (x + gap, y),
                "midright": (x - gap, y),
            }
            spots = [image.get_rect(**{side: spot}).clamp(room) for side, spot in sides.items()]
            rect = min(spots, key=lambda spot: _covered(spot, avoid) + 4 * _covered(spot, taken))
            surface.blit(image, rect)
            taken.append(rect)


def _covered(spot: pygame.Rect, rects: list[pygame.Rect]) -> int:
    return sum(overlap.width * overlap.height for overlap in map(spot.clip, spot.collideobjectsall(rects)))


@lru_cache(maxsize=128)
def pill(text: str, color: str, size: float) -> pygame.Surface:
    """Short text on a dark plate, to be read over anything."""
    words = label(text, size, color, False, round(size * 40))
    rect = pygame.Rect(0, 0, words.width + round(size * 1.1), round(size * 1.6))
    sketch = Sketch()
    plate = box(0.5, 0.5, rect.width - 0.5, rect.height - 0.5, rect.height / 2)
    sketch.fill(plate, ink.backdrop, 0.85)
    sketch.stroke(plate, color, 1, 0.35)
    image = sketch.sprite(rect.bottomleft, rect).image.copy()
    image.blit(words, words.get_rect(center=(rect.centerx, rect.centery - 1)))
    return image
