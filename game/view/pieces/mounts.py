"""The brass marks under a piece that say how it can be handled."""

import math

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.piece import Allow, Piece
from game.view.paint.sketch import Sketch, arc, arrowhead, circle, polar, polyline
from game.view.theme import ink

MOUNT_REACH = 0.6
_DIAL = 0.56


def paint_mount(sketch: Sketch, piece: Piece, pose: Pose) -> None:
    if not piece.allow:
        return
    sketch.fill(circle(0.36), ink.brass_dark, 0.45)
    sketch.stroke(circle(0.36), ink.brass, 0.025, 0.55)
    if piece.allow & Allow.ROTATE:
        for start in (pose.angle + 32, pose.angle + 212):
            sketch.stroke(arc(_DIAL, start, 100), ink.brass, 0.05, 0.9)
            sketch.fill(arrowhead(polar(_DIAL, start + 120), start + 198, 0.22), ink.brass, 0.9)
    if piece.allow & Allow.MOVE:
        out = 0.98 if piece.allow & Allow.ROTATE else 0.74
        for heading in _headings(piece, pose):
            sketch.fill(arrowhead(polar(out, heading), heading, 0.25), ink.brass, 0.9)
    if piece.allow & Allow.RESIZE:
        x, y = resize_corner(piece, pose)
        bearing = math.degrees(math.atan2(y, x))
        for heading in (bearing, bearing + 180) if piece.thin and not _curved(piece) else (bearing,):
            for beyond in (0.33, 0.47):
                tip = polar(math.hypot(x, y) + beyond, heading)
                barbs = [polar(0.17, heading + 130, tip), tip, polar(0.17, heading - 130, tip)]
                sketch.stroke(polyline(barbs), ink.brass, 0.045, 0.9)


def resize_corner(piece: Piece, pose: Pose) -> Point:
    """The point that resizing pulls on, relative to the piece's position."""
    body = piece.body()
    corners = body.outline
    corner = (0.5, 0.0) if body.stretches else max(corners, key=lambda p: (round(math.hypot(*p), 6), p[0]))
    return placed_points(body, Pose(0, 0, pose.angle, pose.size), [corner])[0]


def _curved(piece: Piece) -> bool:
    return len(piece.body().outline) > 2


def _headings(piece: Piece, pose: Pose) -> list[float]:
    if not piece.track or not piece.rail:
        return [0, 90, 180, 270]
    along = piece.along_rail((pose.x, pose.y))
    (x0, y0), (x1, y1) = piece.rail_point(along - 0.01), piece.rail_point(along + 0.01)
    heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
    return [heading, heading + 180]
