"""Pieces that bend the light round them."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.geometry.outlines import Arc
from game.optics.bodies import Body, Material
from game.problems import Problem
from game.puzzle.model.element import attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import SIZE, Number


@dataclass(frozen=True, kw_only=True)
class BlackHole(Piece):
    """Bends the light within its reach, and swallows what touches it."""

    tag = "black-hole"
    rank = 280
    most_in_a_puzzle = 100
    radius: float = attribute(SIZE, "The radius of the part that swallows.", 0.5)
    reach: float = attribute(SIZE, "How far from its centre light is bent.", 4.0)
    pull: float = attribute(Number(0.01, 0.9), "How hard it bends light.", 0.3)

    def body(self) -> Body:
        return Body(self.id, (Arc((0.0, 0.0), self.radius),), Material(pull=self.pull, field=self.reach))

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.reach <= self.radius:
            yield self.problem(PieceProblem.NO_REACH, "reach")
