"""Pieces that light switches on and off."""

from dataclasses import dataclass

from game.geometry.outlines import CIRCLE
from game.optics.bodies import Body
from game.optics.colors import WHITE
from game.puzzle.model.element import attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import COLORS, DURATION, FLAG, SIZE


@dataclass(frozen=True, kw_only=True)
class Sensor(Piece):
    """Absorbs light, and powers whatever is wired to it. A wire may name any kind of sensor, and nothing else."""

    rank = 390
    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 0.6)
    color: int = attribute(COLORS, "It reacts to any of these colours, and to no others.", WHITE)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, receives=True)


@dataclass(frozen=True, kw_only=True)
class Switch(Sensor):
    """On while it is lit."""

    tag = "switch"
    rank = 300
    latch: bool = attribute(FLAG, "Once it has been lit for a moment, it stays on.", False)


@dataclass(frozen=True, kw_only=True)
class Cell(Sensor):
    """Charges while lit. It comes on when full, and goes off when empty."""

    tag = "cell"
    rank = 310
    seconds: float = attribute(DURATION, "How long light of intensity 1 takes to fill it.", 2.0)
    drain: float | None = attribute(DURATION, "How long it takes to empty in the dark. By default it holds.", None)
