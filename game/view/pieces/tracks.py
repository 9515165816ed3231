"""The marks on the floor that show where any piece can go: along a rail, or with a motor, spring or hinge."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
import shapely

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.drives import Drive, Hinge, Motor
from game.puzzle.model.piece import Piece
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, Sprite, arrowhead, circle, polar, polygon, polyline
from game.view.pieces.shapes import local_outline, outline_path
from game.view.theme import Theme

_STEPS = 32
_COIL_WIDTH = 0.16
_TOOTH_PITCH = 0.24
_FEWEST_TEETH = 3  # on a shorter track, teeth and stops would be one blot
_MOST_TEETH = 400
_TOOTH_LENGTH = 0.19
_DEGREES_A_STEP = 12  # of a sweep


def rail_sprite(rail: tuple[Point, ...], camera: Camera, clip: pygame.Rect, theme: Theme) -> Sprite:
    sketch = Sketch(1 / camera.scale)
    path = polyline(rail)
    sketch.stroke(path, theme.brass_dark, 0.46, 0.9)
    sketch.stroke(path, theme.hole, 0.33)
    for end in (rail[0], rail[-1]):
        sketch.fill(circle(0.075, end), theme.brass, 0.8)
    return sketch.in_room(camera, rail, 0.3, clip)


def drive_track_sprite(piece: Piece, camera: Camera, clip: pygame.Rect, theme: Theme) -> Sprite:
    drive = piece.drive
    assert drive
    sketch = Sketch(1 / camera.scale)
    track = track_points(drive, piece.start)
    pivot = piece.x + drive.pivot[0], piece.y + drive.pivot[1]
    covered = [*track, pivot]
    if isinstance(drive, Motor):
        covered += _paint_sweep(sketch, piece, drive, theme)
        _paint_rack(sketch, track, drive, theme)
    else:
        _paint_spring(sketch, track, drive, theme)
    sketch.fill(circle(0.3, pivot), theme.steel_dark)
    sketch.stroke(circle(0.3, pivot), theme.steel, 0.09, dash=() if isinstance(drive, Hinge) else (0.05, 0.14))
    return sketch.in_room(camera, covered, 0.6, clip)


def _paint_spring(sketch: Sketch, track: list[Point], drive: Drive, theme: Theme) -> None:
    heading = _heading(*track[-2:])
    sketch.stroke(polyline(track if drive.turn else _coiled(track, heading)), theme.steel, 0.06, 0.6)
    sketch.fill(arrowhead(polar(0.2, heading, track[-1]), heading, 0.35), theme.steel, 0.8)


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


def _paint_rack(sketch: Sketch, track: list[Point], motor: Motor, theme: Theme) -> None:
    """A toothed bar of steel. It has a stop at each end, or an arrow if it goes round for ever."""
    line = shapely.LineString(track)
    count = min(round(line.length / _TOOTH_PITCH), _MOST_TEETH)
    if count < _FEWEST_TEETH:
        return
    along = (line.interpolate(at / count, normalized=True) for at in range(count + 1))
    spots = [(point.x, point.y) for point in along]
    teeth = "".join(_bar_across(spot, _heading(spot, after), _TOOTH_LENGTH) for spot, after in pairwise(spots))
    sketch.stroke(teeth, theme.steel, 0.09, 0.75)
    sketch.stroke(polyline(track), theme.steel, 0.24, 0.75)
    sketch.stroke(polyline(track), theme.steel_dark, 0.15)
    last_heading = _heading(*track[-2:])
    if motor.spins:
        sketch.fill(arrowhead(polar(0.3, last_heading, track[-1]), last_heading, 0.55), theme.silver, 0.8)
    else:
        stops = _bar_across(track[0], _heading(*track[:2]), 0.3) + _bar_across(track[-1], last_heading, 0.3)
        sketch.stroke(stops, theme.steel, 0.16)


def _bar_across(spot: Point, heading: float, reach: float) -> str:
    return polyline([polar(reach, heading + 90, spot), polar(reach, heading - 90, spot)])


def _heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def track_points(drive: Drive, start: Pose) -> list[Point]:
    """The way of the piece's centre; or, if it turns on the spot, that of a point beside it."""
    poses = [drive.carry(start, start, step / _STEPS) for step in range(_STEPS + 1)]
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
