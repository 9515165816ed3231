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


class Sprite(NamedTuple):
    image: pygame.Surface
    rect: pygame.Rect


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.5f} {y:.5f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    turn = math.radians(degrees)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


@lru_cache(maxsize=512)
def arc(radius: float, start: float, sweep: float, centre: Point = (0, 0)) -> str:
    bends = (polar(radius, start + sweep * step / 4, centre) for step in range(1, 5))
    turning = "".join(f"A{radius:.5f} {radius:.5f} 0 0 {int(sweep > 0)} {x:.5f} {y:.5f}" for x, y in bends)
    return polyline([polar(radius, start, centre)]) + turning


@lru_cache(maxsize=512)
def circle(radius: float, centre: Point = (0, 0)) -> str:
    return arc(radius, 0, 360, centre) + "Z"


@lru_cache(maxsize=512)
def box(left: float, low: float, right: float, high: float, rounding: float = 0) -> str:
    r = min(rounding, (right - left) / 2, (high - low) / 2)
    if r <= 0:
        return polygon([(left, low), (right, low), (right, high), (left, high)])
    turn = f"A{r:.5f} {r:.5f} 0 0 1 "
    return (
        f"M{left + r:.5f} {low:.5f}H{right - r:.5f}{turn}{right:.5f} {low + r:.5f}V{high - r:.5f}"
        f"{turn}{right - r:.5f} {high:.5f}H{left + r:.5f}{turn}{left:.5f} {high - r:.5f}V{low + r:.5f}"
        f"{turn}{left + r:.5f} {low:.5f}Z"
    )


def arrowhead(tip: Point, heading: float, size: float) -> str:
    return polygon([tip, polar(size, heading + 145, tip), polar(size, heading - 145, tip)])


class Sketch:
    """Shapes in a plane with y up. `pixel` is the size of a screen pixel in that plane."""

    def __init__(self, pixel: float = 1.0) -> None:
        self.pixel = pixel
        self._parts: list[str] = []

    def fill(self, path: str, paint: str, opacity: float = 1) -> None:
        self._parts.append(f'<path d="{path}" fill="{_blue_first(paint)}" opacity="{opacity:.3f}"/>')

    def stroke(self, path: str, paint: str, width: float, opacity: float = 1, dash: Sequence[float] = ()) -> None:
        """Lines are never thinner than a pixel, and dashes too small to see are left out."""
        visible = dash and sum(dash) > 3 * self.pixel
        dashes = f' stroke-dasharray="{" ".join(f"{d:.5f}" for d in dash)}"' if visible else ""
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

    def sprite(self, origin: Point, rect: pygame.Rect) -> Sprite:
        """The part inside `rect` on the screen, with the plane's origin at `origin`."""
        rect = pygame.Rect(rect.topleft, (max(rect.width, 1), max(rect.height, 1)))
        scale, x, y = 1 / self.pixel, origin[0] - rect.left, origin[1] - rect.top
        svg = (
            f'<svg width="{rect.width}" height="{rect.height}">'
            f'<g transform="matrix({scale:.6f} 0 0 {-scale:.6f} {x:.2f} {y:.2f})">{"".join(self._parts)}</g></svg>'
        )
        small = rect.width * rect.height <= _MOST_CACHED_PIXELS
        return Sprite((_rasterise if small else _rasterise.__wrapped__)(svg), rect)

    def around(self, origin: Point, reach: float, clip: pygame.Rect | None = None) -> Sprite:
        """The part within `reach` of the origin."""
        return self.covering(origin, [origin], reach, clip)

    def covering(self, origin: Point, spots: Iterable[Point], margin: float, clip: pygame.Rect | None = None) -> Sprite:
        """The part within `margin` of the box round some screen points."""
        xs, ys = zip(*spots, strict=True)
        pad = margin / self.pixel + 2
        left, top, right, bottom = (
            math.floor(max(-1e6, min(edge, 1e6)))
            for edge in (min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad)
        )
        rect = pygame.Rect(left, top, right - left, bottom - top)
        return self.sprite(origin, rect.clip(clip) if clip else rect)

    def in_room(self, camera: Camera, points: Iterable[Point], margin: float, clip: pygame.Rect) -> Sprite:
        """For a sketch in room coordinates: the part near some of its points."""
        return self.covering(camera.to_screen(0, 0), (camera.to_screen(*p) for p in points), margin, clip)

    def _gradient(self, kind: str, geometry: str, stops: Iterable[Stop]) -> str:
        name = f"g{len(self._parts)}"
        listed = "".join(
            f'<stop offset="{at}" stop-color="{_blue_first(c)}" stop-opacity="{a:.3f}"/>' for at, c, a in stops
        )
        self._parts.append(f'<{kind} id="{name}" gradientUnits="userSpaceOnUse" {geometry}>{listed}</{kind}>')
        return f"url(#{name})"


_MOST_CACHED_PIXELS = 10_000


def _blue_first(paint: str) -> str:
    return f"#{paint[5:7]}{paint[3:5]}{paint[1:3]}" if paint[0] == "#" else paint


@lru_cache(maxsize=128)
def _rasterise(svg: str) -> pygame.Surface:
    """The rasteriser puts red first, but blitting is several times as fast with blue first. So colours go in
    swapped, and the result is read the other way round, which costs no pass over the pixels."""
    image = pygame.image.load(io.BytesIO(svg.encode()), "sketch.svg")
    return pygame.image.frombuffer(image.get_buffer(), image.size, "BGRA")  # type: ignore[arg-type, unused-ignore]
