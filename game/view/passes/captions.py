"""Putting short words beside pieces: never nearer another piece than their own, and where they hide the least."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import pygame

from game.geometry.points import Point
from game.view.paint.pills import pill
from game.view.theme import Theme

_SMALLEST_SIZE = 9
_MOST_LINES = 3
_SHRINKING = (1.0, 0.8, 0.64)
# How far from its piece's centre a crowded caption may start, in radii. The last hides the rim but not the middle.
_CROWDED_GAPS = (1.0, 0.45)
_LEAST_LEAD = 1.0  # pixels by which a caption must be nearer its own piece than any other
_DISTRICT = 256  # pixels across


class Caption(NamedTuple):
    """All lengths are in pixels."""

    text: str
    color: str
    centre: Point  # of its piece
    clearance: float  # how far from the centre it likes to start
    radius: float = 0.0  # of its piece
    glyphs: int = 0  # the colours whose glyphs go before the text


class PlacedCaption(NamedTuple):
    caption: Caption
    image: pygame.Surface
    rect: pygame.Rect


@dataclass(frozen=True)
class Surroundings:
    """What a caption has to mind, in some part of the screen."""

    captions: list[Caption]
    pieces: list[pygame.Rect]  # the square round each caption's piece
    avoid: list[pygame.Rect]
    beams: list[list[float]]  # lines on the screen, each as x0, y0, x1, y1
    taken: list[pygame.Rect]  # by the captions that are placed so far

    @classmethod
    def of(cls, captions: list[Caption], avoid: list[pygame.Rect], beams: list[list[float]]) -> Self:
        return cls(captions, [_square_round(caption) for caption in captions], avoid, beams, taken=[])

    def near(self, area: pygame.Rect, reach: float) -> "Surroundings":
        """What lies in an area, and the pieces that are within reach of it."""
        indices = area.inflate(2 * reach, 2 * reach).collidelistall(self.pieces)
        return Surroundings(
            captions=[self.captions[index] for index in indices],
            pieces=[self.pieces[index] for index in indices],
            avoid=_touching(area, self.avoid),
            beams=list(filter(area.clipline, self.beams)),
            taken=_touching(area, self.taken),
        )


def arrange_captions(everything: Surroundings, size: float, room: pygame.Rect, theme: Theme) -> Iterator[PlacedCaption]:
    """A caption that fits nowhere, however it is squeezed, is left out. Its piece's face still tells the same."""
    # Looking only at one district of the screen at a time keeps the cost in step with the number of captions.
    for captions in _by_district(everything.captions, room):
        sitings = [_Siting(caption, size, room, theme) for caption in captions]
        area = sitings[0].area.unionall([siting.area for siting in sitings])
        district = everything.near(area, max(siting.reach for siting in sitings))
        for siting in sitings:
            choice = siting.best(district.near(siting.area, siting.reach))
            if choice:
                district.taken.append(choice.rect)
                everything.taken.append(choice.rect)
                yield choice


