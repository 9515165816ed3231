"""A whole puzzle."""

from bisect import bisect_left, insort
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.bodies import Body, Room
from game.optics.fate import MAX_DEPTH
from game.puzzle.model.areas import Area
from game.puzzle.model.element import attribute
from game.puzzle.model.moves import Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import FLAG, LINE, NAME, NAMES, TITLE, Number, Sort
from game.puzzle.pieces.chambers import UP, Chamber, Routed

FORMAT = 1
_ROOM_SIZE = Number(1, 10_000, sort=Sort.LENGTH)

Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class Puzzle(Routed):
    """A room, what is in it, and perhaps its answer."""

    tag = "puzzle"
    format: int = attribute(Number(1, FORMAT, whole=True), "The version of the file format.")
    id: str = attribute(NAME, "The name in reports. By default, the file's name.", "")
    title: str = attribute(TITLE, "The name that players see.", "")
    width: float = attribute(_ROOM_SIZE, "The room's width.", 32.0)
    height: float = attribute(_ROOM_SIZE, "The room's height.", 18.0)
    max_internal_reflections: int = attribute(
        Number(0, MAX_DEPTH * 1000, whole=True), "How many total reflections a ray may make in one glass.", 8
    )
    intro: str = attribute(LINE, "One line that is shown with the room.", "")
    nudge: str = attribute(LINE, "The first hint: words that point the way without giving it away.", "")
    tutorial: bool = attribute(FLAG, "The puzzle may be easy to win by luck.", False)
    requires: tuple[str, ...] = attribute(NAMES, "Pieces, kinds of piece or effects that every solution must use.", ())

    pieces: tuple[Piece, ...] = ()
    areas: tuple[Area, ...] = ()
    socket_sets: tuple[SocketSet, ...] = ()
    rails: tuple[Rail, ...] = ()
    solution: tuple[Step, ...] | None = None

    @property
    def name(self) -> str:
        return self.title or self.id

    def with_pieces(self, changed: Mapping[int, Piece], count: int, **fields: Any) -> Self:
        """With `count` pieces, of which these differ or are new.

        What has been worked out for this puzzle is carried forward, so the cost follows the change.
        """
        after = replace(self, pieces=_patched(self.pieces, changed, count), **fields)
        gone = {index: self.pieces[index] for index in changed if index < len(self.pieces)}
        gone |= {index: self.pieces[index] for index in range(count, len(self.pieces))}
        after._carry_indices(self, gone, changed)
        after._carry_rooms(self, gone, changed)
        return after

    def _carry_indices(self, before: Self, gone: Mapping[int, Piece], changed: Mapping[int, Piece]) -> None:
        # `cached_property` keeps its values in `vars`.
        known = vars(before)
        if "movable" in known:
            vars(self)["movable"] = _patched_movable(before.movable, gone, changed)
        if "index_of" in known and len(before.index_of) == len(before.pieces):
            index_of = _patched_index(before.index_of, gone, changed)
            if len(index_of) == len(self.pieces):  # or else two pieces share an id
                vars(self)["index_of"] = index_of

    def _carry_rooms(self, before: Self, gone: Mapping[int, Piece], changed: Mapping[int, Piece]) -> None:
        if any(piece.holds_room for piece in (*gone.values(), *changed.values())):
            same_numbers = self.room_numbers == before.room_numbers
        else:
            same_numbers = True
            vars(self)["chambers"] = before.chambers
            vars(self)["room_numbers"] = before.room_numbers
            if "optical_rooms" in vars(before) and self._outer_room == before._outer_room:
                vars(self)["optical_rooms"] = before.optical_rooms
        if same_numbers and "bodies" in vars(before):
            new_bodies = {index: self._body_of(piece) for index, piece in changed.items()}
            vars(self)["bodies"] = _patched(before.bodies, new_bodies, len(self.pieces))

    @property
    def _outer_room(self) -> tuple[object, ...]:
        return self.width, self.height, self.ring, self.down, self.terminal

    @cached_property
    def rooms(self) -> dict[str, Routed]:
        """The puzzle itself under the name "", then each chamber under its id."""
        return {"": self, **self.chambers}

    @cached_property
    def chambers(self) -> dict[str, Chamber]:
        return {piece.id: piece for piece in self.pieces if isinstance(piece, Chamber)}

    @cached_property
    def room_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.rooms)}

    def size_of(self, room: str) -> tuple[float, float]:
        chamber = self.chambers.get(room)
        if chamber is None:
            return self.width, self.height
        return chamber.width * chamber.zoom, chamber.height * chamber.zoom

    def ancestry(self, room: str) -> list[str]:
        """A room, the one that it stands in, and so on out to the puzzle."""
        chamber = self.chambers.get(room)
        if chamber is None:
            return [""]
        return [room, *self.ancestry(chamber.room)]

    def route_from(self, room: str) -> list[str]:
        """The rooms that light from a ring passes through: up while they say so, then down."""
        route = []
        for name in self.ancestry(room):
            route.append(name)
            if self.rooms[name].ring != UP:
                break
        while True:
            below = self.chambers.get(self.rooms[route[-1]].down)
            if below is None or below.room != route[-1]:
                return route
            route.append(below.id)

    @cached_property
    def optical_rooms(self) -> list[Room]:
        return [self._optical_room(name) for name in self.rooms]

    def _optical_room(self, name: str) -> Room:
        width, height = self.size_of(name)
        end = self.route_from(name)[-1]
        return Room(width, height, exit_room=self.room_numbers[end], exit=self.rooms[end].terminal or (0, 0))

    @cached_property
    def bodies(self) -> tuple[Body, ...]:
        return tuple(map(self._body_of, self.pieces))

    def _body_of(self, piece: Piece) -> Body:
        body = piece.body()
        if piece.room or piece.melts:
            return replace(body, room=self.room_numbers[piece.room], receives=body.receives or bool(piece.melts))
        return body

    @cached_property
    def socket_set_named(self) -> dict[str, SocketSet]:
        return {each.id: each for each in self.socket_sets}

    @cached_property
    def plugged(self) -> tuple[int, ...]:
        """The pieces that have sockets."""
        return tuple(index for index, piece in enumerate(self.pieces) if piece.sockets)

    def sockets_of(self, piece: Piece) -> tuple[Point, ...]:
        """Empty for a piece that stands where it likes."""
        socket_set = self.socket_set_named.get(piece.sockets)
        return socket_set.points if socket_set else ()

    def socket_at(self, piece: Piece, point: Point) -> Point | None:
        """The one of a piece's sockets that a point stands for."""
        socket_set = self.socket_set_named.get(piece.sockets)
        return socket_set.socket_at(point) if socket_set else None

    def seated(self, piece: Piece, pose: Pose) -> Pose:
        """Exactly on the socket and the steps that a pose is all but on, so that rounding gives no freedom."""
        if piece.sockets and pose.placed and (socket := self.socket_at(piece, (pose.x, pose.y))):
            pose = pose._replace(x=socket[0], y=socket[1])
        if piece.angle_notches and (angle := piece.angle_notches.notch_at(pose.angle)) is not None:
            pose = pose._replace(angle=angle)
        if piece.size_notches and (size := piece.size_notches.notch_at(pose.size)) is not None:
            pose = pose._replace(size=size)
        return pose

    @cached_property
    def index_of(self) -> dict[str, int]:
        return {piece.id: index for index, piece in enumerate(self.pieces)}

    @cached_property
    def movable(self) -> tuple[int, ...]:
        return tuple(index for index, piece in enumerate(self.pieces) if piece.allow)


def _patched(items: tuple[Item, ...], changed: Mapping[int, Item], count: int) -> tuple[Item, ...]:
    patched = list(items)
    del patched[count:]
    patched.extend(changed[index] for index in range(len(items), count))
    for index, item in changed.items():
        patched[index] = item
    return tuple(patched)


def _patched_index(index_of: dict[str, int], gone: Mapping[int, Piece], changed: Mapping[int, Piece]) -> dict[str, int]:
    removed = {piece.id: index for index, piece in gone.items()}
    added = {piece.id: index for index, piece in changed.items()}
    if removed == added:
        return index_of
    patched = index_of.copy()
    for name in removed:
        del patched[name]
    patched.update(added)
    return patched


def _patched_movable(
    movable: tuple[int, ...], gone: Mapping[int, Piece], changed: Mapping[int, Piece]
) -> tuple[int, ...]:
    removed = {index for index, piece in gone.items() if piece.allow}
    added = {index for index, piece in changed.items() if piece.allow}
    if removed == added:
        return movable
    patched = list(movable)
    for index in removed - added:
        del patched[bisect_left(patched, index)]
    for index in added - removed:
        insort(patched, index)
    return tuple(patched)
