"""Pieces that refract."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.geometry.outlines import CIRCLE, Arc, Segment, closed_outline
from game.geometry.points import Point
from game.optics.bodies import Body, Material
from game.optics.colors import WHITE
from game.puzzle.model.element import attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import POLYGON, SIZE, Number, Words

_CONVEX = 1
_LENS_SHAPES = Words({"convex": _CONVEX, "concave": 2}, alone=("convex", "concave"))
_TRIANGLE = ((1 / math.sqrt(3), 0.0), (-0.5 / math.sqrt(3), 0.5), (-0.5 / math.sqrt(3), -0.5))


@dataclass(frozen=True, kw_only=True)
class Glass(Piece):
    index: float = attribute(Number(1, 10), "The refractive index for green.", 1.5)
    dispersion: float = attribute(Number(0, 0.5), "How far the index differs between colours.", 0.05)

    @property
    def material(self) -> Material:
        return Material(passes=WHITE, glass=True, refractive_index=self.index, dispersion=self.dispersion)


@dataclass(frozen=True, kw_only=True)
class Prism(Glass):
    """Glass with straight faces: an equilateral triangle or any simple polygon."""

    tag = "prism"
    sized_by = "side"
    side: float | None = attribute(SIZE, "The side of a triangle with one corner along the angle.", None)
    points: tuple[Point, ...] | None = attribute(POLYGON, "Corners relative to x,y, before turning.", None)

    @property
    def size(self) -> float:
        return 1.0 if self.points else self.side or 3.0

    def body(self) -> Body:
        return Body(self.id, closed_outline(self.points or _TRIANGLE), self.material)

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if self.side and self.points:
            yield "has both side and points; keep one"


@dataclass(frozen=True, kw_only=True)
class Ball(Glass):
    """Round glass."""

    tag = "ball"
    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 1.5)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, self.material)


@dataclass(frozen=True, kw_only=True)
class Lens(Glass):
    """Glass with two round faces. Like a mirror, it lies along its angle."""

    tag = "lens"
    length: float = attribute(SIZE, "From rim to rim.", 4.0)
    radius: float = attribute(SIZE, "The radius of both faces.", 6.0)
    shape: int = attribute(_LENS_SHAPES, "convex or concave.", _CONVEX)
    thickness: float = attribute(SIZE, "The thickness where it is thinnest.", 0.15)

    def body(self) -> Body:
        x, hollow = self.length / 2, self.shape != _CONVEX
        half_span = math.asin(min(x / self.radius, 1))
        bulge = self.radius * (1 - math.cos(half_span))
        y = self.thickness / 2 + (bulge if hollow else 0)
        centre = self.thickness / 2 + (self.radius if hollow else bulge - self.radius)
        top, bottom = (
            Arc((0, side * centre), self.radius, side * (-90 if hollow else 90), 2 * math.degrees(half_span), hollow)
            for side in (1, -1)
        )
        return Body(self.id, (Segment((x, -y), (x, y)), top, Segment((-x, y), (-x, -y)), bottom), self.material)

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if self.length > 2 * self.radius:
            yield "is longer than its faces can span; make radius at least half of length"
