"""Putting short words beside pieces: never nearer another piece than their own, and where they hide the least."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import pygame

from game.geometry.points import Point
from game.view.paint.pills import pill
from game.view.theme import STANDARD_THEME, Theme

_SMALLEST_SIZE = 9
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


class PlacedCaption(NamedTuple):
    caption: Caption
    image: pygame.Surface
    rect: pygame.Rect


def place_captions(
    captions: Iterable[Caption],
    size: float,
    room: pygame.Rect,
    avoid: list[pygame.Rect],
    beams: list[list[float]],
    theme: Theme = STANDARD_THEME,
) -> list[tuple[pygame.Surface, pygame.Rect]]:
    """What to blit. `beams` are lines on the screen, each as x0, y0, x1, y1."""
    captions = list(captions)
    surroundings = Surroundings(captions, [_square_round(caption) for caption in captions], avoid, beams)
    return [(placed.image, placed.rect) for placed in arrange_captions(surroundings, size, room, theme)]


@dataclass(frozen=True)
class Surroundings:
    """What a caption has to mind, in some part of the screen."""

    captions: list[Caption]
    pieces: list[pygame.Rect]  # the square round each caption's piece
    avoid: list[pygame.Rect]
    beams: list[list[float]]

    def within(self, area: pygame.Rect) -> Self:
        near = area.collidelistall(self.pieces)
        return type(self)(
            captions=[self.captions[index] for index in near],
            pieces=[self.pieces[index] for index in near],
            avoid=[self.avoid[index] for index in area.collidelistall(self.avoid)],
            beams=[beam for beam in self.beams if area.clipline(beam)],
        )


def arrange_captions(everything: Surroundings, size: float, room: pygame.Rect, theme: Theme) -> list[PlacedCaption]:
    """A caption that fits nowhere, however it is squeezed, is left out. Its piece's face still tells the same."""
    placed: list[PlacedCaption] = []
    # Looking only at one district of the screen at a time keeps the cost in step with the number of captions.
    for captions in _by_district(everything.captions, room):
        areas = [_area_to_mind(caption, pill(caption.text, caption.color, size, theme)) for caption in captions]
        district = areas[0].unionall(areas)
        nearby = everything.within(district)
        taken = [each.rect for each in placed if district.colliderect(each.rect)]
        for caption, area in zip(captions, areas, strict=True):
            choice = _Siting(caption, nearby.within(area), taken, size, room).best(theme)
            if choice:
                placed.append(choice)
                taken.append(choice.rect)
    return placed


