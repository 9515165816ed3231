"""The kinds of piece."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.optics.bodies import REFLECTING, Arc, Body, Material, Point, Segment, ring
from game.optics.colors import WHITE
from game.optics.needs import ANY, DARK
from game.puzzle.element import attribute
from game.puzzle.piece import Piece
from game.puzzle.values import COLOR_MASKS, COLORS, POLYGON, SIZE, Number, Words

_NEEDS = Words(COLOR_MASKS | {"any": ANY, "dark": DARK}, alone=("any", "dark"))

_LINE = (Segment((-0.5, 0.0), (0.5, 0.0)),)
_CIRCLE = (Arc((0.0, 0.0), 1.0),)
_TRIANGLE = ((1 / math.sqrt(3), 0.0), (-0.5 / math.sqrt(3), 0.5), (-0.5 / math.sqrt(3), -0.5))
_HOUSING = ring(((0.0, -0.28), (0.0, 0.28), (-0.95, 0.28), (-0.95, -0.28)))


def rectangle(width: float, height: float) -> tuple[Point, ...]:
    x, y = width / 2, height / 2
    return (-x, -y), (x, -y), (x, y), (-x, y)


@dataclass(frozen=True, kw_only=True)
class Laser(Piece):
    """Shines from x,y along its angle. The housing lies behind and absorbs."""

    tag = "laser"
    color: int = attribute(COLORS, "The colours that it shines.", WHITE)

    def body(self) -> Body:
        return Body(self.id, _HOUSING, emits=self.color)


@dataclass(frozen=True, kw_only=True)
class Plate(Piece):
    sized_by = "length"
    thin = True
    length: float = attribute(SIZE, "From end to end, along the angle.", 3.0)


@dataclass(frozen=True, kw_only=True)
class Mirror(Plate):
    """Reflects on both sides."""

    tag = "mirror"

    def body(self) -> Body:
        return Body(self.id, _LINE, REFLECTING)


@dataclass(frozen=True, kw_only=True)
class Splitter(Plate):
    """Passes half of the light and reflects half."""

    tag = "splitter"

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(passes=WHITE, reflects=WHITE))


@dataclass(frozen=True, kw_only=True)
class Filter(Plate):
    """Passes some colours and absorbs the rest."""

    tag = "filter"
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
        return Body(self.id, _CIRCLE, self.material)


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

    def body(self) -> Body:
        return Body(self.id, _CIRCLE, receives=True)


PIECES: tuple[type[Piece], ...] = (Laser, Mirror, CurvedMirror, Splitter, Filter, Prism, Ball, Wall, Target)
