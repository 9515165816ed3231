"""The plaques that tell of a win: a wide one, and then a nameplate that stays. Both lie under the room."""

from functools import lru_cache

import pygame

from game.geometry.points import Point
from game.ui.play.winning.occasions import Occasion
from game.view.lettering.headings import heading
from game.view.paint.sketch import Sketch, arc, circle, polar, polygon
from game.view.paint.text import label, put
from game.view.pieces.parts.metalwork import Metalwork, brass, steel
from game.view.theme import Theme, mix

_HALF_HEIGHT = 27  # of the wide plaque
_MARGIN = 2
_CREST_PITCH = 44


@lru_cache(maxsize=2)
def plaque(occasion: Occasion, width: int, unit: float, theme: Theme) -> pygame.Surface:
    """It is low, so that it hides nothing of what the player has made. It has crests if `width` has room for them."""
    widest = max(round(width - 80 * unit), 1)
    words = heading(occasion.headline, (25 if occasion.remark else 38) * unit, theme.brass, theme, widest)
    remark = label(occasion.remark, 13 * unit, theme.text, width=widest)
    half_words = max(words.width, remark.width) / unit / 2
    crests = min(occasion.stars, int((widest / unit / 2 - half_words) / _CREST_PITCH))
    half_width = half_words + crests * _CREST_PITCH + 36
    sketch = Sketch(1 / unit)
    _paint_plate(sketch, half_width, _HALF_HEIGHT, 11, occasion, theme)
    for at in range(crests):
        for side in (-1, 1):
            _paint_crest(sketch, (side * (half_words + 36 + at * _CREST_PITCH), 0), 15 - 2 * at, theme)
    picture = _picture(sketch, half_width + _MARGIN, _HALF_HEIGHT + _MARGIN, unit)
    _engrave(picture, words, remark if occasion.remark else None, 10 * unit)
    return picture


@lru_cache(maxsize=2)
def nameplate(occasion: Occasion, room: tuple[int, int], unit: float, theme: Theme) -> pygame.Surface:
    """It fits in `room`."""
    widest = max(round(room[0] - 76 * unit), 1)
    color = theme.brass if occasion.is_gilt else theme.steel_bright
    words = heading(occasion.headline, (19 if occasion.remark else 25) * unit, color, theme, widest)
    remark = label(occasion.remark, 12.5 * unit, theme.text, width=widest)
    half_width = max(words.width, remark.width) / unit / 2 + 36
    half_height = room[1] / unit / 2
    sketch = Sketch(1 / unit)
    _paint_plate(sketch, half_width, half_height, 8, occasion, theme)
    for side in (-1, 1):
        spot = side * (half_width - 20), 0
        if occasion.stars > 1:
            _paint_star(sketch, spot, 11, theme)
        else:
            _metalwork(sketch, occasion, theme).screws([spot], 3.5)
    picture = _picture(sketch, half_width + 2, half_height + 2, unit)
    _engrave(picture, words, remark if occasion.remark else None, 9 * unit)
    return picture


def _engrave(picture: pygame.Surface, words: pygame.Surface, remark: pygame.Surface | None, half_gap: float) -> None:
    x, y = picture.get_rect().center
    if remark:
        put(picture, words, center=(x, y - half_gap))
        put(picture, remark, center=(x, y + half_gap))
    else:
        put(picture, words, center=(x, y))


def _picture(sketch: Sketch, half_width: float, half_height: float, unit: float) -> pygame.Surface:
    rect = pygame.Rect(0, 0, 2 * half_width * unit, 2 * half_height * unit)
    return sketch.sprite(rect.center, rect).image.copy()


def _metalwork(sketch: Sketch, occasion: Occasion, theme: Theme) -> Metalwork:
    return Metalwork(sketch, theme, brass(theme) if occasion.is_gilt else steel(theme))


def _cartouche(half_width: float, half_height: float, bite: float) -> str:
    """A box with a quarter circle bitten from each corner."""
    corners = (1, 1), (-1, 1), (-1, -1), (1, -1)
    points = []
    for quarter, (x, y) in enumerate(corners):
        bearings = range(270 + 90 * quarter, 179 + 90 * quarter, -10)
        points += [polar(bite, bearing, (x * half_width, y * half_height)) for bearing in bearings]
    return polygon(points)


def _paint_plate(
    sketch: Sketch, half_width: float, half_height: float, bite: float, occasion: Occasion, theme: Theme
) -> None:
    """Dark enamel in a metal frame."""
    bright = theme.brass_bright if occasion.is_gilt else theme.steel_bright
    dark = theme.brass_dark if occasion.is_gilt else theme.steel_dark
    ends = (0, half_height), (0, -half_height)
    outline = _cartouche(half_width, half_height, bite)
    enamel = sketch.linear(*ends, (0, mix(theme.panel, dark, 0.3), 1), (0.6, theme.backdrop, 1))
    sketch.fill(outline, enamel, 0.95)
    metal = sketch.linear(*ends, (0, bright, 1), (0.55, dark, 1), (1, mix(bright, dark, 0.4), 1))
    sketch.stroke(outline, metal, 0.25 * bite)
    inset = 0.42 * bite
    sketch.stroke(_cartouche(half_width - inset, half_height - inset, bite), bright, 0.8, 0.4)


def _paint_crest(sketch: Sketch, centre: Point, radius: float, theme: Theme) -> None:
    sketch.fill(circle(radius, centre), theme.backdrop)
    sketch.stroke(arc(radius, 0, 360, centre), theme.brass, 0.1 * radius)
    _paint_star(sketch, centre, 1.35 * radius, theme)


def _paint_star(sketch: Sketch, centre: Point, reach: float, theme: Theme) -> None:
    """A compass star. Each point has a bright side and a dark one."""
    for bearing in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = polar(0.58 * reach if bearing % 90 else reach, bearing, centre)
        for side, color in ((45, theme.brass_bright), (-45, mix(theme.brass, theme.brass_dark, 0.5))):
            sketch.fill(polygon([centre, tip, polar(0.2 * reach, bearing + side, centre)]), color)
