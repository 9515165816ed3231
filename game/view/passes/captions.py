"""Putting short words beside pieces, where they hide the least."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.view.paint.pills import pill
from game.view.theme import STANDARD_THEME, Theme


class Caption(NamedTuple):
    text: str
    color: str
    centre: Point
    clearance: float
    radius: float = 0.0


def place_captions(
    captions: Iterable[Caption],
    size: float,
    room: pygame.Rect,
    avoid: list[pygame.Rect],
    beams: list[list[float]],
    theme: Theme = STANDARD_THEME,
) -> list[tuple[pygame.Surface, pygame.Rect]]:
    """`beams` are lines on the screen, each as x0, y0, x1, y1."""
    images: list[pygame.Surface] = []
    taken: list[pygame.Rect] = []

    def harm(spot: pygame.Rect) -> float:
        hidden_light = sum(math.dist(*part) for beam in beams if (part := spot.clipline(beam)))
        return _covered(spot, avoid) + 4 * _covered(spot, taken) + 2 * size * hidden_light

    for text, color, (x, y), gap, _ in captions:
        if room.collidepoint(x, y):
            images.append(image := pill(text, color, size, theme))
            sides = {
                "midtop": (x, y + gap),
                "midbottom": (x, y - gap),
                "midleft": (x + gap, y),
                "midright": (x - gap, y),
            }
            spots = [image.get_rect(**{side: spot}).clamp(room) for side, spot in sides.items()]
            own = pygame.Rect(0, 0, gap * 1.5, gap * 1.5).move_to(center=(x, y))
            taken.append(min(spots, key=lambda spot: harm(spot) + 4 * _covered(spot, [own])))
    return list(zip(images, taken, strict=True))


def _covered(spot: pygame.Rect, rects: list[pygame.Rect]) -> int:
    return sum(overlap.width * overlap.height for overlap in map(spot.clip, spot.collideobjectsall(rects)))