def _by_district(captions: Iterable[Caption], room: pygame.Rect) -> Iterable[list[Caption]]:
    districts: dict[Point, list[Caption]] = {}
    for caption in captions:
        x, y = caption.centre
        if room.collidepoint(x, y):
            districts.setdefault((x // _DISTRICT, y // _DISTRICT), []).append(caption)
    return districts.values()


class _Form(NamedTuple):
    text: str
    size: float


class _Siting:
    """The search for one caption's spot."""

    def __init__(self, caption: Caption, size: float, room: pygame.Rect, theme: Theme) -> None:
        self._caption = caption
        self._size = size
        self._room = room
        self._theme = theme
        self._face = pygame.Rect(0, 0, caption.clearance * 1.5, caption.clearance * 1.5).move_to(center=caption.centre)
        width, height = pill(caption.text, caption.color, size, theme, caption.glyphs).size
        # Every spot of every form lies in this area, and no piece beyond this reach of it can be the nearer one.
        margin = caption.clearance + 2
        self.area = pygame.Rect(0, 0, 2 * (margin + width), 2 * (margin + _MOST_LINES * height))
        self.area.center = round(caption.centre[0]), round(caption.centre[1])
        self.reach = margin + math.hypot(width, _MOST_LINES * height) / 2 + size

    def best(self, nearby: Surroundings) -> PlacedCaption | None:
        """It is made smaller only if it must be, and lies over its piece's rim only as a last resort."""
        caption = self._caption
        forms = _forms(caption.text, self._size)
        choice = self._best_in_form(forms[0], caption.clearance, nearby)
        if choice:
            return choice
        smallest = [form for form in forms if form.size == forms[-1].size]
        for gap in (caption.clearance, *(caption.radius * share for share in _CROWDED_GAPS)):
            # Where the smallest forms do not fit, it is not worth trying the others.
            if self._first_that_fits(smallest, gap, nearby):
                return self._first_that_fits(forms, gap, nearby)
        return None

    def _first_that_fits(self, forms: Iterable[_Form], gap: float, nearby: Surroundings) -> PlacedCaption | None:
        for form in forms:
            choice = self._best_in_form(form, gap, nearby)
            if choice:
                return choice
        return None

    def _best_in_form(self, form: _Form, gap: float, nearby: Surroundings) -> PlacedCaption | None:
        image = pill(form.text, self._caption.color, form.size, self._theme, self._caption.glyphs)
        best = None
        least_harm = math.inf
        for rank, offset in enumerate(_spots_round_origin(round(gap), image.size)):
            # A spot that is less usual has to be clearly better.
            handicap = rank // 4 * self._size**2
            if handicap >= least_harm:
                break
            spot = offset.move(self.area.center).clamp(self._room)
            if self._is_blocked(spot, nearby):
                continue
            lead = self._lead(spot, nearby)
            if lead < _LEAST_LEAD:
                continue
            harm = handicap + self._harm(spot, lead, nearby)
            if harm < least_harm:
                best = PlacedCaption(self._caption, image, spot)
                least_harm = harm
        return best

    def _is_blocked(self, spot: pygame.Rect, nearby: Surroundings) -> bool:
        for index in spot.collidelistall(nearby.pieces):
            if self._is_rival(nearby.captions[index]):
                return True
        return spot.collidelist(nearby.taken) >= 0

    def _is_rival(self, other: Caption) -> bool:
        """One piece can have two captions."""
        return other.centre != self._caption.centre

    def _lead(self, spot: pygame.Rect, nearby: Surroundings) -> float:
        """How much nearer a spot is to its own piece than to any other, up to the text's size.

        It is the worst of four measures: from the spot's middle or its edge, to the pieces' centres or their rims.
        """
        own = self._caption
        own_from_middle = math.dist(spot.center, own.centre)
        own_from_edge = _distance(spot, own.centre)
        lead = self._size
        reach = own_from_middle + lead
        for index in spot.inflate(2 * reach, 2 * reach).collidelistall(nearby.pieces):
            other = nearby.captions[index]
            if self._is_rival(other):
                by_middle = math.dist(spot.center, other.centre) - own_from_middle
                by_edge = _distance(spot, other.centre) - own_from_edge
                lead = min(lead, min(by_middle, by_edge) - max(other.radius - own.radius, 0))
                if lead < _LEAST_LEAD:
                    break
        return lead

    def _harm(self, spot: pygame.Rect, lead: float, nearby: Surroundings) -> float:
        """Roughly, in square pixels hidden."""
        hidden_parts = filter(None, map(spot.clipline, nearby.beams))
        hidden_light = sum(math.dist(*part) for part in hidden_parts)
        # Nearly halfway to another piece is allowed, but makes the reader look twice.
        doubt = self._size - lead
        return (
            _covered(spot, nearby.avoid)
            + 4 * _covered(spot, [self._face])
            + 2 * self._size * hidden_light
            + 4 * self._size * doubt
        )


@lru_cache(maxsize=256)
def _forms(text: str, size: float) -> tuple[_Form, ...]:
    """Ever more compact pills: on one line, on a few, and the same again smaller."""
    lines = textwrap.wrap(text, len(text) // 2 + 2, break_long_words=False)
    texts = [text, "\n".join(lines)] if len(lines) <= _MOST_LINES else [text]
    sizes = [max(round(size * share), min(size, _SMALLEST_SIZE)) for share in _SHRINKING]
    return tuple(dict.fromkeys(_Form(each_text, each_size) for each_size in sizes for each_text in texts))


@lru_cache(maxsize=256)
def _spots_round_origin(gap: int, size: tuple[int, int]) -> tuple[pygame.Rect, ...]:
    """In fours: squarely on each side, at each corner, and above or below but reaching to one side."""
    rect = pygame.Rect((0, 0), size)
    spots = [
        rect.move_to(midtop=(0, gap)),
        rect.move_to(midbottom=(0, -gap)),
        rect.move_to(midleft=(gap, 0)),
        rect.move_to(midright=(-gap, 0)),
    ]
    slant = gap * math.sqrt(0.5)
    for across, along in ((slant, slant), (-gap / 2, gap)):
        spots += [
            rect.move_to(topleft=(across, along)),
            rect.move_to(topright=(-across, along)),
            rect.move_to(bottomleft=(across, -along)),
            rect.move_to(bottomright=(-across, -along)),
        ]
    return tuple(spots)


def _square_round(caption: Caption) -> pygame.Rect:
    x, y = caption.centre
    left = math.floor(x - caption.radius)
    top = math.floor(y - caption.radius)
    return pygame.Rect(left, top, math.floor(x + caption.radius) + 1 - left, math.floor(y + caption.radius) + 1 - top)


def _distance(rect: pygame.Rect, point: Point) -> float:
    x, y = point
    return math.hypot(max(rect.left - x, 0, x - rect.right), max(rect.top - y, 0, y - rect.bottom))


def _touching(area: pygame.Rect, rects: Sequence[pygame.Rect]) -> list[pygame.Rect]:
    return [rects[index] for index in area.collidelistall(rects)]


def _covered(spot: pygame.Rect, rects: Sequence[pygame.Rect]) -> int:
    return sum(overlap.width * overlap.height for overlap in map(spot.clip, _touching(spot, rects)))
