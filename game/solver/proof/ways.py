"""What a proof finds, and why there may be none."""

from typing import NamedTuple

from game.problems import Code, Place, Problem
from game.rules.board import Poses
from game.rules.moves.choices import choices_of
from game.rules.time.simulator import Simulator


class Inexact(Code):
    MACHINERY = "inexact-machinery"
    FREE_PIECE = "inexact-free-piece"
    TOO_MANY_POSES = "inexact-too-many-poses"
    TOO_MANY_BEAMS = "inexact-too-many-beams"
    OUT_OF_BUDGET = "inexact-out-of-budget"
    ENOUGH = "inexact-enough"
    UNREACHED = "inexact-unreached"


class Disproof(Code):
    NO_WAY = "no-way"


class Way(NamedTuple):
    """One of the arrangements that make a way. Spares that it does not need are in the tray."""

    poses: Poses  # of every movable piece
    lit: frozenset[int]  # the movable pieces that light touches


class Ways(NamedTuple):
    ways: tuple[Way, ...]
    doubt: Problem | None  # why there may be more

    @property
    def exact(self) -> bool:
        return self.doubt is None

    @property
    def fewest(self) -> int | None:
        return min((len(way.lit) for way in self.ways), default=None)


def why_not_finite(simulator: Simulator) -> Problem | None:
    """Why a room is more than a finite choice of arrangements."""
    puzzle = simulator.puzzle
    if simulator.has_machinery:
        return Problem(Inexact.MACHINERY, Place(puzzle.line))
    for index in puzzle.movable:
        piece = puzzle.pieces[index]
        choices = choices_of(puzzle, piece)
        if not choices.are_finite:
            limits = {"sockets": choices.spots, "angle-step": choices.angles, "size-step": choices.sizes}
            lacks = tuple(name for name, values in limits.items() if values is None)
            return Problem(Inexact.FREE_PIECE, piece.place_of("allow"), {"lacks": lacks})
    return None
