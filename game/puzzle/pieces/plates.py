"""Thin pieces: mirrors, splitters, filters and intensifiers."""

from dataclasses import dataclass
from types import MappingProxyType

from game.geometry.outlines import Arc, Segment
from game.optics.bodies import REFLECTING, Body, Material
from game.optics.colors import WHITE
from game.puzzle.model.element import attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import COLOR_MASKS, COLORS, FLAG, SIZE, Number, Sort

# Its outer side faces a quarter turn anticlockwise from the piece's angle.
_LINE = (Segment((0.5, 0.0), (-0.5, 0.0)),)


@dataclass(frozen=True, kw_only=True)
class Plate(Piece):
    rank = 235
    sized_by = "length"
    thin = True
    length: float = attribute(SIZE, "From end to end, along the angle.", 3.0)


@dataclass(frozen=True, kw_only=True)
class Mirror(Plate):
    """Reflects on both sides, or on one."""

    tag = "mirror"
    rank = 200
    one_sided: bool = attribute(FLAG, "Only the side toward angle + 90 reflects, and the back absorbs.", False)

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(reflects=WHITE, one_sided=self.one_sided))


@dataclass(frozen=True, kw_only=True)
class Splitter(Plate):
    """Passes half of the light and reflects half."""

    tag = "splitter"
    rank = 220
    reflects: int | None = attribute(COLORS, "Instead, reflect all of these colours and pass the rest.", None)

    def body(self) -> Body:
        if self.reflects:
            return Body(self.id, _LINE, Material(passes=WHITE & ~self.reflects, reflects=self.reflects))
        return Body(self.id, _LINE, Material(passes=WHITE, reflects=WHITE))


@dataclass(frozen=True, kw_only=True)
class Filter(Plate):
    """Passes some colours and absorbs the rest."""

    tag = "filter"
    rank = 230
    sample = MappingProxyType({"passes": COLOR_MASKS["red"]})
    passes: int = attribute(COLORS, "The colours that get through.")

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(passes=self.passes))


@dataclass(frozen=True, kw_only=True)
class CurvedMirror(Piece):
    """An arc with its midpoint at x,y that reflects on both sides."""

    tag = "curved-mirror"
    rank = 210
    sized_by = "radius"
    thin = True
    radius: float = attribute(SIZE, "How far along the angle the centre of curvature lies.", 4.0)
    span: float = attribute(Number(0.001, 360, sort=Sort.ANGLE), "How many degrees the arc covers.", 60.0)

    def body(self) -> Body:
        return Body(self.id, (Arc((1.0, 0.0), 1.0, 180.0, self.span),), REFLECTING)


@dataclass(frozen=True, kw_only=True)
class Intensifier(Plate):
    """Light that passes it comes out intensified, and can melt things."""

    tag = "intensifier"
    rank = 270
    gain: float = attribute(Number(1.1, 16, sort=Sort.FACTOR), "What it multiplies the intensity by.", 2.0)

    def body(self) -> Body:
        return Body(self.id, _LINE, Material(passes=WHITE, gain=self.gain))
