"""Shapes that several painters use: above all a piece's outline, as points and as a path."""

import math

from game.geometry.outlines import Arc
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.piece import Piece
from game.view.paint.sketch import Sketch, arc, circle, polygon, polyline
from game.view.pieces.parts.metalwork import Metalwork
from game.view.theme import Theme, mix


def world_outline(piece: Piece, pose: Pose) -> tuple[Point, ...]:
    body = piece.body()
    return placed_points(body, pose, body.outline)


def local_outline(piece: Piece, pose: Pose) -> tuple[Point, ...]:
    """About the piece's own origin, unturned."""
    return world_outline(piece, Pose(0, 0, 0, pose.size))


def outline_path(piece: Piece, pose: Pose, inset: float = 0) -> str:
    """About the piece's own origin, unturned. That of a plate stops `inset` short of each end."""
    edges = piece.body().edges
    if len(edges) == 1 and isinstance(edges[0], Arc):
        curve = edges[0]
        centre = curve.centre[0] * pose.size, curve.centre[1] * pose.size
        radius = curve.radius * pose.size
        span = max(curve.span - math.degrees(2 * inset / radius), 0)
        return arc(radius, curve.middle - span / 2, span, centre)
    if piece.thin:
        return polyline(local_outline(piece, pose._replace(size=max(pose.size - 2 * inset, 0))))
    return polygon(local_outline(piece, pose))


def paint_dark_lens(work: Metalwork, sketch: Sketch, radius: float, theme: Theme) -> None:
    """The glass that a living face is seen through, sunk in its plate."""
    stops = (0, mix(theme.hole, theme.glass_depth, 0.2), 1), (1, theme.hole, 1)
    work.well(circle(radius), sketch.linear(work.toward_light(radius), work.toward_light(-0.3 * radius), *stops))


def paint_bullseye(sketch: Sketch, radius: float, color: str) -> None:
    """What stands in for a living face in an icon."""
    sketch.stroke(circle(radius * 0.62), color, radius * 0.14)
    sketch.fill(circle(radius * 0.25), color)
