"""How the marks on a beam in hand look."""

import math
from functools import lru_cache

import pygame

from game.geometry.points import Point
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, Sprite, arrowhead, circle, polar, polyline
from game.view.theme import Theme

# In pixels, at an interface scale of 1.
_DASH = 6
_WORDS_SIZE = 14
_WORDS_ABOVE = 22
_MOST_DASHES = 200


class BeamMarks:
    """Spots are in pixels. A heading is a direction in the room, with y up."""

    def __init__(self, surface: pygame.Surface, area: pygame.Rect, unit: float, theme: Theme) -> None:
        self._surface = surface
        self._area = area
        self._unit = unit
        self._theme = theme

    def draw_bead(self, spot: Point, heading: Point) -> None:
        """Where a beam can be taken, with the two ways that it can be pulled."""
        self._put(_bead(_bearing_of(heading), self._unit, self._theme), spot)

    def draw_runners(self, spot: Point, heading: Point) -> None:
        """Along the beam that a piece has settled on."""
        self._put(_runners(_bearing_of(heading), self._unit, self._theme), spot)

    def draw_sight(self, spot: Point, color: str) -> None:
        self._put(_sight(color, self._unit, self._theme), spot)

    def draw_hand(self, spot: Point) -> None:
        pygame.draw.aacircle(self._surface, self._theme.brass, spot, 2.5 * self._unit)

    def draw_gap(self, start: Point, end: Point) -> None:
        """From the light to where it cannot go."""
        count = min(max(round(math.dist(start, end) / (2 * _DASH * self._unit)), 1), _MOST_DASHES)
        first = pygame.Vector2(start)
        for dash in range(count):
            ends = first.lerp(end, dash / count), first.lerp(end, (dash + 0.5) / count)
            pygame.draw.aaline(self._surface, self._theme.bad, *ends)

    def draw_words(self, spot: Point, words: str) -> None:
        image = pill(words, self._theme.bad, round(_WORDS_SIZE * self._unit), self._theme)
        rect = image.get_rect(midbottom=(spot[0], spot[1] - _WORDS_ABOVE * self._unit))
        self._surface.blit(image, rect.clamp(self._area))

    def _put(self, sprite: Sprite, spot: Point) -> None:
        self._surface.blit(sprite.image, sprite.rect.move(round(spot[0]), round(spot[1])))


def _bearing_of(heading: Point) -> int:
    """In whole degrees of half a turn, so that most marks are found in the cache."""
    return round(math.degrees(math.atan2(heading[1], heading[0]))) % 180


def _paint_edged(sketch: Sketch, shape: str, theme: Theme) -> None:
    sketch.stroke(shape, theme.backdrop, 3, 0.8)
    sketch.fill(shape, theme.brass)


@lru_cache(maxsize=64)
def _bead(bearing: int, unit: float, theme: Theme) -> Sprite:
    sketch = Sketch(1 / unit)
    arrows = (arrowhead(polar(19, side), side, 9) for side in (bearing + 90, bearing - 90))
    _paint_edged(sketch, circle(6.5) + "".join(arrows), theme)
    return sketch.around((0, 0), 22)


@lru_cache(maxsize=64)
def _runners(bearing: int, unit: float, theme: Theme) -> Sprite:
    sketch = Sketch(1 / unit)
    ways = (bearing, bearing + 180)
    _paint_edged(sketch, "".join(arrowhead(polar(tip, way), way, 10) for way in ways for tip in (36, 46)), theme)
    return sketch.around((0, 0), 49)


@lru_cache(maxsize=8)
def _sight(color: str, unit: float, theme: Theme) -> Sprite:
    sketch = Sketch(1 / unit)
    shape = circle(9) + "".join(polyline([polar(5, side), polar(14, side)]) for side in range(0, 360, 90))
    sketch.stroke(shape, theme.backdrop, 4.5, 0.8)
    sketch.stroke(shape, color, 1.8)
    return sketch.around((0, 0), 17)
