"""Where light lands, and where a piece comes to rest on light."""

import math

import shapely

from game.geometry.outlines import Arc
from game.geometry.points import Point
from game.optics.tree import RayTree
from game.puzzle.model.piece import Allow
from game.rules.aiming.feet import Foot, beams_near
from game.rules.aiming.ways import Stretch
from game.rules.game import Game


def is_a_bullseye(game: Game, index: int) -> bool:
    """Whether it is a disc that light is aimed into, as a target, a sensor or a ring is."""
    body = game.puzzle.bodies[index]
    is_disc = isinstance(body.edges[0], Arc) and body.edges[0].span >= 360
    return is_disc and not body.material.glass and (body.receives or body.material.portal)


def bullseye_at(game: Game, room: str, point: Point) -> int | None:
    inside = game.referee.pieces_near(room, point, 0)
    return next((index for index in inside if is_a_bullseye(game, index)), None)


def landing_of(game: Game, stretch: Stretch) -> Point:
    """Where it ends. In a bullseye, it is taken on to where it would come nearest to the centre."""
    x, y = stretch.end
    if stretch.hit is None or not is_a_bullseye(game, stretch.hit):
        return x, y
    centre = game.board.poses[stretch.hit]
    dx, dy = stretch.heading
    ahead = (centre.x - x) * dx + (centre.y - y) * dy
    return x + ahead * dx, y + ahead * dy


def belongs_on_beams(game: Game, index: int) -> bool:
    """A laser or a black hole would only swallow the light, and sockets say where their pieces go."""
    body = game.puzzle.bodies[index]
    piece = game.puzzle.pieces[index]
    return bool(piece.allow & Allow.MOVE) and not (body.emits or body.material.pull or piece.sockets)


def seat_on_beam(game: Game, index: int, light: RayTree, point: Point, reach: float) -> Foot | None:
    """The nearest place within reach where a piece would have its middle in the light, and be on its rail."""
    piece = game.puzzle.pieces[index]
    near = beams_near(light, game.puzzle.room_numbers[piece.room], point, reach, most=1)
    if not near:
        return None
    foot = near[0].foot
    if not piece.track:
        return foot
    x, y = foot.point
    dx, dy = foot.heading
    beam = shapely.LineString([(x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach)])
    crossing = piece.track.intersection(beam)
    if isinstance(crossing, shapely.Point) and math.dist((crossing.x, crossing.y), point) <= reach:
        return foot._replace(point=(crossing.x, crossing.y))
    return None
