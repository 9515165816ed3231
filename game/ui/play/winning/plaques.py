"""The plaques that tell of a win: a large one over the room, and a nameplate that stays under it."""

from functools import lru_cache

import pygame

from game.geometry.points import Point
from game.ui.play.winning.occasions import Occasion
from game.ui.widgets.plates import rule
from game.view.lettering.headings import heading
from game.view.paint.sketch import Sketch, arc, circle, polar, polygon
from game.view.paint.text import label, put
from game.view.pieces.metalwork import Metalwork, brass, steel
from game.view.theme import Theme, mix

_MARGIN = 44  # round the large plaque, for its crest and shadow
_WIDEST_WORDS = 480


@lru_cache(maxsize=2)
def plaque(occasion: Occasion, name: str, unit: float, theme: Theme) -> pygame.Surface:
    widest = round(_WIDEST_WORDS * unit)
    lines = [
        heading(occasion.headline, 58 * unit, theme.brass, theme, widest),
        rule(round(260 * unit), unit, theme),
        heading(name, 24 * unit, theme.text, theme, widest),
    ]
    if occasion.remark:
        lines.append(label(occasion.remark, 15 * unit, theme.muted, width=widest))
    half_width = max(line.width for line in lines) / unit / 2 + 64
    half_height = sum(line.height for line in lines) / unit / 2 + 30
    sketch = Sketch(1 / unit)
    for spread in range(2, 20, 2):
        with sketch.moved((0, -5)):
            sketch.fill(_cartouche(half_width + spread, half_height + spread, 20), theme.shadow, 0.07)
    _paint_plate(sketch, half_width, half_height, 20, occasion, theme)
    work = _metalwork(sketch, occasion, theme)
    work.screws([(side * (half_width - 28), 0) for side in (-1, 1)], 5)
    for at in range(occasion.stars):
        aside = at - (occasion.stars - 1) / 2
        _paint_crest(sketch, (58 * aside, half_height), 18 if aside else 27, theme)
    picture = _picture(sketch, half_width + _MARGIN, half_height + _MARGIN, unit)
    top = (_MARGIN + 32) * unit
    for line in lines:
        top = put(picture, line, midtop=(picture.width / 2, top)).bottom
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
    x, y = picture.get_rect().center
    if occasion.remark:
        put(picture, words, center=(x, y - 9 * unit))
        put(picture, remark, center=(x, y + 9 * unit))
    else:
        put(picture, words, center=(x, y))
    return picture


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
