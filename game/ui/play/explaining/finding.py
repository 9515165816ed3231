"""Which thing is under the pointer, and the order in which keys go through them all."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
import shapely

from game.geometry.points import Point
from game.rules.aiming.feet import beams_near
from game.rules.game import Game
from game.ui.handling.pointing import piece_near
from game.ui.play.explaining.things import (
    AreaThing,
    BeamThing,
    DriveThing,
    RailThing,
    SocketThing,
    TerminalThing,
    Thing,
    WireThing,
    piece_thing,
)
from game.wording.things.wiring import wired_parts

# Keys go through only the first stretches of light, which are those nearest to the lasers.
_MOST_BEAMS_VISITED = 40
_MARK_REACH = 0.2  # half the width of a rail or a track, in units


class Finder:
    def __init__(self, game: Game) -> None:
        self._game = game

    def thing_at(self, room: str, point: Point, reach: float) -> Thing | None:
        """From the top down: pieces, light, marks on the floor, and then the floor itself."""
        game = self._game
        index = piece_near(game, room, point, reach, counts=lambda piece: True)
        if index is not None:
            return piece_thing(game, index)
        if near := beams_near(game.lighting.tree, game.puzzle.room_numbers[room], point, reach, most=1):
            return BeamThing(game, room, near[0].foot.point)
        marks = [mark for mark in self._marks if mark.room == room]
        marks += [*self._sockets_nearest(room, point), *self._wires_through(room)]
        gaps = np.nan_to_num(shapely.distance([mark.shape for mark in marks], shapely.Point(point)), nan=np.inf)
        if marks and gaps.min() <= max(reach, _MARK_REACH):
            return marks[int(gaps.argmin())]
        under = [area for area in self._areas if area.room == room and area.shape.contains(shapely.Point(point))]
        if under:
            return min(under, key=lambda area: area.shape.area)
        return piece_thing(game, game.puzzle.index_of[room]) if room else None

    def all_things(self) -> list[Thing]:
        """Targets come first and plain walls late, as they matter. One socket stands for its set."""
        game = self._game
        pieces = game.puzzle.pieces
        there = [index for index, pose in enumerate(game.board.poses) if pose.placed or pieces[index].in_tray]
        there.sort(key=lambda index: (index not in game.targets, pieces[index].can_be_built_into))
        sockets = [SocketThing(game, each.room, each, each.points[0]) for each in game.puzzle.socket_sets]
        on_the_floor = [*self._marks, *self._wires, *sockets, *self._areas]
        return [*(piece_thing(game, index) for index in there), *on_the_floor, *self._beams()]

    @cached_property
    def _marks(self) -> list[Thing]:
        game = self._game
        puzzle = game.puzzle
        marks: list[Thing] = []
        for index, piece in enumerate(puzzle.pieces):
            if piece.rail:
                marks.append(RailThing(game, piece.room, index))
            if piece.drive:
                marks.append(DriveThing(game, piece.room, index))
        return marks + [
            TerminalThing(game, name, room.terminal) for name, room in puzzle.rooms.items() if room.terminal
        ]

    @cached_property
    def _wires(self) -> list[WireThing]:
        """Each in the room of the piece that it drives."""
        puzzle = self._game.puzzle
        return [
            WireThing(self._game, puzzle.pieces[driven].room, puzzle.index_of[sensor], driven, wired)
            for driven in self._game.machinery.controlled
            for wired in wired_parts(puzzle.pieces[driven])
            for sensor in wired.wire
        ]

    def _wires_through(self, room: str) -> Iterator[WireThing]:
        puzzle = self._game.puzzle
        for wire in self._wires:
            if room in puzzle.ancestry(wire.room) or room in puzzle.ancestry(puzzle.pieces[wire.sensor].room):
                yield replace(wire, room=room)

    @cached_property
    def _areas(self) -> list[AreaThing]:
        return [AreaThing(self._game, area.room, area) for area in self._game.puzzle.areas]

    def _sockets_nearest(self, room: str, point: Point) -> Iterator[SocketThing]:
        for each in self._game.puzzle.socket_sets:
            if each.room == room:
                yield SocketThing(self._game, room, each, next(each.nearest_first(point)))

    def _beams(self) -> Iterator[BeamThing]:
        rooms = list(self._game.puzzle.rooms)
        rays = self._game.lighting.tree.table
        for ray in rays[rays["resumed"] == 0][:_MOST_BEAMS_VISITED]:
            middle = float(ray["x0"] + ray["x1"]) / 2, float(ray["y0"] + ray["y1"]) / 2
            yield BeamThing(self._game, rooms[ray["room"]], middle)
