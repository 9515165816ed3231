"""The marks on the floor that show where any piece can go: along a rail, or with a motor, spring or hinge."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
import shapely

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.drives import Drive, Motor
from game.puzzle.model.piece import Piece
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, Sprite, arrowhead, circle, polar, polygon, polyline
from game.view.pieces.parts.metalwork import Metalwork, brass, steel
from game.view.pieces.parts.shapes import local_outline, outline_path
from game.view.theme import Theme, mix

_STEPS = 32
_RAIL_GAUGE = 0.17
_GEAR_TEETH = 10
_COIL_WIDTH = 0.18
_TOOTH_PITCH = 0.24
_FEWEST_TEETH = 3  # on a shorter track, teeth and stops would be one blot
_MOST_TEETH = 400
_TOOTH_LENGTH = 0.19
_DEGREES_A_STEP = 12  # of a sweep


def rail_sprite(rail: tuple[Point, ...], camera: Camera, clip: pygame.Rect, theme: Theme) -> Sprite:
    """A slot in the floor, in dull brass that its piece outshines. It has a stop at each end, unless it loops."""
    sketch = Sketch(1 / camera.scale)
    work = Metalwork(sketch, theme, brass(theme))
    path = polyline(rail)
    # The slot is drawn over one broad bar.
    sketch.stroke(path, theme.hole, _RAIL_GAUGE + 0.1, 0.6)
    sketch.stroke(path, mix(theme.brass, theme.brass_dark, 0.55), _RAIL_GAUGE + 0.04)
    sketch.stroke(path, theme.hole, _RAIL_GAUGE - 0.05)
    ends = (rail[0], rail[-1]) if rail[0] != rail[-1] else ()
    for end in ends:
        work.plate(circle(0.13, end), 0.16, end)
        work.screws([end], 0.06)
    return sketch.in_room(camera, rail, 0.4, clip)


def drive_track_sprite(piece: Piece, camera: Camera, clip: pygame.Rect, theme: Theme) -> Sprite:
    drive = piece.drive
    assert drive
    sketch = Sketch(1 / camera.scale)
    track = track_points(drive, piece.start)
    pivot = piece.x + drive.pivot[0], piece.y + drive.pivot[1]
    covered = [*track, pivot]
    work = Metalwork(sketch, theme, steel(theme))
    if isinstance(drive, Motor):
        covered += _paint_sweep(sketch, piece, drive, theme)
        _paint_rack(sketch, work, track, drive, theme)
    else:
        _paint_spring(work, track, drive)
    with sketch.moved(pivot):
        _paint_hub(work, is_geared=isinstance(drive, Motor))
    return sketch.in_room(camera, covered, 0.7, clip)


def _paint_hub(work: Metalwork, is_geared: bool) -> None:
    """A motor's gear wheel, or the plain boss of a spring or a hinge."""
    shape = circle(0.32)
    if is_geared:
        reaches = (0.46, 0.46, 0.35, 0.35) * _GEAR_TEETH
        shape = polygon(polar(reach, 360 * at / len(reaches)) for at, reach in enumerate(reaches))
    work.shadow(circle(0.34))
    work.plate(shape, 0.55)
    work.well(circle(0.2), work.metal.dark)
    work.screws([(0, 0)], 0.11)


def _paint_spring(work: Metalwork, track: list[Point], drive: Drive) -> None:
    heading = _heading(*track[-2:])
    work.rod(polyline(track if drive.turn else _coiled(track, heading)), 0.07)
    head = arrowhead(polar(0.2, heading, track[-1]), heading, 0.38)
    work.plate(head, 0.5, track[-1])


def _paint_sweep(sketch: Sketch, piece: Piece, motor: Motor, theme: Theme) -> list[Point]:
    """The floor that the piece passes over, and its outline at both ends. Returns the points that it covers.

    A piece that the player can handle too has no one sweep.
    """
    if piece.allow:
        return []
    shape = _hull(local_outline(piece, piece.start))
    steps = min(max(math.ceil(abs(motor.turn) / _DEGREES_A_STEP), 1), _STEPS)
    poses = [motor.carry(piece.start, piece.start, step / steps) for step in range(steps + 1)]
    outlines = [pose.all_to_world(shape) for pose in poses]
    # Hulls all wind the same way, so in one path they fill as their union.
    swept = "".join(polygon(_hull([*before, *after])) for before, after in pairwise(outlines))
    sketch.fill(swept, theme.power, 0.075)
    if not motor.spins:
        for pose in (poses[0], poses[-1]):
            with sketch.moved((pose.x, pose.y), pose.angle):
                sketch.stroke(outline_path(piece, pose), theme.power, 0.04, 0.3)
    return [point for outline in outlines for point in outline]


def _hull(points: Sequence[Point]) -> list[Point]:
    corners = shapely.get_coordinates(shapely.convex_hull(shapely.linestrings(points)))
    return [(x, y) for x, y in corners.tolist()]


def _paint_rack(sketch: Sketch, work: Metalwork, track: list[Point], motor: Motor, theme: Theme) -> None:
    """A toothed bar of steel. It has a stop at each end, or an arrow if it goes round for ever."""
    teeth = _bars_across(track, _TOOTH_PITCH, _TOOTH_LENGTH)
    if len(teeth) < _FEWEST_TEETH:
        return
    sketch.stroke("".join(teeth), theme.hole, 0.15)
    sketch.stroke("".join(teeth), theme.steel, 0.09)
    work.rod(polyline(track), 0.18)
    last_heading = _heading(*track[-2:])
    if motor.spins:
        work.plate(arrowhead(polar(0.3, last_heading, track[-1]), last_heading, 0.55), 0.9, track[-1])
    else:
        work.rod(_bar_across(track[0], _heading(*track[:2]), 0.3) + _bar_across(track[-1], last_heading, 0.3), 0.16)


def _bars_across(track: Sequence[Point], pitch: float, reach: float) -> list[str]:
    """Evenly spread along it."""
    line = shapely.LineString(track)
    count = min(round(line.length / pitch), _MOST_TEETH)
    along = shapely.line_interpolate_point(line, np.linspace(0, 1, count + 1), normalized=True)
    legs = pairwise(shapely.get_coordinates(along).tolist())
    return [
        _bar_across(((x0 + x1) / 2, (y0 + y1) / 2), _heading((x0, y0), (x1, y1)), reach) for (x0, y0), (x1, y1) in legs
    ]


def _bar_across(spot: Point, heading: float, reach: float) -> str:
    return polyline([polar(reach, heading + 90, spot), polar(reach, heading - 90, spot)])


def _heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def track_points(drive: Drive, start: Pose, steps: int = _STEPS) -> list[Point]:
    """The way of the piece's centre; or, if it turns on the spot, that of a point beside it."""
    poses = [drive.carry(start, start, step / steps) for step in range(steps + 1)]
    if drive.slides:
        return [(pose.x, pose.y) for pose in poses]
    return [pose.to_world(0, 0.9) for pose in poses]


def _coiled(points: list[Point], heading: float) -> list[Point]:
    """A zigzag along a straight track, with room left for the arrow at its end."""
    coil = list(points)
    for at in range(1, len(points) - 3):
        aside = -_COIL_WIDTH if at % 2 else _COIL_WIDTH
        coil[at] = polar(aside, heading + 90, points[at])
    return coil
