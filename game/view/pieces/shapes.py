"""Shapes that several painters use: above all a piece's outline, as points and as a path."""

from game.geometry.outlines import Arc
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.piece import Piece
from game.view.paint.sketch import Sketch, arc, circle, polygon, polyline


def world_outline(piece: Piece, pose: Pose) -> tuple[Point, ...]:
    body = piece.body()
    return placed_points(body, pose, body.outline)


def local_outline(piece: Piece, pose: Pose) -> tuple[Point, ...]:
    """About the piece's own origin, unturned."""
    return world_outline(piece, Pose(0, 0, 0, pose.size))


def outline_path(piece: Piece, pose: Pose) -> str:
    """About the piece's own origin, unturned."""
    edges = piece.body().edges
    if len(edges) == 1 and isinstance(edges[0], Arc):
        curve = edges[0]
        centre = curve.centre[0] * pose.size, curve.centre[1] * pose.size
        return arc(curve.radius * pose.size, curve.middle - curve.span / 2, curve.span, centre)
    if piece.thin:
        return polyline(local_outline(piece, pose))
    return polygon(local_outline(piece, pose))


def paint_bullseye(sketch: Sketch, radius: float, color: str) -> None:
    """What stands in for a living face in an icon."""
    sketch.stroke(circle(radius * 0.62), color, radius * 0.14)
    sketch.fill(circle(radius * 0.25), color)
