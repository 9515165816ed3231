"""Doors."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.geometry.outlines import closed_outline, rectangle
from game.optics.bodies import Body
from game.problems import Problem
from game.puzzle.model.drives import Wired
from game.puzzle.model.element import attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import DURATION, SIZE


@dataclass(frozen=True, kw_only=True)
class Door(Piece, Wired):
    """A shutter that absorbs. While it has power it draws back, against its angle, into its post."""

    tag = "door"
    rank = 400
    width: float = attribute(SIZE, "The extent along the angle, when shut.", 3.0)
    height: float = attribute(SIZE, "The extent across it.", 0.4)
    seconds: float = attribute(DURATION, "How long it takes to open or shut.", 0.35)

    @property
    def size(self) -> float:
        return self.width

    @property
    def used_through(self) -> tuple[str, ...]:
        return self.wire

    def body(self) -> Body:
        return Body(self.id, closed_outline(rectangle(1.0, self.height)), stretches=True)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.allow or self.drive:
            yield self.problem(PieceProblem.LOOSE_DOOR, "allow" if self.allow else "")
        if self.sockets:
            yield self.problem(PieceProblem.DOOR_IN_SOCKET, "sockets")
