"""Whatever can be pointed at in a room: where it lies, what is said of it, and its page in the guide."""

from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.points import Point
from game.optics.tree import RayNode
from game.puzzle.model.areas import Area
from game.puzzle.model.drives import Wired
from game.puzzle.model.sockets import SocketSet
from game.rules.aiming.feet import beams_near
from game.rules.game import Game
from game.ui.guide.topics import topic_of
from game.view.backdrop.links import wire_corners
from game.view.nesting import point_in
from game.view.pieces.painter import painter_of
from game.view.pieces.parts.shapes import world_outline
from game.view.pieces.parts.sockets import PLATE_REACH
from game.view.pieces.parts.tracks import track_points
from game.view.theme import STANDARD_THEME
from game.wording.things.beams import beam_description
from game.wording.things.chambers import terminal_description
from game.wording.things.describer import drive_description, piece_description
from game.wording.things.floor import area_description, rail_description, socket_description
from game.wording.things.phrases import Description
from game.wording.things.wiring import wire_description

_TERMINAL_RADIUS = 0.6  # as it is drawn
_BEAM_SLACK = 0.01


@dataclass(frozen=True)
class Thing:
    game: Game
    room: str

    @property
    def shape(self) -> BaseGeometry:
        """In its room's coordinates. It is empty while the thing is not there."""
        raise NotImplementedError

    @property
    def topic(self) -> str:
        raise NotImplementedError

    def description(self, with_measures: bool) -> Description | None:
        """None if it is gone."""
        raise NotImplementedError


@dataclass(frozen=True)
class PieceThing(Thing):
    index: int

    @property
    def shape(self) -> BaseGeometry:
        piece = self.game.puzzle.pieces[self.index]
        pose = self.game.board.poses[self.index]
        if not pose.placed:
            return shapely.Point()
        outline = world_outline(piece, pose)
        return shapely.LineString(outline) if piece.thin else shapely.Polygon(outline)

    @property
    def topic(self) -> str:
        return topic_of(self.game.puzzle.pieces[self.index])

    def description(self, with_measures: bool) -> Description:
        return piece_description(self.game, self.index, with_measures)


def piece_thing(game: Game, index: int) -> PieceThing:
    return PieceThing(game, game.puzzle.pieces[index].room, index)


@dataclass(frozen=True)
class RailThing(Thing):
    index: int
    topic = "rail"

    @cached_property
    def shape(self) -> BaseGeometry:
        return shapely.LineString(self.game.puzzle.pieces[self.index].rail)

    def description(self, with_measures: bool) -> Description:
        return rail_description(self.game, self.index)


@dataclass(frozen=True)
class DriveThing(Thing):
    """Its track and its pivot."""

    index: int

    @cached_property
    def shape(self) -> BaseGeometry:
        piece = self.game.puzzle.pieces[self.index]
        assert piece.drive
        pivot = shapely.Point(piece.x + piece.drive.pivot[0], piece.y + piece.drive.pivot[1])
        return shapely.GeometryCollection([shapely.LineString(track_points(piece.drive, piece.start)), pivot])

    @property
    def topic(self) -> str:
        drive = self.game.puzzle.pieces[self.index].drive
        assert drive
        return drive.tag

    def description(self, with_measures: bool) -> Description:
        return drive_description(self.game, self.index)


@dataclass(frozen=True)
class WireThing(Thing):
    sensor: int
    driven: int
    wired: Wired  # the driven piece, or its drive

    @property
    def shape(self) -> BaseGeometry:
        game = self.game
        pose = game.board.poses[self.sensor]
        if not pose.placed:
            return shapely.Point()
        driven = game.puzzle.pieces[self.driven]
        own_end = painter_of(driven, STANDARD_THEME).wire_end(game.board.poses[self.driven])
        start = point_in(game, self.room, game.puzzle.pieces[self.sensor].room, (pose.x, pose.y))
        return shapely.LineString(wire_corners(start, point_in(game, self.room, driven.room, own_end)))

    @property
    def topic(self) -> str:
        return "inverted-wire" if self.wired.invert else "wire"

    def description(self, with_measures: bool) -> Description:
        return wire_description(self.game, self.sensor, self.wired)


@dataclass(frozen=True)
class AreaThing(Thing):
    area: Area

    @cached_property
    def shape(self) -> BaseGeometry:
        return shapely.Polygon(self.area.corners)

    @property
    def topic(self) -> str:
        return self.area.tag

    def description(self, with_measures: bool) -> Description:
        return area_description(self.game, self.area)


@dataclass(frozen=True)
class SocketThing(Thing):
    socket_set: SocketSet
    socket: Point
    topic = SocketSet.tag

    @cached_property
    def shape(self) -> BaseGeometry:
        return shapely.Point(self.socket).buffer(PLATE_REACH, cap_style="square")

    def description(self, with_measures: bool) -> Description:
        return socket_description(self.game, self.socket_set, self.socket)


@dataclass(frozen=True)
class TerminalThing(Thing):
    point: Point
    topic = "ring"

    @cached_property
    def shape(self) -> BaseGeometry:
        return shapely.Point(self.point).buffer(_TERMINAL_RADIUS)

    def description(self, with_measures: bool) -> Description:
        return terminal_description()


@dataclass(frozen=True)
class BeamThing(Thing):
    """Whatever light crosses a point."""

    point: Point
    topic = "beam"

    @property
    def node(self) -> RayNode | None:
        number = self.game.puzzle.room_numbers[self.room]
        near = beams_near(self.game.lighting.tree, number, self.point, _BEAM_SLACK, most=1)
        return near[0].node if near else None

    @property
    def shape(self) -> BaseGeometry:
        """Only the point, since the light itself is picked out."""
        return shapely.Point(self.point)

    def description(self, with_measures: bool) -> Description | None:
        node = self.node
        return beam_description(self.game, node) if node else None
