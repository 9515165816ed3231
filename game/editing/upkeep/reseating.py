"""No edit leaves a piece without a socket. Where one would, the piece goes to the nearest that is free."""

import math
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

from game.editing.refusals import EditTrouble, refuse
from game.editing.text.attributes import in_frame, position_texts
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.parts import Part
from game.geometry.points import Point
from game.geometry.solids import Solids
from game.puzzle.model.footprints import parts_of
from game.puzzle.model.piece import Piece
from game.puzzle.model.sockets import SocketSet


class Reseating:
    """Make it before an edit is followed, and `finish` it afterwards. What was wrong already is left as it is."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._were_unseated = set(contents.seats.unseated)
        self._old_sets = {each.id: each for each in contents.things_of_kind(SocketSet)}
        contents.seats.newly_seated = {}

    def finish(self) -> None:
        """Raises ProblemError if a piece has nowhere to go, or a socket has left the room."""
        contents = self._contents
        for socket_set in contents.things_of_kind(SocketSet):
            old = self._old_sets.get(socket_set.id)
            if socket_set is not old and self._count_outside(socket_set) > self._count_outside(old):
                refuse(EditTrouble.SOCKET_LEAVES_THE_ROOM)
        misplaced = self._misplaced()
        for label in contents.in_file_order(misplaced):
            copies = contents.labels_at(contents.node_of(label))
            # Copies move together, so one that is well placed holds the others back.
            if label == copies[0] and misplaced.issuperset(copies):
                self._reseat(label)
        if misplaced and self._misplaced():
            refuse(EditTrouble.LEAVES_ITS_SOCKETS)

    def _count_outside(self, socket_set: SocketSet | None) -> int:
        if socket_set is None:
            return 0
        width, height = self._contents.size_of(socket_set.room)
        return sum(not (0 <= x <= width and 0 <= y <= height) for x, y in socket_set.points)

    def _misplaced(self) -> set[Label]:
        seats = self._contents.seats
        arrived = self._pieces(seats.newly_seated)
        in_glass = {piece.id for piece in arrived if self._runs_into_glass(piece, (piece.x, piece.y))}
        return in_glass | (seats.unseated.keys() - self._were_unseated)

    def _reseat(self, label: Label) -> None:
        contents = self._contents
        (piece,) = self._pieces([label])
        socket_set = contents.seats.set_of(piece)
        if socket_set is None or socket_set.room != piece.room:
            refuse(EditTrouble.SOCKETS_ELSEWHERE)
        socket = next(self._free_sockets(piece, socket_set), None)
        if socket is None:
            refuse(EditTrouble.NO_FREE_SOCKET, name=contents.name_of(socket_set.id))
        site = contents.sites[label]
        contents.source.set_attributes(site.node, position_texts(site.node, in_frame(site.copy.frame, socket)))
        contents.follow()

    def _free_sockets(self, piece: Piece, socket_set: SocketSet) -> Iterator[Point]:
        """The nearest first."""
        for socket in sorted(socket_set.points, key=lambda socket: math.dist(socket, (piece.x, piece.y))):
            is_free = self._contents.seats.holder_of(piece.room, socket) in (None, piece.id)
            if is_free and not self._runs_into_glass(piece, socket):
                yield socket

    def _runs_into_glass(self, piece: Piece, point: Point) -> bool:
        if not piece.stays_out_of_glass:
            return False
        solids: Solids[Label] = Solids()
        for other in self._pieces(self._wary_of_glass):
            is_a_rival = other.room == piece.room and other.id != piece.id and (piece.is_glass or other.is_glass)
            if is_a_rival and math.dist(point, (other.x, other.y)) <= _reach_of(piece) + _reach_of(other):
                solids.put(other.id, _parts_at(other, (other.x, other.y)))
        return any(solids.overlapping(_parts_at(piece, point)))

    @cached_property
    def _wary_of_glass(self) -> list[Label]:
        return [piece.id for piece in self._pieces(self._contents.things) if piece.stays_out_of_glass]

    def _pieces(self, labels: Collection[Label]) -> list[Piece]:
        """Those that stand in a room."""
        things = map(self._contents.things.get, labels)
        return [thing for thing in things if isinstance(thing, Piece) and not thing.in_tray]


@lru_cache(maxsize=2**14)
def _reach_of(piece: Piece) -> float:
    parts = _parts_at(piece, (0, 0))
    return max(math.hypot(*point) + part.radius for part in parts for point in part.points)


def _parts_at(piece: Piece, point: Point) -> list[Part]:
    return parts_of(piece.body(), piece.thin, piece.start._replace(x=point[0], y=point[1]))
