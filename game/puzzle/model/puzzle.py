"""A whole puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from game.optics.bodies import Body, Room
from game.optics.fate import MAX_DEPTH
from game.puzzle.model.areas import Area
from game.puzzle.model.element import attribute
from game.puzzle.model.moves import MAX_WAIT, Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import FLAG, LINE, NAME, NAMES, Number
from game.puzzle.pieces.chambers import UP, Chamber, Routed

FORMAT = 1
_ROOM_SIZE = Number(1, 10_000)


@dataclass(frozen=True, kw_only=True)
class Puzzle(Routed):
    """A room, what is in it, and perhaps its answer."""

    tag = "puzzle"
    format: int = attribute(Number(1, FORMAT, whole=True), "The version of the file format.")
    id: str = attribute(NAME, "The name in reports. By default, the file's name.", "")
    title: str = attribute(NAME, "The name that players see.", "")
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
    solution: tuple[Step, ...] | None = None

    @property
    def name(self) -> str:
        return self.title or self.id

    def with_pieces(self, changed: Mapping[int, Piece], count: int, **fields: Any) -> Self:
        """With `count` pieces, of which these differ or are new. The rooms must stay as they are."""
        pieces = tuple(changed[index] if index in changed else self.pieces[index] for index in range(count))
        return replace(self, pieces=pieces, **fields)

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
        box = self.rooms.get(room)
        return (box.width * box.zoom, box.height * box.zoom) if isinstance(box, Chamber) else (self.width, self.height)

    def ancestry(self, room: str) -> list[str]:
        """A room, the one that it stands in, and so on out to the puzzle."""
        box = self.rooms.get(room)
        return [room, *self.ancestry(box.room)] if isinstance(box, Chamber) else [""]

    def route_from(self, room: str) -> list[str]:
        """The rooms that light from a ring passes through: up while they say so, then down."""
        route = []
        for name in self.ancestry(room):
            route.append(name)
            if self.rooms[name].ring != UP:
                break
        while self.ancestry(child := self.rooms[route[-1]].down)[1:2] == route[-1:]:
            route.append(child)
        return route

    @cached_property
    def optical_rooms(self) -> list[Room]:
        ends = [self.route_from(name)[-1] for name in self.rooms]
        return [
            Room(*self.size_of(name), self.room_numbers[end], self.rooms[end].terminal or (0, 0))
            for name, end in zip(self.rooms, ends, strict=True)
        ]

    @cached_property
    def bodies(self) -> tuple[Body, ...]:
        def body_of(piece: Piece) -> Body:
            body = piece.body()
            if piece.room or piece.melts:
                return replace(body, room=self.room_numbers[piece.room], receives=body.receives or bool(piece.melts))
            return body

        return tuple(map(body_of, self.pieces))

    @cached_property
    def patience(self) -> float:
        """How many seconds a room that keeps changing is given to be won. Slow machinery gets longer."""
        parts = (part for piece in self.pieces for part in (piece, piece.drive))
        slowest = max(
            (getattr(part, name, 0) or 0 for part in parts for name in ("seconds", "melts", "delay", "period")),
            default=0,
        )
        return min(max(20.0, 4 * slowest), MAX_WAIT)

    @cached_property
    def index_of(self) -> dict[str, int]:
        return {piece.id: index for index, piece in enumerate(self.pieces)}

    @cached_property
    def movable(self) -> tuple[int, ...]:
        return tuple(index for index, piece in enumerate(self.pieces) if piece.allow)
