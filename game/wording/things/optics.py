"""Pieces that steer, sort or stop light."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from game.puzzle.model.element import Element
from game.puzzle.pieces.black_holes import BlackHole
from game.puzzle.pieces.glass import Ball, Glass, Lens, Prism
from game.puzzle.pieces.plates import CurvedMirror, Filter, Intensifier, Mirror, Splitter
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Ice, Wall
from game.wording.things.describer import PieceDescriber
from game.wording.things.phrases import all_of

GlassKind = TypeVar("GlassKind", bound=Glass)


class MirrorDescriber(PieceDescriber[Mirror]):
    describes = Mirror

    def name(self) -> str:
        return "one-sided mirror" if self.thing.one_sided else "mirror"

    def purpose(self) -> str:
        if self.thing.one_sided:
            return "Its bright face reflects light, and its dark back stops it."
        return "Both of its faces reflect light."


class CurvedMirrorDescriber(PieceDescriber[CurvedMirror]):
    describes = CurvedMirror

    def purpose(self) -> str:
        return "Its hollow side gathers beams together, and its bulging side spreads them."


class SplitterDescriber(PieceDescriber[Splitter]):
    describes = Splitter

    def purpose(self) -> str:
        if self.thing.reflects:
            return f"It reflects {all_of(self.thing.reflects)} light, and lets the rest through."
        return "It reflects half of the light, and lets half through."


class FilterDescriber(PieceDescriber[Filter]):
    describes = Filter

    def purpose(self) -> str:
        return f"It lets {all_of(self.thing.passes)} light through, and stops the rest."


class IntensifierDescriber(PieceDescriber[Intensifier]):
    describes = Intensifier

    def purpose(self) -> str:
        return f"It makes light {self.thing.gain:g} times as strong, and hot enough to melt things."


class GlassDescriber(PieceDescriber[GlassKind]):
    describes: ClassVar[type[Element]] = Glass

    def details(self) -> Iterator[str]:
        if self.thing.dispersion:
            yield "It bends violet most and red least."

    def measures(self) -> Iterator[str]:
        yield from super().measures()
        yield f"Its index of refraction is {self.thing.index:g}."


class PrismDescriber(GlassDescriber[Prism]):
    describes = Prism

    def purpose(self) -> str:
        return "Its glass bends light at each face."


class BallDescriber(GlassDescriber[Ball]):
    describes = Ball

    def name(self) -> str:
        return "glass ball"

    def purpose(self) -> str:
        return "The further from its middle a beam enters, the more it is bent."


class LensDescriber(GlassDescriber[Lens]):
    describes = Lens

    def name(self) -> str:
        return "hollow lens" if self.thing.is_concave else "bulging lens"

    def purpose(self) -> str:
        return "It bends beams away from its axis." if self.thing.is_concave else "It bends beams toward its axis."


class BlackHoleDescriber(PieceDescriber[BlackHole]):
    describes = BlackHole

    def state(self) -> str:
        table = self.game.lighting.tree.table
        if (table["hit"] == self.index).any():
            return "swallowing light"
        return "bending light" if (table["bender"] == self.index).any() else "no light in reach"

    def purpose(self) -> str:
        return "It curves the light within its circle, and swallows what comes too close."


class WallDescriber(PieceDescriber[Wall]):
    describes = Wall

    def purpose(self) -> str:
        return "It stops light."


class IceDescriber(WallDescriber):
    describes = Ice


class TilesDescriber(PieceDescriber[Tiles]):
    describes = Tiles

    def name(self) -> str:
        return "tiled wall"

    def purpose(self) -> str:
        return "It stops light."
