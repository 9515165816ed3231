"""Laying and removing sockets, and plugging pieces into them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from game.editing.commands.fresh_ids import FreshIds
from game.editing.commands.removing import remove_element
from game.editing.refusals import EditTrouble, refuse
from game.editing.text.attributes import allowing, in_frame, path_text, position_texts
from game.editing.text.source import Source
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.editing.upkeep.repair import word_for
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import MAX_SOCKETS
from game.puzzle.xml.parsing import Node

# From the middle of a socket to about the side of its plate.
SOCKET_REACH = 0.45
_ROUNDING = 1e-9


class Socket(NamedTuple):
    socket_set: SocketSet
    point: Point


class WrittenSet(NamedTuple):
    """A set as it was when a gesture began, and where it is written."""

    socket_set: SocketSet
    node: Node
    frame: Pose

    @classmethod
    def of(cls, contents: Contents, socket_set: SocketSet) -> "WrittenSet":
        site = contents.sites[socket_set.id]
        return cls(socket_set, site.node, site.copy.frame)

    def write(self, source: Source, points: Sequence[Point]) -> None:
        """In the room's coordinates. A set goes with its last socket."""
        if not points:
            remove_element(source, self.node)
        elif tuple(points) != self.socket_set.points:
            _refuse_if_too_many(len(points))
            source.set_attributes(self.node, {"points": path_text(in_frame(self.frame, each) for each in points)})

    def add(self, source: Source, points: Iterable[Point]) -> None:
        new_points = [point for point in points if self.socket_set.socket_at(point) is None]
        self.write(source, [*self.socket_set.points, *new_points])


def add_set(contents: Contents, room: Label, points: Sequence[Point]) -> list[Node]:
    name = FreshIds(contents).like(SocketSet.tag)
    return contents.source.append(contents.node_of(room), f'<sockets id="{name}" points="{path_text(points)}"/>')


def remove_sockets(source: Source, sets: Iterable[WrittenSet], corner: Point, opposite: Point) -> None:
    """Those whose plates reach into a box. Of several copies of one set, the first that it reaches decides."""
    left, right = sorted((corner[0], opposite[0]))
    bottom, top = sorted((corner[1], opposite[1]))

    def stays(point: Point) -> bool:
        x, y = point
        return max(left - x, x - right, bottom - y, y - top) > SOCKET_REACH

    done = set()
    for written in sets:
        kept = list(filter(stays, written.socket_set.points))
        if len(kept) < len(written.socket_set.points) and written.node not in done:
            done.add(written.node)
            written.write(source, kept)


def grid_between(start: Point, end: Point, pitch: float, room_size: Point) -> list[Point]:
    """From `start` to the crossing nearest `end`, as far as the room goes."""
    across = _steps_toward(start[0], end[0], pitch, room_size[0])
    up = _steps_toward(start[1], end[1], pitch, room_size[1])
    _refuse_if_too_many(len(across) * len(up))
    return [(start[0] + column * pitch, start[1] + row * pitch) for column, row in product(across, up)]


def _steps_toward(start: float, end: float, pitch: float, length: float) -> range:
    least = math.ceil(-start / pitch - _ROUNDING)
    most = math.floor((length - start) / pitch + _ROUNDING)
    wanted = round((end - start) / pitch)
    return range(max(min(wanted, 0), least), min(max(wanted, 0), most) + 1)


def _refuse_if_too_many(count: int) -> None:
    if count > MAX_SOCKETS:
        refuse(EditTrouble.TOO_MANY_SOCKETS, most=MAX_SOCKETS)


def nearest_socket(sets: Iterable[SocketSet], point: Point, reach: float = math.inf) -> Socket | None:
    nearest = [Socket(each, min(each.points, key=lambda socket: math.dist(socket, point))) for each in sets]
    within_reach = [socket for socket in nearest if math.dist(socket.point, point) <= reach]
    return min(within_reach, key=lambda socket: math.dist(socket.point, point), default=None)


def free_socket_at(contents: Contents, room: Label, point: Point, mover: Label | None = None) -> Socket | None:
    """One that a piece at this point would cover. The one that `mover` is in counts as free."""
    socket = nearest_socket(contents.things_of_kind(SocketSet, room), point, SOCKET_REACH)
    if socket and contents.seats.holder_of(room, socket.point) in (None, mover):
        return socket
    return None


def plug(contents: Contents, labels: Iterable[Label], socket_set: Label) -> None:
    """Give the pieces among these a set, in place of any rail. Each then goes to the nearest free socket."""
    pieces = [thing for label in labels if isinstance(thing := contents.things[label], Piece)]
    for node, piece in {contents.node_of(piece.id): piece for piece in pieces}.items():
        if piece.drive and piece.drive.slides:
            refuse(EditTrouble.CARRIED_OUT_OF_SOCKETS, drive=piece.drive.tag)
        word = word_for(contents, socket_set, piece.id, node, "sockets")
        texts = {} if piece.in_tray else allowing(node, Allow.MOVE)
        contents.source.set_attributes(node, texts | {"sockets": word, "rail": None, "on-rail": None})


class SocketGrip(NamedTuple):
    """One socket of a set. The piece that is in it goes along."""

    point: Point
    written: WrittenSet
    holder: Label | None
    adds: bool = False
    can_be_removed: bool = True

    def drag(self, contents: Contents, goal: Point) -> None:
        points = self.written.socket_set.points
        if self.written.socket_set.socket_at(goal) not in (None, self.point):
            refuse(EditTrouble.SOCKET_ON_SOCKET)
        self.written.write(contents.source, [goal if point == self.point else point for point in points])
        if self.holder:
            site = contents.sites[self.holder]
            contents.source.set_attributes(site.node, position_texts(site.node, in_frame(site.copy.frame, goal)))

    def remove(self, contents: Contents) -> None:
        self.written.write(contents.source, [point for point in self.written.socket_set.points if point != self.point])


def socket_grips(contents: Contents, socket_set: SocketSet) -> Iterator[SocketGrip]:
    written = WrittenSet.of(contents, socket_set)
    holders = {(piece.x, piece.y): piece.id for piece in contents.seats.pieces_in(socket_set.id)}
    for point in socket_set.points:
        yield SocketGrip(point, written, holders.get(point))
