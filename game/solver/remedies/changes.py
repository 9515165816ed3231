"""The changes that can be proposed: one more wall or target, one socket less, or a piece fixed where it belongs."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall


class SocketLess(NamedTuple):
    set_id: str
    point: Point
    room: str


class Fixing(NamedTuple):
    """Where two ways have the very same light, and differ only in which piece is where, nothing else parts them."""

    piece_id: str
    pose: Pose
    room: str


Remedy = Wall | Target | SocketLess | Fixing

# The attributes that mean nothing on a fixed piece.
FREEDOMS = ("allow", "angle-step", "size-step", "min-angle", "max-angle", "min-size", "max-size", "zone", "decoy")


def with_remedies(puzzle: Puzzle, remedies: Iterable[Remedy]) -> Puzzle:
    """The pieces that it had keep their indices."""
    pieces = list(puzzle.pieces)
    socket_sets = puzzle.socket_sets
    for remedy in remedies:
        if isinstance(remedy, SocketLess):
            socket_sets = tuple(_without(each, remedy) for each in socket_sets)
        elif isinstance(remedy, Fixing):
            index = puzzle.index_of[remedy.piece_id]
            pieces[index] = _fixed(pieces[index], remedy.pose)
        else:
            pieces.append(replace(remedy, id=f"<remedy {len(pieces)}>"))
    return replace(puzzle, pieces=tuple(pieces), socket_sets=socket_sets)


def steps_left(steps: Iterable[Step], remedies: Iterable[Remedy]) -> list[Step]:
    fixed = {remedy.piece_id for remedy in remedies if isinstance(remedy, Fixing)}
    return [step for step in steps if not (isinstance(step, Move) and step.piece in fixed)]


def _fixed(piece: Piece, pose: Pose) -> Piece:
    declared = piece.attributes()
    defaults = {declared[name].field: declared[name].default for name in FREEDOMS}
    return replace(piece, x=pose.x, y=pose.y, angle=pose.angle, in_tray=False, **defaults)


def _without(socket_set: SocketSet, socket: SocketLess) -> SocketSet:
    if socket_set.id != socket.set_id:
        return socket_set
    return replace(socket_set, points=tuple(point for point in socket_set.points if point != socket.point))
