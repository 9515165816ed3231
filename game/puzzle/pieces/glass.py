"""Pieces that refract."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.geometry.outlines import CIRCLE, Arc, Segment, closed_outline
from game.geometry.points import Point
from game.optics.bodies import Body, Material
from game.optics.colors import WHITE
from game.problems import Problem
from game.puzzle.model.element import attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import POLYGON, SIZE, Number, Words

_CONVEX = 1
_CONCAVE = 2
_DEFAULT_SIDE = 3.0
_LENS_SHAPES = Words({"convex": _CONVEX, "concave": _CONCAVE}, alone=("convex", "concave"))
_TRIANGLE = ((1 / math.sqrt(3), 0.0), (-0.5 / math.sqrt(3), 0.5), (-0.5 / math.sqrt(3), -0.5))


@dataclass(frozen=True, kw_only=True)
class Glass(Piece):
    rank = 265
    is_glass = True
    stays_out_of_glass = True
    index: float = attribute(Number(1, 10), "The refractive index for green.", 1.5)
    dispersion: float = attribute(Number(0, 0.5), "How far the index differs between colours.", 0.05)

    @property
    def material(self) -> Material:
        return Material(passes=WHITE, glass=True, refractive_index=self.index, dispersion=self.dispersion)


@dataclass(frozen=True, kw_only=True)
class Prism(Glass):
    """Glass with straight faces: an equilateral triangle or any simple polygon."""

    tag = "prism"
    rank = 240
    sized_by = "side"
    side: float | None = attribute(SIZE, "The side of a triangle with one corner along the angle.", None)
    points: tuple[Point, ...] | None = attribute(POLYGON, "Corners relative to x,y, before turning.", None)

    @property
    def size(self) -> float:
        if self.points:
            return 1.0
        return self.side or _DEFAULT_SIDE

    def body(self) -> Body:
        return Body(self.id, closed_outline(self.points or _TRIANGLE), self.material)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.side and self.points:
            yield self.problem(PieceProblem.SIDE_AND_POINTS, "side")


@dataclass(frozen=True, kw_only=True)
class Ball(Glass):
    """Round glass."""

    tag = "ball"
    rank = 250
    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 1.5)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, self.material)


@dataclass(frozen=True, kw_only=True)
class Lens(Glass):
    """Glass with two round faces. Like a mirror, it lies along its angle."""

    tag = "lens"
    rank = 260
    length: float = attribute(SIZE, "From rim to rim.", 4.0)
    radius: float = attribute(SIZE, "The radius of both faces.", 6.0)
    shape: int = attribute(_LENS_SHAPES, "convex or concave.", _CONVEX)
    thickness: float = attribute(SIZE, "The thickness where it is thinnest.", 0.15)

    @property
    def is_concave(self) -> bool:
        return self.shape == _CONCAVE

    def body(self) -> Body:
        concave = self.is_concave
        x = self.length / 2
        half_span = math.asin(min(x / self.radius, 1))
        bulge = self.radius * (1 - math.cos(half_span))
        # `y` is half of the thickness at the rim. `centre` and `facing` are those of the top face's arc.
        if concave:
            y = self.thickness / 2 + bulge
            centre = self.thickness / 2 + self.radius
            facing = -90
        else:
            y = self.thickness / 2
            centre = self.thickness / 2 + (bulge - self.radius)
            facing = 90
        span = 2 * math.degrees(half_span)
        top = Arc((0, centre), self.radius, facing, span, concave)
        bottom = Arc((0, -centre), self.radius, -facing, span, concave)
        right = Segment((x, -y), (x, y))
        left = Segment((-x, y), (-x, -y))
        return Body(self.id, (right, top, left, bottom), self.material)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.length > 2 * self.radius:
            yield self.problem(PieceProblem.LENS_TOO_LONG, "length")
