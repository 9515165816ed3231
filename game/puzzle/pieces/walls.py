"""Blocks that absorb."""

from dataclasses import dataclass

from game.geometry.outlines import closed_outline, rectangle
from game.optics.bodies import Body
from game.puzzle.model.element import attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import DURATION, SIZE


@dataclass(frozen=True, kw_only=True)
class Wall(Piece):
    """A rectangle that absorbs."""

    tag = "wall"
    rank = 120
    can_be_built_into = True
    sized_by = "width"
    width: float = attribute(SIZE, "The extent along the angle.", 3.0)
    height: float = attribute(SIZE, "The extent across it.", 1.0)

    def body(self) -> Body:
        return Body(self.id, closed_outline(rectangle(1.0, self.height)), stretches=True)


@dataclass(frozen=True, kw_only=True)
class Ice(Wall):
    """A block that absorbs light until intensified light melts it."""

    tag = "ice"
    rank = 410
    can_be_built_into = False
    width: float = attribute(SIZE, "The extent along the angle.", 1.6)
    height: float = attribute(SIZE, "The extent across it.", 1.6)
    melts: float | None = attribute(DURATION, "How long intensified light of intensity 2 takes to melt it.", 1.5)
