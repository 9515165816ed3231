"""Medallions, grates and the like, inlaid where a floor has room for them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, Sprite, circle

# One of up to this radius in pixels is rasterised whole, and kept.
_LARGEST_KEPT = 480
# In units. A smaller one might be taken for a piece. The gap keeps it off a floor's border.
_LEAST_RADIUS = 2.5
_GAP = 1.2
_MOST_OF_SHORTER_SIDE = 0.3
_MOST_INLAYS = 2
_CROWDED = 200  # a room with more boxes to keep off has none
# They may lie at so many places across a room and up it.
_PLACES = (15, 7)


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


Ornament = tuple[Figure, ...]


class Inlay(NamedTuple):
    ornament: Ornament
    x: float
    y: float
    radius: float


def inlays_for(ornaments: Sequence[Ornament], size: Point, taken: Table) -> list[Inlay]:
    """In the widest clearings of a room. `taken` has a row of left, low, right and high for each box to keep off."""
    if len(taken) > _CROWDED:
        return []
    width, height = size
    across, up = (np.arange(1, count + 1) / (count + 1) for count in _PLACES)
    xs, ys = (each.ravel() for each in np.meshgrid(across * width, up * height))
    clearance = np.min([xs, width - xs, ys, height - ys], axis=0)
    beside = np.maximum(np.maximum(taken[:, 0, None] - xs, xs - taken[:, 2, None]), 0)
    above = np.maximum(np.maximum(taken[:, 1, None] - ys, ys - taken[:, 3, None]), 0)
    clearance = np.minimum(clearance, np.hypot(beside, above).min(axis=0, initial=np.inf))
    off_middle = np.hypot(xs / width - 0.5, ys / height - 0.5)

    inlays: list[Inlay] = []
    while ornaments and len(inlays) < _MOST_INLAYS:
        # By half units, so that few edits move one.
        radii = np.floor(2 * np.minimum(clearance - _GAP, _MOST_OF_SHORTER_SIDE * min(size))) / 2
        best = int(np.argmax(radii - 0.4 * off_middle))
        radius = float(radii[best])
        if radius < (inlays[0].radius if inlays else _LEAST_RADIUS):  # a second one only as the twin of the first
            break
        # Rooms differ in the size of their clearings, and so in their ornaments.
        ornament = ornaments[int(2 * radius + width) % len(ornaments)]
        inlays.append(Inlay(ornament, float(xs[best]), float(ys[best]), radius))
        clearance = np.minimum(clearance, np.hypot(xs - xs[best], ys - ys[best]) - radius - 2 * _GAP)
    return inlays


def picture_of(inlays: Sequence[Inlay], camera: Camera, rect: pygame.Rect) -> pygame.Surface:
    """What shows of them in a rectangle of the screen."""
    picture = pygame.Surface(rect.size, pygame.SRCALPHA)
    for inlay in inlays:
        radius = max(round(inlay.radius * camera.scale), 1)
        x, y = camera.to_screen(inlay.x, inlay.y)
        if abs(x - rect.centerx) > radius + rect.width / 2 or abs(y - rect.centery) > radius + rect.height / 2:
            continue
        middle = round(x) - rect.left, round(y) - rect.top
        if radius <= _LARGEST_KEPT:
            image, place = _whole(inlay.ornament, radius)
            picture.blit(image, place.move(middle))
        else:
            picture.blit(*_sketch_of(inlay.ornament, radius).sprite(middle, picture.get_rect()))
    return picture


@lru_cache(maxsize=2)
def _whole(ornament: Ornament, radius: int) -> Sprite:
    return _sketch_of(ornament, radius).around((0, 0), 1)


@lru_cache(maxsize=2)
def _sketch_of(ornament: Ornament, radius: int) -> Sketch:
    sketch = Sketch(1 / radius)
    for figure in ornament:
        path = figure.path or circle(figure.ring, (figure.x, 0))
        for step in range(figure.repeat):
            with sketch.moved(turn=figure.turn + 360 * step / figure.repeat):
                if figure.line:
                    # A line is never thinner than a pixel, so it is fainter instead.
                    sketch.stroke(path, figure.color, figure.line, figure.opacity * min(figure.line * radius, 1))
                else:
                    sketch.fill(path, figure.color, figure.opacity)
    return sketch
