"""Which piece is in which socket, kept up to date as a file changes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from game.editing.upkeep.meanings import Label
from game.geometry.pins import Pins
from game.geometry.points import Point
from game.puzzle.model.piece import Piece
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import SOCKET_SLACK
from game.puzzle.xml.layout import Thing


class Seats:
    """Of two pieces on one socket, the one that was there first has it."""

    def __init__(self, things: dict[Label, Thing]) -> None:
        self._things = things
        self.unseated: dict[Label, None] = {}  # they stand in the room and name a set, but have no socket of it
        self.newly_seated: dict[Label, None] = {}  # since this was last cleared
        self._sets: dict[Label, Label] = {}  # of each piece that stands in the room and names one
        self._users: dict[Label, dict[Label, None]] = defaultdict(dict)
        self._seats: dict[Label, tuple[Label, Point]] = {}  # a room and a socket
        self._taken: dict[Label, Pins[Label]] = defaultdict(lambda: Pins(SOCKET_SLACK))

    def users_of(self, socket_set: Label) -> list[Label]:
        """The pieces that name it, but for spares."""
        return list(self._users.get(socket_set, ()))

    def pieces_in(self, socket_set: Label) -> list[Piece]:
        """Those that have one of its sockets."""
        things = (self._things[label] for label in self.users_of(socket_set) if label in self._seats)
        return [thing for thing in things if isinstance(thing, Piece)]

    def holder_of(self, room: Label, socket: Point) -> Label | None:
        return next(iter(self._taken[room].at(socket)), None)

    def set_of(self, piece: Piece) -> SocketSet | None:
        named = self._things.get(piece.sockets)
        return named if isinstance(named, SocketSet) else None

    def follow(self, changed: Iterable[Label]) -> None:
        """A piece that is all but on a socket is put exactly on it, as the reader does."""
        doubtful = dict.fromkeys([*changed, *self.unseated])
        old_seats = {label: self._forget(label) for label in doubtful if label in self._sets}
        things = map(self._things.get, doubtful)
        pieces = [each for each in things if isinstance(each, Piece) and each.sockets and not each.in_tray]
        wanted = {piece.id: self._seat_under(piece) for piece in pieces}
        pieces.sort(key=lambda piece: wanted[piece.id] != old_seats.get(piece.id))
        for piece in pieces:
            self._note(piece, wanted[piece.id])
            if self._seats.get(piece.id) not in (None, old_seats.get(piece.id)):
                self.newly_seated[piece.id] = None

    def _seat_under(self, piece: Piece) -> tuple[Label, Point] | None:
        socket_set = self.set_of(piece)
        socket = socket_set.socket_at((piece.x, piece.y)) if socket_set else None
        return (socket_set.room, socket) if socket_set and socket else None

    def _forget(self, label: Label) -> tuple[Label, Point] | None:
        """Returns the seat that it had."""
        del self._users[self._sets.pop(label)][label]
        self.unseated.pop(label, None)
        seat = self._seats.pop(label, None)
        if seat:
            self._taken[seat[0]].discard(label)
        return seat

    def _note(self, piece: Piece, seat: tuple[Label, Point] | None) -> None:
        self._sets[piece.id] = piece.sockets
        self._users[piece.sockets][piece.id] = None
        if seat is None:
            self.unseated[piece.id] = None
            return
        room, socket = seat
        if socket != (piece.x, piece.y):
            self._things[piece.id] = replace(piece, x=socket[0], y=socket[1])
        if room != piece.room or self.holder_of(room, socket):
            self.unseated[piece.id] = None
        else:
            self._seats[piece.id] = seat
            self._taken[room].put(piece.id, socket)
