"""The brass marks under a piece that say how it can be handled."""

import math

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.notches import Notches
from game.puzzle.model.piece import Allow, Piece
from game.view.paint.sketch import Sketch, arc, arrowhead, circle, polar, polyline
from game.view.pieces.sockets import paint_plug
from game.view.theme import Theme

MOUNT_REACH = 0.6
_DIAL = 0.56
_DETENTS = 0.64
_LEAST_DETENT_SPACING = 10  # degrees


def paint_mount(sketch: Sketch, piece: Piece, pose: Pose, theme: Theme) -> None:
    if not piece.allow:
        return
    can_move = bool(piece.allow & Allow.MOVE)
    if can_move and piece.sockets:
        paint_plug(sketch, theme)
    else:
        sketch.fill(circle(0.36), theme.brass_dark, 0.45)
        sketch.stroke(circle(0.36), theme.brass, 0.025, 0.55)
    if piece.angle_notches and piece.angle_notches.spacing >= _LEAST_DETENT_SPACING:
        _paint_detents(sketch, piece.angle_notches, theme.brass)
    elif piece.allow & Allow.ROTATE:
        _paint_turning_arrows(sketch, pose, theme.brass)
    if can_move and not piece.sockets:
        _paint_sliding_arrows(sketch, piece, pose, theme.brass)
    if piece.allow & Allow.RESIZE:
        _paint_resizing_chevrons(sketch, piece, pose, theme.brass)


def resize_corner(piece: Piece, pose: Pose) -> Point:
    """The point that resizing pulls on, relative to the piece's position."""
    body = piece.body()
    corner = (0.5, 0.0) if body.stretches else max(body.outline, key=_furthest_then_rightmost)
    return placed_points(body, Pose(0, 0, pose.angle, pose.size), [corner])[0]


def _furthest_then_rightmost(point: Point) -> tuple[float, float]:
    return round(math.hypot(*point), 6), point[0]


def _paint_detents(sketch: Sketch, angles: Notches, color: str) -> None:
    """A ring with a notch at each angle that the piece can take."""
    sketch.stroke(circle(_DETENTS), color, 0.025, 0.4)
    notches = (polyline([polar(_DETENTS, angle), polar(_DETENTS + 0.1, angle)]) for angle in angles)
    sketch.stroke("".join(notches), color, 0.045, 0.75)


def _paint_turning_arrows(sketch: Sketch, pose: Pose, color: str) -> None:
    for start in (pose.angle + 32, pose.angle + 212):
        sketch.stroke(arc(_DIAL, start, 100), color, 0.05, 0.9)
        sketch.fill(arrowhead(polar(_DIAL, start + 120), start + 198, 0.22), color, 0.9)


def _paint_sliding_arrows(sketch: Sketch, piece: Piece, pose: Pose, color: str) -> None:
    distance = 0.98 if piece.allow & Allow.ROTATE else 0.74
    for heading in _sliding_headings(piece, pose):
        sketch.fill(arrowhead(polar(distance, heading), heading, 0.25), color, 0.9)


def _sliding_headings(piece: Piece, pose: Pose) -> list[float]:
    if not piece.rail:
        return [0, 90, 180, 270]
    along = piece.along_rail((pose.x, pose.y))
    x0, y0 = piece.rail_point(along - 0.01)
    x1, y1 = piece.rail_point(along + 0.01)
    heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
    return [heading, heading + 180]


def _paint_resizing_chevrons(sketch: Sketch, piece: Piece, pose: Pose, color: str) -> None:
    x, y = resize_corner(piece, pose)
    headings = [math.degrees(math.atan2(y, x))]
    is_straight_line = piece.thin and len(piece.body().outline) == 2
    if is_straight_line:
        headings.append(headings[0] + 180)
    for heading in headings:
        for beyond in (0.33, 0.47):
            tip = polar(math.hypot(x, y) + beyond, heading)
            chevron = [polar(0.17, heading + 130, tip), tip, polar(0.17, heading - 130, tip)]
            sketch.stroke(polyline(chevron), color, 0.045, 0.9)
