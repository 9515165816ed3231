"""Where light comes from."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.geometry.outlines import closed_outline
from game.optics.bodies import Body
from game.optics.colors import WHITE
from game.problems import Problem
from game.puzzle.model.drives import Clocked, Wired
from game.puzzle.model.element import attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import COLORS, DURATION

_HOUSING = closed_outline(((0.0, -0.28), (0.0, 0.28), (-0.95, 0.28), (-0.95, -0.28)))


@dataclass(frozen=True, kw_only=True)
class Laser(Piece, Wired, Clocked):
    """Shines from x,y along its angle. The housing lies behind and absorbs."""

    tag = "laser"
    rank = 100
    stays_out_of_glass = True
    color: int = attribute(COLORS, "The colours that it shines.", WHITE)
    pulse: float | None = attribute(DURATION, "How long it shines in each period. By default, half of it.", None)

    def body(self) -> Body:
        return Body(self.id, _HOUSING, emits=self.color)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.pulse and self.pulse >= (self.period or 0):
            yield self.problem(PieceProblem.ENDLESS_PULSE, "pulse")
