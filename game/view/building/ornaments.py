"""Medallions, grates and the like, inlaid in a floor."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, Sprite, circle

# One of up to this radius in pixels is rasterised whole, and kept.
_LARGEST_KEPT = 480
# A smaller one might be taken for a piece, so it is left out.
_LEAST_RADIUS = 1.2  # units


class Figure(NamedTuple):
    """An SVG path or a ring, inside a circle of radius 1. It is filled unless it has a `line` width."""

    color: str
    path: str = ""
    ring: float = 0.0
    x: float = 0.0
    line: float = 0.0
    opacity: float = 1.0
    repeat: int = 1  # so many times round the middle
    turn: float = 0.0


class Ornament(NamedTuple):
    at: tuple[Point, ...]  # in shares of the room's width and height
    radius: float  # in shares of its shorter side
    figures: tuple[Figure, ...]


def inlay_of(ornaments: tuple[Ornament, ...], size: Point, camera: Camera, rect: pygame.Rect) -> pygame.Surface:
    """What a room of this size has in a rectangle of the screen."""
    inlay = pygame.Surface(rect.size, pygame.SRCALPHA)
    width, height = size
    for ornament in ornaments:
        if ornament.radius * min(size) < _LEAST_RADIUS:
            continue
        radius = max(round(ornament.radius * min(size) * camera.scale), 1)
        for across, up in ornament.at:
            x, y = camera.to_screen(across * width, up * height)
            if abs(x - rect.centerx) < radius + rect.width / 2 and abs(y - rect.centery) < radius + rect.height / 2:
                _inlay_one(inlay, ornament, radius, (round(x) - rect.left, round(y) - rect.top))
    return inlay


def _inlay_one(inlay: pygame.Surface, ornament: Ornament, radius: int, middle: tuple[int, int]) -> None:
    if radius <= _LARGEST_KEPT:
        image, place = _whole(ornament, radius)
        inlay.blit(image, place.move(middle))
    else:
        inlay.blit(*_sketch_of(ornament, radius).sprite(middle, inlay.get_rect()))


@lru_cache(maxsize=4)
def _whole(ornament: Ornament, radius: int) -> Sprite:
    return _sketch_of(ornament, radius).around((0, 0), 1)


@lru_cache(maxsize=4)
def _sketch_of(ornament: Ornament, radius: int) -> Sketch:
    sketch = Sketch(1 / radius)
    for figure in ornament.figures:
        path = figure.path or circle(figure.ring, (figure.x, 0))
        for step in range(figure.repeat):
            with sketch.moved(turn=figure.turn + 360 * step / figure.repeat):
                if figure.line:
                    # A line is never thinner than a pixel, so it is fainter instead.
                    sketch.stroke(path, figure.color, figure.line, figure.opacity * min(figure.line * radius, 1))
                else:
                    sketch.fill(path, figure.color, figure.opacity)
    return sketch