def _by_district(captions: Iterable[Caption], room: pygame.Rect) -> Iterable[list[Caption]]:
    districts: dict[Point, list[Caption]] = {}
    for caption in captions:
        x, y = caption.centre
        if room.collidepoint(x, y):
            districts.setdefault((x // _DISTRICT, y // _DISTRICT), []).append(caption)
    return districts.values()


def _area_to_mind(caption: Caption, image: pygame.Surface) -> pygame.Rect:
    """No piece outside this can be as near to the caption as its own, in any of its forms and spots."""
    farthest = caption.clearance + image.width / 2 + 2 * image.height
    return pygame.Rect(0, 0, 4 * farthest, 4 * farthest).move_to(center=caption.centre)


class _Siting:
    """The search for one caption's spot."""

    def __init__(
        self, caption: Caption, nearby: Surroundings, taken: list[pygame.Rect], size: float, room: pygame.Rect
    ) -> None:
        self._caption = caption
        self._nearby = nearby
        self._taken = taken
        self._size = size
        self._room = room
        # One piece can have two captions. The nearest rival comes first, as it rules out the most spots.
        rivals = [other for other in nearby.captions if other.centre != caption.centre]
        self._rivals = sorted(rivals, key=lambda other: math.dist(other.centre, caption.centre))

    def best(self, theme: Theme) -> PlacedCaption | None:
        """It is made smaller only if it must be, and lies over its piece's rim only as a last resort."""
        caption = self._caption
        gaps = [caption.clearance, *(caption.radius * share for share in _CROWDED_GAPS)]
        for gap in dict.fromkeys(gaps):
            for text, size in _forms(caption.text, self._size):
                image = pill(text, caption.color, size, theme)
                spot = self._least_harmful(_spots_round(caption.centre, gap, image))
                if spot:
                    return PlacedCaption(caption, image, spot)
        return None

    def _least_harmful(self, spots: Iterable[pygame.Rect]) -> pygame.Rect | None:
        best_spot = None
        least_harm = math.inf
        for rank, unclamped in enumerate(spots):
            # A spot that is less usual has to be clearly better.
            handicap = rank // 4 * self._size**2
            if handicap >= least_harm:
                break
            spot = unclamped.clamp(self._room)
            if self._is_allowed(spot):
                harm = handicap + self._harm(spot)
                if harm < least_harm:
                    best_spot = spot
                    least_harm = harm
        return best_spot

    def _is_allowed(self, spot: pygame.Rect) -> bool:
        if any(
            spot.colliderect(_square_round(rival)) or self._lead(spot, rival) < _LEAST_LEAD for rival in self._rivals
        ):
            return False
        return spot.collidelist(self._taken) < 0

    def _lead(self, spot: pygame.Rect, rival: Caption) -> float:
        """How much nearer a spot is to its own piece, by the worst of its middle or edge and their centres or rims."""
        own = self._caption
        by_middle = math.dist(spot.center, rival.centre) - math.dist(spot.center, own.centre)
        by_edge = _distance(spot, rival.centre) - _distance(spot, own.centre)
        return min(by_middle, by_edge) - max(rival.radius - own.radius, 0)

    def _harm(self, spot: pygame.Rect) -> float:
        """Roughly, in square pixels hidden."""
        own = self._caption
        face = pygame.Rect(0, 0, own.clearance * 1.5, own.clearance * 1.5).move_to(center=own.centre)
        hidden_parts = filter(None, map(spot.clipline, self._nearby.beams))
        hidden_light = sum(math.dist(*part) for part in hidden_parts)
        # Nearly halfway to another piece is allowed, but makes the reader look twice.
        lead = min((self._lead(spot, rival) for rival in self._rivals), default=math.inf)
        doubt = max(self._size - lead, 0)
        return (
            _covered(spot, self._nearby.avoid)
            + 4 * _covered(spot, [face])
            + 2 * self._size * hidden_light
            + 4 * self._size * doubt
        )


def _forms(text: str, size: float) -> Iterator[tuple[str, float]]:
    """The text and size of ever more compact pills: on one line, on two or three, and the same again smaller."""
    narrow = "\n".join(textwrap.wrap(text, len(text) // 2 + 2, break_long_words=False))
    sizes = [max(round(size * share), min(size, _SMALLEST_SIZE)) for share in _SHRINKING]
    for each_size in dict.fromkeys(sizes):
        for each_text in dict.fromkeys([text, narrow]):
            yield each_text, each_size


def _spots_round(centre: Point, gap: float, image: pygame.Surface) -> Iterator[pygame.Rect]:
    """In fours: squarely on each side, at each corner, and above or below but reaching to one side."""
    x, y = centre
    yield image.get_rect(midtop=(x, y + gap))
    yield image.get_rect(midbottom=(x, y - gap))
    yield image.get_rect(midleft=(x + gap, y))
    yield image.get_rect(midright=(x - gap, y))
    slant = gap * math.sqrt(0.5)
    for across, along in ((slant, slant), (-gap / 2, gap)):
        yield image.get_rect(topleft=(x + across, y + along))
        yield image.get_rect(topright=(x - across, y + along))
        yield image.get_rect(bottomleft=(x + across, y - along))
        yield image.get_rect(bottomright=(x - across, y - along))


def _square_round(caption: Caption) -> pygame.Rect:
    x, y = caption.centre
    left = math.floor(x - caption.radius)
    top = math.floor(y - caption.radius)
    return pygame.Rect(left, top, math.floor(x + caption.radius) + 1 - left, math.floor(y + caption.radius) + 1 - top)


def _distance(rect: pygame.Rect, point: Point) -> float:
    x, y = point
    return math.hypot(max(rect.left - x, 0, x - rect.right), max(rect.top - y, 0, y - rect.bottom))


def _covered(spot: pygame.Rect, rects: Sequence[pygame.Rect]) -> int:
    overlaps = (spot.clip(rects[index]) for index in spot.collidelistall(rects))
    return sum(overlap.width * overlap.height for overlap in overlaps)
