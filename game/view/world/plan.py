"""What stands on each spot of the map, worked out from where the rooms lie."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, product
from typing import NamedTuple

from game.geometry.points import Point
from game.puzzle.packs.decor import Decor
from game.puzzle.packs.pack import MapRoom, MapSpot, chapters_of

Step = tuple[int, int]
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))

_LONGEST_CORRIDOR = 8  # spots


class Shape(Enum):
    ROOM = auto()
    HARD_ROOM = auto()
    PASSAGE = auto()
    DOME = auto()
    GREAT_DOME = auto()  # it covers the eight spots round it too


class Block(NamedTuple):
    """All that decides how a spot looks, so that spots which are alike share a picture."""

    shape: Shape
    decor: Decor
    doors: frozenset[Step]
    joined: frozenset[Step] = frozenset()  # toward the rooms that it shares its walls with


class Corridor(NamedTuple):
    earlier: int
    later: int
    spots: list[MapSpot]  # from the one room to the other, with both


def beside(spot: MapSpot, step: Step) -> MapSpot:
    return spot[0] + step[0], spot[1] + step[1]


class Plan:
    def __init__(self, rooms: Sequence[MapRoom]) -> None:
        self.rooms = rooms
        self.room_at = {room.spot: at for at, room in enumerate(rooms)}
        required = [at for at, room in enumerate(rooms) if not room.chapter.is_optional]
        self.finale = required[-1] if len(required) > 1 else None
        self.under_dome = self._spots_under_dome()
        columns, rows = zip(*self.room_at, *self.under_dome, strict=True)
        self.lowest = min(columns), min(rows)
        self.highest = max(columns), max(rows)
        self.lit_by = dict(self.room_at)  # for each spot that is built on, the room whose light it has
        self.corridors_at: dict[MapSpot, list[Corridor]] = defaultdict(list)
        self._doors: dict[MapSpot, set[Step]] = defaultdict(set)
        self._blocks: dict[MapSpot, Block] = {}
        for earlier, later in self._links():
            self._build_corridor(earlier, later)
        # Each chapter and the column and row where its name goes, by the room that the name is over.
        self.signs = dict(self._sign_of(members) for members in chapters_of(rooms))

    def block_at(self, spot: MapSpot) -> Block:
        if spot not in self._blocks:
            self._blocks[spot] = self._new_block(spot)
        return self._blocks[spot]

    def _new_block(self, spot: MapSpot) -> Block:
        at = self.lit_by[spot]
        chapter = self.rooms[at].chapter
        doors = frozenset(self._doors[spot])
        if spot not in self.room_at:
            return Block(Shape.PASSAGE, chapter.decor, doors)
        if at == self.finale:
            return Block(Shape.GREAT_DOME if self.under_dome else Shape.DOME, chapter.decor, doors)
        joined = frozenset(step for step in SIDES + CORNERS if self._shares_walls(at, beside(spot, step)))
        return Block(Shape.HARD_ROOM if chapter.is_optional else Shape.ROOM, chapter.decor, doors, joined)

    def _shares_walls(self, at: int, spot: MapSpot) -> bool:
        other = self.room_at.get(spot)
        return other is not None and other != self.finale and self.rooms[other].chapter is self.rooms[at].chapter

    def _spots_under_dome(self) -> set[MapSpot]:
        if self.finale is None:
            return set()
        spots = {beside(self.rooms[self.finale].spot, step) for step in SIDES + CORNERS}
        return spots if spots.isdisjoint(self.room_at) else set()

    def _links(self) -> Iterator[tuple[int, int]]:
        """From room to room, and into each wing from the nearest room of its gate."""
        yield from pairwise(at for at, room in enumerate(self.rooms) if not room.gate)
        for members in chapters_of(self.rooms):
            first = self.rooms[members.start]
            if first.gate:
                yield self._nearest(first.gate, first.spot), members.start
                yield from pairwise(members)

    def _nearest(self, rooms: range, spot: MapSpot) -> int:
        for reach in range(1, _LONGEST_CORRIDOR + 1):
            for across in range(-reach, reach + 1):
                for up in (reach - abs(across), abs(across) - reach):
                    at = self.room_at.get(beside(spot, (across, up)), -1)
                    if at in rooms:
                        return at
        return rooms[-1]

    def _build_corridor(self, earlier: int, later: int) -> None:
        """Straight or with one bend. Rooms that are far apart, or have others in the way, get none."""
        start = self.rooms[earlier].spot
        end = self.rooms[later].spot
        if abs(end[0] - start[0]) + abs(end[1] - start[1]) > _LONGEST_CORRIDOR:
            return
        for bend in ((end[0], start[1]), (start[0], end[1])):
            spots = [start, *_straight(start, bend), *_straight(bend, end)]
            if all(self._is_free(spot, self.finale in (earlier, later)) for spot in spots[1:-1]):
                break
        else:
            return
        for here, there in pairwise(spots):
            self._doors[here].add((there[0] - here[0], there[1] - here[1]))
            self._doors[there].add((here[0] - there[0], here[1] - there[1]))
        for spot in spots:
            self.lit_by.setdefault(spot, earlier)
            self.corridors_at[spot].append(Corridor(earlier, later, spots))

    def _is_free(self, spot: MapSpot, serves_dome: bool) -> bool:
        if self.finale is not None and spot in self.under_dome:
            column, row = self.rooms[self.finale].spot
            return serves_dome and (spot[0] == column or spot[1] == row)
        return spot not in self.room_at

    def _sign_of(self, members: range) -> tuple[int, tuple[range, Point]]:
        """On the top wall of the chapter's highest pair of rooms, or else of its highest room."""
        spots = {self.rooms[at].spot for at in members if at != self.finale} or {self.rooms[members.start].spot}
        pairs = [spot for spot in spots if beside(spot, (1, 0)) in spots]
        column, row = max(pairs or spots, key=lambda spot: (spot[1], -spot[0]))
        return self.room_at[column, row], (members, (column + (1 if pairs else 0.5), row + 0.95))


def _straight(start: MapSpot, end: MapSpot) -> list[MapSpot]:
    """Without the start."""
    columns, rows = (range(a, b + 1) if a <= b else range(a, b - 1, -1) for a, b in zip(start, end, strict=True))
    return list(product(columns, rows))[1:]
