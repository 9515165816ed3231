"""What a hint is, and what it is asked with."""

from collections.abc import Sequence
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Step
from game.rules.board import Poses
from game.rules.history import Moment
from game.solver.hints.plans import Leg
from game.solver.proof.advice import Claim


class Hint(NamedTuple):
    steps: list[Step]
    placements: Poses  # where the moves before the first wait put their pieces, in the order in which to tell of them
    # If no way was found from where the player is, which does not prove that there is none, the steps begin from
    # the room's start or from a point in the undo history.
    restart: bool = False
    back_to: Moment | None = None
    claim: Claim = Claim.NONE
    others: tuple[int, ...] = ()  # the pieces that the first one clashes with
    cause: int | None = None  # if it goes back: what has been set off for good since then
    awaited: int | None = None  # what the first wait is for
    legs: Sequence[Leg] = ()

    @property
    def piece(self) -> int | None:
        """The one to look at first; None if the next thing to do is to wait."""
        return next(iter(self.placements), None)

    @property
    def ghost(self) -> Pose | None:
        return next(iter(self.placements.values()), None)


class Past(NamedTuple):
    """What led to the moment that a hint is asked for."""

    undoable: Sequence[Moment] = ()
    followed: Sequence[Leg] = ()  # of the last hint, if the player has done nothing but follow it


NO_PAST = Past()
