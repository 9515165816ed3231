"""Moves: what players, stored solutions and the solver all speak. All but a swap are absolute."""

from dataclasses import dataclass
from typing import ClassVar

from game.geometry.pose import Pose
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.piece import Allow
from game.puzzle.model.values import ANGLE, COORDINATE, NAME, SIZE, Number, Sort

MAX_WAIT = 600


@dataclass(frozen=True)
class Move(Element):
    needs: ClassVar[Allow]
    piece: str = attribute(NAME, "The piece's id.")

    @property
    def pieces(self) -> tuple[str, ...]:
        """The ids of all that it moves."""
        return (self.piece,)

    def ends_from(self, *starts: Pose) -> tuple[Pose, ...]:
        """Where it leaves its `pieces`, given where it finds them."""
        raise NotImplementedError


@dataclass(frozen=True)
class OnePieceMove(Move):
    def ends_from(self, *starts: Pose) -> tuple[Pose, ...]:
        return tuple(map(self.applied_to, starts))

    def applied_to(self, pose: Pose) -> Pose:
        raise NotImplementedError


@dataclass(frozen=True)
class Slide(OnePieceMove):
    """Puts a piece somewhere, taking it from the tray if it is there."""

    tag = "move"
    needs = Allow.MOVE
    x: float = attribute(COORDINATE, "The new x.")
    y: float = attribute(COORDINATE, "The new y.")

    def applied_to(self, pose: Pose) -> Pose:
        return pose._replace(x=self.x, y=self.y, placed=True)


@dataclass(frozen=True)
class Rotate(OnePieceMove):
    """Turns a piece."""

    tag = "rotate"
    needs = Allow.ROTATE
    angle: float = attribute(ANGLE, "The new angle.")

    def applied_to(self, pose: Pose) -> Pose:
        return pose._replace(angle=self.angle)


@dataclass(frozen=True)
class Resize(OnePieceMove):
    """Resizes a piece."""

    tag = "resize"
    needs = Allow.RESIZE
    size: float = attribute(SIZE, "The new size.")

    def applied_to(self, pose: Pose) -> Pose:
        return pose._replace(size=self.size)


@dataclass(frozen=True)
class Stow(OnePieceMove):
    """Puts a spare piece back in the tray."""

    tag = "stow"
    needs = Allow.MOVE

    def applied_to(self, pose: Pose) -> Pose:
        return pose._replace(x=0.0, y=0.0, placed=False)


@dataclass(frozen=True)
class Swap(Move):
    """Makes two pieces with sockets change places. If one is in the tray, the other goes there."""

    tag = "swap"
    needs = Allow.MOVE
    other: str = attribute(NAME, "The other piece's id.")

    @property
    def pieces(self) -> tuple[str, ...]:
        return self.piece, self.other

    def ends_from(self, *starts: Pose) -> tuple[Pose, ...]:
        first, second = starts
        return _in_place_of(first, second), _in_place_of(second, first)


def _in_place_of(pose: Pose, other: Pose) -> Pose:
    return pose._replace(x=other.x, y=other.y, placed=other.placed)


@dataclass(frozen=True)
class Wait(Element):
    """Lets time pass."""

    tag = "wait"
    seconds: float = attribute(Number(0, MAX_WAIT, sort=Sort.TIME), "How long.")


Step = Move | Wait
STEPS: tuple[type[Step], ...] = (Slide, Rotate, Resize, Stow, Swap, Wait)
