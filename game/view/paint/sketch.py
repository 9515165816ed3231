"""Smooth vector drawing, through the SVG rasteriser in pygame. Only numbers and colours go in."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.view.camera import Camera

# A gradient's stop: where, which colour, how opaque.
Stop = tuple[float, str, float]

_MOST_CACHED_PIXELS = 24_000
# A rectangle's edges are kept this near the screen, so that they fit its integers.
_FURTHEST = 1e6


class Sprite(NamedTuple):
    """A picture and its place: the arguments of a blit, or a patch for a collage."""

    image: pygame.Surface
    rect: pygame.Rect

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self.image, self.rect)

    def over(self, under: "Sprite") -> "Sprite":
        """The two as one."""
        rect = self.rect.union(under.rect)
        image = pygame.Surface(rect.size, pygame.SRCALPHA)
        for part in (under, self):
            image.blit(part.image, part.rect.move(-rect.x, -rect.y))
        return Sprite(image, rect)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.5f} {y:.5f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    turn = math.radians(degrees)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


@lru_cache(maxsize=512)
def arc(radius: float, start: float, sweep: float, centre: Point = (0, 0)) -> str:
    """In four parts, because one SVG arc cannot go all the way round."""
    bends = (polar(radius, start + sweep * step / 4, centre) for step in range(1, 5))
    turning = "".join(f"A{radius:.5f} {radius:.5f} 0 0 {int(sweep > 0)} {x:.5f} {y:.5f}" for x, y in bends)
    return polyline([polar(radius, start, centre)]) + turning


@lru_cache(maxsize=512)
def circle(radius: float, centre: Point = (0, 0)) -> str:
    return arc(radius, 0, 360, centre) + "Z"


@lru_cache(maxsize=512)
def box(left: float, low: float, right: float, high: float, rounding: float = 0) -> str:
    radius = min(rounding, (right - left) / 2, (high - low) / 2)
    if radius <= 0:
        return polygon([(left, low), (right, low), (right, high), (left, high)])
    corner_to = f"A{radius:.5f} {radius:.5f} 0 0 1 "
    return (
        f"M{left + radius:.5f} {low:.5f}"
        f"H{right - radius:.5f}{corner_to}{right:.5f} {low + radius:.5f}"
        f"V{high - radius:.5f}{corner_to}{right - radius:.5f} {high:.5f}"
        f"H{left + radius:.5f}{corner_to}{left:.5f} {high - radius:.5f}"
        f"V{low + radius:.5f}{corner_to}{left + radius:.5f} {low:.5f}Z"
    )


def arrowhead(tip: Point, heading: float, size: float) -> str:
    return polygon([tip, polar(size, heading + 145, tip), polar(size, heading - 145, tip)])


class Sketch:
    """Shapes in a plane with y up. `pixel` is the size of a screen pixel in that plane."""

    def __init__(self, pixel: float = 1.0) -> None:
        self.pixel = pixel
        self._parts: list[str] = []

    @property
    def markup(self) -> str:
        """What has been drawn so far. Sketches with the same markup look the same."""
        return "".join(self._parts)

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        self._parts.append(f'<path d="{path}" fill="{_blue_first(paint)}" opacity="{opacity:.3f}"/>')

    def stroke(self, path: str, paint: str, width: float, opacity: float = 1, dash: Sequence[float] = ()) -> None:
        """Lines are never thinner than a pixel, and dashes too small to see are left out."""
        dashes = ""
        if sum(dash) > 3 * self.pixel:
            lengths = " ".join(f"{length:.5f}" for length in dash)
            dashes = f' stroke-dasharray="{lengths}"'
        self._parts.append(
            f'<path d="{path}" fill="none" stroke="{_blue_first(paint)}" stroke-width="{max(width, self.pixel):.5f}"'
            f' opacity="{opacity:.3f}" stroke-linecap="round" stroke-linejoin="round"{dashes}/>'
        )

    def linear(self, start: Point, end: Point, *stops: Stop) -> str:
        span = f'x1="{start[0]:.5f}" y1="{start[1]:.5f}" x2="{end[0]:.5f}" y2="{end[1]:.5f}"'
        return self._gradient("linearGradient", span, stops)

    def radial(self, centre: Point, radius: float, *stops: Stop) -> str:
        return self._gradient("radialGradient", f'cx="{centre[0]:.5f}" cy="{centre[1]:.5f}" r="{radius:.5f}"', stops)

    @contextmanager
    def moved(self, by: Point = (0, 0), turn: float = 0) -> Iterator[None]:
        self._parts.append(f'<g transform="translate({by[0]:.5f} {by[1]:.5f}) rotate({turn:.4f})">')
        yield
        self._parts.append("</g>")

    @contextmanager
    def scaled(self, factor: float) -> Iterator[None]:
        pixel = self.pixel
        self._parts.append(f'<g transform="scale({factor:.6f})">')
        self.pixel = pixel / factor
        yield
        self.pixel = pixel
        self._parts.append("</g>")

    def sprite(self, origin: Point, rect: pygame.Rect) -> Sprite:
        """The part inside `rect` on the screen, with the plane's origin at `origin`."""
        rect = pygame.Rect(rect.topleft, (max(rect.width, 1), max(rect.height, 1)))
        scale = 1 / self.pixel
        x = origin[0] - rect.left
        y = origin[1] - rect.top
        svg = (
            f'<svg width="{rect.width}" height="{rect.height}">'
            f'<g transform="matrix({scale:.6f} 0 0 {-scale:.6f} {x:.2f} {y:.2f})">{self.markup}</g></svg>'
        )
        if rect.width * rect.height <= _MOST_CACHED_PIXELS:
            return Sprite(_rasterise_small(svg), rect)
        return Sprite(_rasterise(svg), rect)

    def around(self, origin: Point, reach: float, clip: pygame.Rect | None = None) -> Sprite:
        """The part within `reach` of the origin."""
        return self.covering(origin, [origin], reach, clip)

    def covering(self, origin: Point, spots: Iterable[Point], margin: float, clip: pygame.Rect | None = None) -> Sprite:
        """The part within `margin` of the box round some screen points."""
        rect = self.bounds(spots, margin)
        return self.sprite(origin, rect if clip is None else rect.clip(clip))

    def bounds(self, spots: Iterable[Point], margin: float) -> pygame.Rect:
        """The box round some screen points, widened by a margin in the sketch's units."""
        xs, ys = zip(*spots, strict=True)
        pad = margin / self.pixel + 2
        edges = min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad
        left, top, right, bottom = (math.floor(max(-_FURTHEST, min(edge, _FURTHEST))) for edge in edges)
        return pygame.Rect(left, top, right - left, bottom - top)

    def in_room(self, camera: Camera, points: Iterable[Point], margin: float, clip: pygame.Rect) -> Sprite:
        """For a sketch in room coordinates: the part near some of its points."""
        spots = (camera.to_screen(*point) for point in points)
        return self.covering(camera.to_screen(0, 0), spots, margin, clip)

    def _gradient(self, kind: str, geometry: str, stops: tuple[Stop, ...]) -> str:
        name = f"g{len(self._parts)}"
        listed = _stops_markup(stops)
        self._parts.append(f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{listed}</{kind}>')
        return f"url(#{name})"


@lru_cache(maxsize=256)
def _stops_markup(stops: tuple[Stop, ...]) -> str:
    return "".join(
        f'<stop offset="{offset}" stop-color="{_blue_first(color)}" stop-opacity="{opacity:.3f}"/>'
        for offset, color, opacity in stops
    )


@lru_cache(maxsize=512)
def _blue_first(paint: str) -> str:
    is_gradient = not paint.startswith("#")
    if is_gradient:
        return paint
    return f"#{paint[5:7]}{paint[3:5]}{paint[1:3]}"


def _rasterise(svg: str) -> pygame.Surface:
    """The rasteriser puts red first, but blitting is several times as fast with blue first. So colours go in
    swapped, and the result is read the other way round, which costs no pass over the pixels."""
    image = pygame.image.load(io.BytesIO(svg.encode()), "sketch.svg")
    return pygame.image.frombuffer(image.get_buffer(), image.size, "BGRA")  # type: ignore[arg-type, unused-ignore]


_rasterise_small = lru_cache(maxsize=128)(_rasterise)
