"""Which things of a room lie at a point, or in a box."""

from collections.abc import Sequence

import shapely

from game.editing.commands.sockets import SOCKET_REACH, nearest_socket
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.tiles import Tiles
from game.rules.game import Game
from game.ui.handling.pointing import piece_near
from game.view.pieces.parts.shapes import world_outline


def piece_at(game: Game, room: Label, point: Point, reach: float) -> Label | None:
    """Tiles are painted, not picked up."""
    index = piece_near(game, room, point, reach, counts=lambda piece: not isinstance(piece, Tiles))
    if index is None:
        return _displaced_piece_at(game, room, point, reach)
    return game.puzzle.pieces[index].id


def _displaced_piece_at(game: Game, room: Label, point: Point, reach: float) -> Label | None:
    """A door that starts open, or a piece whose motor has a head start, can also be picked up where it is written."""
    for index in game.machinery.controlled:
        piece = game.puzzle.pieces[index]
        if piece.room == room and game.board.poses[index][:4] != piece.start[:4]:
            written_shape = shapely.MultiPoint(world_outline(piece, piece.start)).convex_hull
            if written_shape.dwithin(shapely.Point(point), reach):
                return piece.id
    return None


def area_at(game: Game, room: Label, point: Point) -> Label | None:
    """The smallest, so that one inside another can be reached."""
    shapes = {area.id: shapely.Polygon(area.corners) for area in game.puzzle.areas if area.room == room}
    under = [label for label, shape in shapes.items() if shape.contains(shapely.Point(point))]
    return min(under, key=lambda label: shapes[label].area, default=None)


def socket_set_at(game: Game, room: Label, point: Point, reach: float) -> Label | None:
    sets = [each for each in game.puzzle.socket_sets if each.room == room]
    socket = nearest_socket(sets, point, max(reach, SOCKET_REACH))
    return socket.socket_set.id if socket else None


def corners_round(socket_set: SocketSet) -> list[Point]:
    """Those of an upright box that holds all its plates."""
    xs, ys = zip(*socket_set.points, strict=True)
    margin = 1.5 * SOCKET_REACH
    box = shapely.box(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)
    return [(x, y) for x, y in box.exterior.coords[:-1]]


def is_among(socket_set: SocketSet, point: Point) -> bool:
    return shapely.Polygon(corners_round(socket_set)).contains(shapely.Point(point))


def things_between(game: Game, room: Label, corner: Point, opposite: Point) -> list[Label]:
    """A set of sockets or a rail counts if all of it is in the box."""
    left, right = sorted((corner[0], opposite[0]))
    bottom, top = sorted((corner[1], opposite[1]))
    points: dict[Label, Sequence[Point]] = {}
    for piece, shown in zip(game.puzzle.pieces, game.board.poses, strict=True):
        pose = shown if piece.allow else piece.start
        if piece.room == room and pose.placed and not isinstance(piece, Tiles):
            points[piece.id] = [(pose.x, pose.y)]
    points |= {each.id: [(each.x, each.y)] for each in game.puzzle.areas if each.room == room}
    points |= {each.id: each.points for each in game.puzzle.socket_sets if each.room == room}
    points |= {each.id: each.path for each in game.puzzle.rails if each.room == room}
    return [label for label in points if all(left <= x <= right and bottom <= y <= top for x, y in points[label])]
