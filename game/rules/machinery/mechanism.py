"""What every part of the machinery has."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, ClassVar

from game.puzzle.model.element import Element
from game.puzzle.model.piece import Piece
from game.rules.board import Board
from game.rules.machinery.wiring import Wiring
from game.rules.moves.referee import Referee
from game.rules.time.schedule import Schedule

State = tuple[float, ...]


class Phase(IntEnum):
    """The parts of a tick. Saves hold the mechanisms' states in this order too."""

    SENSING = 0
    MELTING = 1
    MOVING = 2


@dataclass(frozen=True)
class Surroundings:
    """What the mechanisms of one game share."""

    board: Board
    referee: Referee
    wiring: Wiring
    schedule: "Schedule[Mechanism]"


class Mechanism:
    """Makes one piece change as time passes.

    A subclass anywhere in this package that names a class in `serves` is given to every such piece or drive.
    After a tick that changes nothing it sleeps: until its light changes, a sensor on its wire switches or, if it
    is `blocked`, any piece moves.
    """

    serves: ClassVar[type[Element]]
    phase: ClassVar[Phase] = Phase.MOVING

    wire: tuple[str, ...] = ()
    blocked = False
    # What it has done beyond a plain tick since the machinery last asked, in rays.
    work = 0
    # Ticks from one cycle of its clock to the next, if it has one.
    period = 0
    # Whether the pose in which it opens the game depends on what is in its way.
    has_head_start = False

    def __init__(self, index: int, piece: Piece, surroundings: Surroundings) -> None:
        self.index = index
        self.piece = piece
        self._surroundings = surroundings
        self._board = surroundings.board
        # By id, so that the order of pieces in the file cannot decide which of two movers gets somewhere first.
        serves_drive = not isinstance(piece, self.serves)
        self.order = (self.phase, piece.id, index, serves_drive)

    @classmethod
    def is_needed(cls, piece: Any) -> bool:
        """Whether this piece, of the class that is served or with such a drive, ever changes."""
        return True

    @property
    def state(self) -> State:
        """All that it remembers from tick to tick. Saves hold this, so its shape must never change."""
        raise NotImplementedError

    @state.setter
    def state(self, state: State) -> None:
        raise NotImplementedError

    def tick(self) -> bool:
        """Say whether anything changed."""
        raise NotImplementedError
