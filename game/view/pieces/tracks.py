"""The marks on the floor that show where any piece can go: along a rail, or with a motor, spring or hinge."""

import math
from typing import NamedTuple

import pygame

from game.discovery import nearest_for
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.drives import Drive, Hinge, Motor
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, Sprite, arrowhead, circle, polar, polyline
from game.view.theme import Theme

_STEPS = 32
_COIL_WIDTH = 0.16


class _DriveLook(NamedTuple):
    powered: bool = False  # if not, a straight track is drawn as a coil
    pivot_dash: tuple[float, ...] = (0.05, 0.14)


_DRIVE_LOOKS: dict[type, _DriveLook] = {Motor: _DriveLook(powered=True), Hinge: _DriveLook(pivot_dash=())}


def rail_sprite(rail: tuple[Point, ...], camera: Camera, clip: pygame.Rect, theme: Theme) -> Sprite:
    sketch = Sketch(1 / camera.scale)
    path = polyline(rail)
    sketch.stroke(path, theme.brass_dark, 0.46, 0.9)
    sketch.stroke(path, theme.hole, 0.33)
    for end in (rail[0], rail[-1]):
        sketch.fill(circle(0.075, end), theme.brass, 0.8)
    return sketch.in_room(camera, rail, 0.3, clip)


def drive_track_sprite(drive: Drive, start: Pose, camera: Camera, clip: pygame.Rect, theme: Theme) -> Sprite:
    look = nearest_for(type(drive), _DRIVE_LOOKS) or _DriveLook()
    color = theme.power if look.powered else theme.steel
    points = _track_points(drive, start)
    (x0, y0), (x1, y1) = points[-2:]
    heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
    track = points if drive.turn or look.powered else _coiled(points, heading)
    pivot = start.x + drive.pivot[0], start.y + drive.pivot[1]

    sketch = Sketch(1 / camera.scale)
    sketch.stroke(polyline(track), color, 0.06, 0.6)
    sketch.fill(arrowhead(polar(0.2, heading, points[-1]), heading, 0.35), color, 0.8)
    sketch.fill(circle(0.3, pivot), theme.steel_dark)
    sketch.stroke(circle(0.3, pivot), color, 0.09, dash=look.pivot_dash)
    return sketch.in_room(camera, [*points, pivot], 0.5, clip)


def _track_points(drive: Drive, start: Pose) -> list[Point]:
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
