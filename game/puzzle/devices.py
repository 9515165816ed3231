"""Pieces that react to light, or to those that do."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.optics.bodies import Body, ring
from game.optics.colors import WHITE
from game.puzzle.drives import Wired
from game.puzzle.element import attribute
from game.puzzle.piece import Piece
from game.puzzle.pieces import CIRCLE, Wall, rectangle
from game.puzzle.values import COLORS, DURATION, FLAG, SIZE


@dataclass(frozen=True, kw_only=True)
class Sensor(Piece):
    """Absorbs light, and powers whatever is wired to it."""

    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 0.6)
    color: int = attribute(COLORS, "It reacts to any of these colours, and to no others.", WHITE)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, receives=True)


@dataclass(frozen=True, kw_only=True)
class Switch(Sensor):
    """On while it is lit."""

    tag = "switch"
    latch: bool = attribute(FLAG, "Once it has been lit for a moment, it stays on.", False)


@dataclass(frozen=True, kw_only=True)
class Cell(Sensor):
    """Charges while lit. It comes on when full, and goes off when empty."""

    tag = "cell"
    seconds: float = attribute(DURATION, "How long light of intensity 1 takes to fill it.", 2.0)
    drain: float | None = attribute(DURATION, "How long it takes to empty in the dark. By default it holds.", None)


@dataclass(frozen=True, kw_only=True)
class Ice(Wall):
    """A block that absorbs light until intensified light melts it."""

    tag = "ice"
    width: float = attribute(SIZE, "The extent along the angle.", 1.6)
    height: float = attribute(SIZE, "The extent across it.", 1.6)
    melts: float | None = attribute(DURATION, "How long intensified light of intensity 2 takes to melt it.", 1.5)


@dataclass(frozen=True, kw_only=True)
class Door(Piece, Wired):
    """A shutter that absorbs. While it has power it draws back, against its angle, into its post."""

    tag = "door"
    width: float = attribute(SIZE, "The extent along the angle, when shut.", 3.0)
    height: float = attribute(SIZE, "The extent across it.", 0.4)
    seconds: float = attribute(DURATION, "How long it takes to open or shut.", 0.35)

    @property
    def size(self) -> float:
        return self.width

    def body(self) -> Body:
        return Body(self.id, ring(rectangle(1.0, self.height)), stretches=True)

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if self.allow or self.drive:
            yield "moves only by its wire; remove allow and any motor, spring or hinge, and keep it out of the tray"
