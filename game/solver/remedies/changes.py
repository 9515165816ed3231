"""The changes that can be proposed: one more wall or target, or one socket less."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.geometry.points import Point
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall


class SocketLess(NamedTuple):
    set_id: str
    point: Point
    room: str


Remedy = Wall | Target | SocketLess


def with_remedies(puzzle: Puzzle, remedies: Iterable[Remedy]) -> Puzzle:
    """The pieces that it had keep their indices."""
    pieces = list(puzzle.pieces)
    socket_sets = puzzle.socket_sets
    for remedy in remedies:
        if isinstance(remedy, SocketLess):
            socket_sets = tuple(_without(each, remedy) for each in socket_sets)
        else:
            pieces.append(replace(remedy, id=f"<remedy {len(pieces)}>"))
    return replace(puzzle, pieces=tuple(pieces), socket_sets=socket_sets)


def _without(socket_set: SocketSet, socket: SocketLess) -> SocketSet:
    if socket_set.id != socket.set_id:
        return socket_set
    return replace(socket_set, points=tuple(point for point in socket_set.points if point != socket.point))
