"""The kinds of piece."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from types import MappingProxyType

from game.optics.bodies import REFLECTING, Arc, Body, Material, Point, Segment, ring
from game.optics.colors import WHITE
from game.optics.needs import ANY, DARK
from game.puzzle.drives import Clocked, Wired
from game.puzzle.element import attribute
from game.puzzle.piece import Piece
from game.puzzle.values import COLOR_MASKS, COLORS, DURATION, FLAG, POLYGON, SIZE, Number, Words

_NEEDS = Words(COLOR_MASKS | {"any": ANY, "dark": DARK}, alone=("any", "dark"))

_CONVEX = 1
_LENS_SHAPES = Words({"convex": _CONVEX, "concave": 2}, alone=("convex", "concave"))

# Its outer side faces a quarter turn anticlockwise from the piece's angle.
_LINE = (Segment((0.5, 0.0), (-0.5, 0.0)),)
CIRCLE = (Arc((0.0, 0.0), 1.0),)
_TRIANGLE = ((1 / math.sqrt(3), 0.0), (-0.5 / math.sqrt(3), 0.5), (-0.5 / math.sqrt(3), -0.5))
_HOUSING = ring(((0.0, -0.28), (0.0, 0.28), (-0.95, 0.28), (-0.95, -0.28)))


def rectangle(width: float, height: float) -> tuple[Point, ...]:
    x, y = width / 2, height / 2
    return (-x, -y), (x, -y), (x, y), (-x, y)


@dataclass(frozen=True, kw_only=True)
class Laser(Piece, Wired, Clocked):
    """Shines from x,y along its angle. The housing lies behind and absorbs."""

    tag = "laser"
    color: int = attribute(COLORS, "The colours that it shines.", WHITE)
    pulse: float | None = attribute(DURATION, "How long it shines in each period. By default, half of it.", None)

    def body(self) -> Body:
        return Body(self.id, _HOUSING, emits=self.color)

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if self.pulse and self.pulse >= (self.period or 0):
            yield "has a pulse that never ends; give a period that is longer"


@dataclass(frozen=True, kw_only=True)
class Plate(Piece):
    sized_by = "length"
    thin = True
    length: float = attribute(SIZE, "From end to end, along the angle.", 3.0)


@dataclass(frozen=True, kw_only=True)
class Mirror(Plate):
    """Reflects on both sides, or on one."""

    tag = "mirror"
    one_sided: bool = attribute(FLAG, "Only the side toward angle + 90 reflects, and the back absorbs.", False)

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(reflects=WHITE, one_sided=self.one_sided))


@dataclass(frozen=True, kw_only=True)
class Splitter(Plate):
    """Passes half of the light and reflects half."""

    tag = "splitter"
    reflects: int | None = attribute(COLORS, "Instead, reflect all of these colours and pass the rest.", None)

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(passes=WHITE & ~(self.reflects or 0), reflects=self.reflects or WHITE))


@dataclass(frozen=True, kw_only=True)
class Filter(Plate):
    """Passes some colours and absorbs the rest."""

    tag = "filter"
    sample = MappingProxyType({"passes": COLOR_MASKS["red"]})
    passes: int = attribute(COLORS, "The colours that get through.")

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(passes=self.passes))


@dataclass(frozen=True, kw_only=True)
class CurvedMirror(Piece):
    """An arc with its midpoint at x,y that reflects on both sides."""

    tag = "curved-mirror"
    sized_by = "radius"
    thin = True
    radius: float = attribute(SIZE, "How far along the angle the centre of curvature lies.", 4.0)
    span: float = attribute(Number(0.001, 360), "How many degrees the arc covers.", 60.0)

    def body(self) -> Body:
        return Body(self.id, (Arc((1.0, 0.0), 1.0, 180.0, self.span),), REFLECTING)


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
        return Body(self.id, ring(self.points or _TRIANGLE), self.material)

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
class Wall(Piece):
    """A rectangle that absorbs."""

    tag = "wall"
    sized_by = "width"
    width: float = attribute(SIZE, "The extent along the angle.", 3.0)
    height: float = attribute(SIZE, "The extent across it.", 1.0)

    def body(self) -> Body:
        return Body(self.id, ring(rectangle(1.0, self.height)), stretches=True)


@dataclass(frozen=True, kw_only=True)
class Target(Piece):
    """Absorbs, and is satisfied by exactly the colours that it needs."""

    tag = "target"
    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 0.6)
    needs: int = attribute(_NEEDS, "Colours, or any, or dark.", ANY)
    min_intensity: float = attribute(Number(0, 1000), "The least intensity at which a needed colour counts.", 0.0)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, receives=True)


@dataclass(frozen=True, kw_only=True)
class Intensifier(Plate):
    """Light that passes it comes out intensified, and can melt things."""

    tag = "intensifier"
    gain: float = attribute(Number(1.1, 16), "What it multiplies the intensity by.", 2.0)

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(passes=WHITE, gain=self.gain))


@dataclass(frozen=True, kw_only=True)
class BlackHole(Piece):
    """Bends the light within its reach, and swallows what touches it."""

    tag = "black-hole"
    radius: float = attribute(SIZE, "The radius of the part that swallows.", 0.5)
    reach: float = attribute(SIZE, "How far from its centre light is bent.", 4.0)
    pull: float = attribute(Number(0.01, 0.9), "How hard it bends light.", 0.3)

    def body(self) -> Body:
        return Body(self.id, (Arc((0.0, 0.0), self.radius),), Material(pull=self.pull, field=self.reach))

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if self.reach <= self.radius:
            yield "bends nothing; make reach greater than radius"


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
