"""The brass mount under a piece, which says how it can be handled."""

import math
from functools import lru_cache

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.notches import Notches
from game.puzzle.model.piece import Allow, Piece
from game.view.paint.sketch import Sketch, arc, arrowhead, circle, polar, polygon, polyline
from game.view.pieces.parts.metalwork import Metalwork, brass
from game.view.pieces.parts.sockets import paint_plug
from game.view.theme import Theme, mix

MOUNT_REACH = 1.05
_FOOT = 0.38
_TURNTABLE = 0.54
_TURNING_ARROWS = 0.7
_NOTCHED_RING = 0.64
_LEAST_NOTCH_SPACING = 10  # degrees


def mount_sketch(piece: Piece, pose: Pose, pixel: float, theme: Theme) -> Sketch:
    """It stays as it is while the piece turns on it, so its picture is found in the cache."""
    can_move = bool(piece.allow & Allow.MOVE)
    notches = piece.angle_notches
    return _mount(
        is_plugged=can_move and bool(piece.sockets),
        turns=bool(piece.allow & Allow.ROTATE),
        notches=notches if notches and notches.spacing >= _LEAST_NOTCH_SPACING else None,
        headings=_sliding_headings(piece, pose) if can_move and not piece.sockets else (),
        pixel=pixel,
        theme=theme,
    )


def resize_corner(piece: Piece, pose: Pose) -> Point:
    """The point that resizing pulls on, relative to the piece's position."""
    body = piece.body()
    corner = (0.5, 0.0) if body.stretches else max(body.outline, key=_furthest_then_rightmost)
    return placed_points(body, Pose(0, 0, pose.angle, pose.size), [corner])[0]


def paint_resizing_chevrons(sketch: Sketch, piece: Piece, pose: Pose, theme: Theme) -> None:
    x, y = resize_corner(piece, pose)
    headings = [math.degrees(math.atan2(y, x))]
    is_straight_line = piece.thin and len(piece.body().outline) == 2
    if is_straight_line:
        headings.append(headings[0] + 180)
    chevrons = ""
    for heading in headings:
        for beyond in (0.33, 0.47):
            tip = polar(math.hypot(x, y) + beyond, heading)
            chevrons += polyline([polar(0.17, heading + 130, tip), tip, polar(0.17, heading - 130, tip)])
    sketch.stroke(chevrons, theme.hole, 0.1, 0.7)
    sketch.stroke(chevrons, theme.brass, 0.05)


def _furthest_then_rightmost(point: Point) -> tuple[float, float]:
    return round(math.hypot(*point), 6), point[0]


def _sliding_headings(piece: Piece, pose: Pose) -> tuple[int, ...]:
    if not piece.rail:
        return 0, 90, 180, 270
    along = piece.along_rail((pose.x, pose.y))
    x0, y0 = piece.rail_point(along - 0.01)
    x1, y1 = piece.rail_point(along + 0.01)
    heading = round(math.degrees(math.atan2(y1 - y0, x1 - x0)))
    return heading, heading + 180


@lru_cache(maxsize=64)
def _mount(
    is_plugged: bool, turns: bool, notches: Notches | None, headings: tuple[int, ...], pixel: float, theme: Theme
) -> Sketch:
    sketch = Sketch(pixel)
    work = Metalwork(sketch, theme, brass(theme))
    for heading in headings:
        _paint_compass_point(sketch, 1.02 if turns else 0.76, heading, theme)
    if notches:
        _paint_notched_ring(work, notches)
    elif turns:
        _paint_turning_arrows(sketch, theme)
    if is_plugged:
        paint_plug(sketch, theme)
    else:
        _paint_foot(sketch, work, turns and not notches, theme)
    return sketch


def _paint_foot(sketch: Sketch, work: Metalwork, is_graduated: bool, theme: Theme) -> None:
    """Its middle is dark, so that a mirror stands out on it even under a beam."""
    radius = _TURNTABLE if is_graduated else _FOOT
    rim = 0.15 if is_graduated else 0.08
    work.shadow(circle(radius))
    work.plate(circle(radius), radius)
    work.well(circle(radius - rim), mix(theme.brass_dark, theme.hole, 0.72))
    if is_graduated:
        work.scale(radius, 0.11, 36)


def _paint_notched_ring(work: Metalwork, angles: Notches) -> None:
    """It has a tooth at each angle that the piece can take."""
    teeth = "".join(polyline([polar(_NOTCHED_RING, angle), polar(_NOTCHED_RING + 0.1, angle)]) for angle in angles)
    work.band(circle(_NOTCHED_RING) + teeth, 0.055, 1.5 * _NOTCHED_RING)


def _paint_turning_arrows(sketch: Sketch, theme: Theme) -> None:
    for start in (105, 285):
        shaft = arc(_TURNING_ARROWS, start, 48)
        head = arrowhead(polar(_TURNING_ARROWS, start + 62), start + 145, 0.2)
        sketch.stroke(shaft + head, theme.hole, 0.09, 0.6)
        sketch.stroke(shaft, theme.brass, 0.045)
        sketch.fill(head, theme.brass)


def _paint_compass_point(sketch: Sketch, reach: float, heading: float, theme: Theme) -> None:
    """An arrowhead with a ridge, one side of which is in the light."""
    tip = (reach, 0)
    notch = (reach - 0.19, 0)
    left = (reach - 0.26, 0.14)
    right = (reach - 0.26, -0.14)
    whole = polygon([tip, left, notch, right])
    with sketch.moved(turn=heading):
        sketch.stroke(whole, theme.hole, 0.06, 0.8)
        sketch.fill(whole, mix(theme.brass, theme.brass_dark, 0.3))
        sketch.fill(polygon([tip, left, notch]), theme.brass_bright)
