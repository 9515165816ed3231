"""What stands on each spot of the map, worked out from where the rooms lie."""

from bisect import bisect_right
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


class Sign(NamedTuple):
    """A chapter's name."""

    members: range
    room: int  # that it is over
    place: Point  # a column and a row


def beside(spot: MapSpot, step: Step) -> MapSpot:
    return spot[0] + step[0], spot[1] + step[1]


class Plan:
    """What can be told from a spot's neighbours is worked out when it is asked for, since few spots are in sight."""

    def __init__(self, rooms: Sequence[MapRoom]) -> None:
        self.rooms = rooms
        self.room_at = {room.spot: at for at, room in enumerate(rooms)}
        self._chapters = chapters_of(rooms)
        self.finale = self._last_required()
        self.under_dome = self._spots_under_dome()
        columns, rows = zip(*self.room_at, *self.under_dome, strict=True)
        self.lowest = min(columns), min(rows)
        self.highest = max(columns), max(rows)
        self.lit_by = dict(self.room_at)  # for each spot that is built on, the room whose light it has
        self._entered_from = {later: earlier for earlier, later in self._links()}
        self._long_corridors: dict[MapSpot, list[Corridor]] = defaultdict(list)
        self._corridors: dict[MapSpot, list[Corridor]] = {}
        self._blocks: dict[MapSpot, Block] = {}
        self._signs: dict[range, Sign] = {}
        for later, earlier in self._entered_from.items():
            if 1 < _steps_between(rooms[earlier].spot, rooms[later].spot) <= _LONGEST_CORRIDOR:
                self._build_corridor(earlier, later)

    def block_at(self, spot: MapSpot) -> Block:
        if spot not in self._blocks:
            self._blocks[spot] = self._new_block(spot)
        return self._blocks[spot]

    def corridors_at(self, spot: MapSpot) -> list[Corridor]:
        if spot not in self._corridors:
            self._corridors[spot] = [*self._long_corridors.get(spot, ()), *self._doorways_at(spot)]
        return self._corridors[spot]

    def sign_of(self, at: int) -> Sign:
        """That of a room's chapter."""
        members = self._chapters[bisect_right(self._chapters, at, key=lambda each: each.start) - 1]
        if members not in self._signs:
            self._signs[members] = self._new_sign(members)
        return self._signs[members]

    def _last_required(self) -> int | None:
        """Unless it is the only one."""
        required = [members for members in self._chapters if not self.rooms[members.start].chapter.is_optional]
        return required[-1][-1] if sum(map(len, required)) > 1 else None

    def _doorways_at(self, spot: MapSpot) -> Iterator[Corridor]:
        """The corridors to rooms that are next door."""
        here = self.room_at.get(spot)
        for step in SIDES:
            there = self.room_at.get(beside(spot, step))
            if here is None or there is None:
                continue
            for earlier, later in ((here, there), (there, here)):
                if self._entered_from.get(later) == earlier:
                    yield Corridor(earlier, later, [self.rooms[earlier].spot, self.rooms[later].spot])

    def _doors_at(self, spot: MapSpot) -> frozenset[Step]:
        legs = {leg for corridor in self.corridors_at(spot) for leg in pairwise(corridor.spots)}
        return frozenset(
            step for step in SIDES if (spot, beside(spot, step)) in legs or (beside(spot, step), spot) in legs
        )

    def _new_block(self, spot: MapSpot) -> Block:
        at = self.lit_by[spot]
        chapter = self.rooms[at].chapter
        doors = self._doors_at(spot)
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
        for members in self._chapters:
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
        """Straight or with one bend. Rooms that have others in the way get none."""
        start = self.rooms[earlier].spot
        end = self.rooms[later].spot
        for bend in ((end[0], start[1]), (start[0], end[1])):
            spots = [start, *_straight(start, bend), *_straight(bend, end)]
            if all(self._is_free(spot, self.finale in (earlier, later)) for spot in spots[1:-1]):
                break
        else:
            return
        for spot in spots:
            self.lit_by.setdefault(spot, earlier)
            self._long_corridors[spot].append(Corridor(earlier, later, spots))

    def _is_free(self, spot: MapSpot, serves_dome: bool) -> bool:
        if self.finale is not None and spot in self.under_dome:
            column, row = self.rooms[self.finale].spot
            return serves_dome and (spot[0] == column or spot[1] == row)
        return spot not in self.room_at

    def _new_sign(self, members: range) -> Sign:
        """On the top wall of the chapter's highest pair of rooms, or else of its highest room."""
        spots = {self.rooms[at].spot for at in members if at != self.finale} or {self.rooms[members.start].spot}
        pairs = [spot for spot in spots if beside(spot, (1, 0)) in spots]
        column, row = max(pairs or spots, key=lambda spot: (spot[1], -spot[0]))
        return Sign(members, self.room_at[column, row], (column + (1 if pairs else 0.5), row + 0.95))


def _steps_between(start: MapSpot, end: MapSpot) -> int:
    return abs(end[0] - start[0]) + abs(end[1] - start[1])


def _straight(start: MapSpot, end: MapSpot) -> list[MapSpot]:
    """Without the start."""
    columns, rows = (range(a, b + 1) if a <= b else range(a, b - 1, -1) for a, b in zip(start, end, strict=True))
    return list(product(columns, rows))[1:]
