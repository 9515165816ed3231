"""What tells two standing pieces apart. Identical pieces look the same, and so do turns that leave a piece the same."""

from collections.abc import Hashable
from typing import NamedTuple

from game.geometry.outlines import Arc, Edge
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.bodies import Body
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.piece import Piece
from game.puzzle.pieces.targets import Target

_DECIMALS = 9


class Appearance(NamedTuple):
    room: str
    spot: Point
    nature: Hashable
    edges: frozenset[Hashable]


class Appearances:
    """Those of one piece."""

    def __init__(self, piece: Piece, body: Body) -> None:
        self._room = piece.room
        self._body = body
        self._edges: dict[tuple[float, float], frozenset[Hashable]] = {}
        needs = (piece.needs, piece.min_intensity) if isinstance(piece, Target) else None
        inside = piece.id if piece.holds_room else None
        self._nature = (piece.tag, body.material, body.emits, body.clear, needs, inside)

    def at(self, pose: Pose) -> Appearance:
        turn_and_size = (pose.angle, pose.size)
        if turn_and_size not in self._edges:
            at_origin = Pose(0, 0, pose.angle, pose.size)
            self._edges[turn_and_size] = frozenset(self._edge_at(edge, at_origin) for edge in self._body.edges)
        return Appearance(self._room, (pose.x, pose.y), self._nature, self._edges[turn_and_size])

    def _edge_at(self, edge: Edge, pose: Pose) -> Hashable:
        if not isinstance(edge, Arc):
            ends = self._placed(pose, list(edge))
            return ends if self._body.material.one_sided else frozenset(ends)
        # Its ends tell how an arc is turned. A whole circle has none.
        points = edge.points()
        ends = self._placed(pose, [points[0], points[-1]] if edge.span < 360 else [])
        return self._placed(pose, [edge.centre]), round(edge.radius * pose.size, _DECIMALS), ends

    def _placed(self, pose: Pose, points: list[Point]) -> tuple[Point, ...]:
        return tuple((round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in placed_points(self._body, pose, points))
