"""Which spots, angles and sizes a piece can take, where they are finite.

These are its own limits. Whether it fits there, in its zone and among the others, is for the referee to say.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.notches import Notches, notches_between
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import Puzzle


class Choices(NamedTuple):
    """None stands for a freedom that is not finite. One that the piece lacks has just the written value."""

    spots: tuple[Point, ...] | None
    angles: tuple[float, ...] | Notches | None
    sizes: tuple[float, ...] | Notches | None

    @property
    def are_finite(self) -> bool:
        return None not in self

    @property
    def pose_count(self) -> float:
        """How many poses they make; infinite unless they are all finite."""
        return math.prod(math.inf if values is None else len(values) for values in self)

    def poses(self) -> Iterator[Pose]:
        """Each way to stand in the room. A spare may also stay in the tray."""
        assert self.spots is not None and self.angles is not None and self.sizes is not None
        for (x, y), angle, size in product(self.spots, self.angles, self.sizes):
            yield Pose(x, y, angle, size)


def choices_of(puzzle: Puzzle, piece: Piece) -> Choices:
    return Choices(spots_of(puzzle, piece), angles_of(piece), sizes_of(puzzle, piece))


def is_finite(puzzle: Puzzle) -> bool:
    """Whether the player has only so many arrangements to choose from."""
    return all(choices_of(puzzle, puzzle.pieces[index]).are_finite for index in puzzle.movable)


def spots_of(puzzle: Puzzle, piece: Piece) -> tuple[Point, ...] | None:
    if not piece.allow & Allow.MOVE:
        return ((piece.x, piece.y),)
    return puzzle.sockets_of(piece) if piece.sockets else None


def angles_of(piece: Piece) -> tuple[float, ...] | Notches | None:
    is_held = piece.angle_range is not None and piece.angle_range[1] == 0
    if is_held or not piece.allow & Allow.ROTATE:
        return (piece.angle,)
    return piece.angle_notches


def sizes_of(puzzle: Puzzle, piece: Piece) -> tuple[float, ...] | Notches | None:
    least, most = piece.size_range
    if least == most or not piece.allow & Allow.RESIZE:
        return (piece.size,)
    return size_notches_in_room(puzzle, piece)


def size_notches_in_room(puzzle: Puzzle, piece: Piece) -> Notches | None:
    """Without those that are too large for the room, however the piece stands."""
    if not piece.size_step:
        return None
    least, most = piece.size_range
    body = piece.body()
    length, breadth = (max(values) - min(values) for values in zip(*body.outline, strict=True))
    span = length if body.stretches else max(length, breadth)
    largest = math.hypot(*puzzle.size_of(piece.room)) / span
    return notches_between(piece.size, piece.size_step, least, min(most, largest))
