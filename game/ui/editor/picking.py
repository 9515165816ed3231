"""Which things of a room lie at a point, or in a box."""

import shapely

from game.editing.meanings import Label
from game.geometry.points import Point
from game.puzzle.pieces.tiles import Tiles
from game.rules.game import Game
from game.ui.handling.pointing import piece_near
from game.view.pieces.shapes import world_outline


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


def things_between(game: Game, room: Label, corner: Point, opposite: Point) -> list[Label]:
    left, right = sorted((corner[0], opposite[0]))
    bottom, top = sorted((corner[1], opposite[1]))
    pieces = [piece for piece in game.puzzle.pieces if not piece.in_tray and not isinstance(piece, Tiles)]
    return [
        thing.id
        for things in (pieces, game.puzzle.areas)
        for thing in things
        if thing.room == room and left <= thing.x <= right and bottom <= thing.y <= top
    ]
