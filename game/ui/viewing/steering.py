"""Where the camera is, where it is going, and how far it may go."""

import math
from dataclasses import dataclass

import pygame

from game.geometry.points import Point
from game.rules.game import Game
from game.view.camera import Camera
from game.view.nesting import Shot

_ZOOM_A_NOTCH = 1.2
_MOST_NOTCHES = 9
_CLOSEST_SCALE = 240


def notches_for(growth: float) -> float:
    """Of the wheel, to zoom by this factor."""
    return math.log(growth, _ZOOM_A_NOTCH)


@dataclass
class _Glide:
    start: Camera
    seconds: float
    seconds_gone: float = 0.0


class Steering:
    """`home` shows the whole of the outermost room. The camera may be on any room inside that, and goes along with it.

    The view can shrink to the share `widest` of its size at home. At that size in play, it is at home.
    """

    def __init__(self, game: Game, area: pygame.Rect, home: Shot, widest: float = 1.0) -> None:
        self.game = game
        self.area = area
        self.home = home
        self.goal = home
        self._widest = widest
        self._glide: _Glide | None = None

    @property
    def shot(self) -> Shot:
        """As it is now, on the goal's room."""
        camera = self.goal.camera
        if glide := self._glide:
            camera = glide.start.toward(camera, math.sin(glide.seconds_gone / glide.seconds * math.pi / 2))
        return Shot(self.goal.room, camera.on_whole_pixels())

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    @property
    def is_home(self) -> bool:
        return self.goal == self.home

    def go_to(self, goal: Shot, seconds: float = 0.0) -> None:
        self._glide = _Glide(self.shot.camera_on(goal.room, self.game), seconds) if seconds else None
        self.goal = goal

    def arrive(self) -> None:
        self._glide = None

    def hold_on_to(self, room: str) -> None:
        """From now on the camera is on this room. The picture stays as it is."""
        if self._glide:
            self._glide.start = Shot(self.goal.room, self._glide.start).camera_on(room, self.game)
        self.goal = self.goal.on(room, self.game)

    def pan(self, right: float, down: float, seconds: float = 0.0) -> None:
        self._steer(self.goal.camera.panned(right, down), seconds)

    def zoom(self, notches: float, spot: Point, seconds: float = 0.0) -> None:
        camera = self.goal.camera
        wanted = camera.scale * _ZOOM_A_NOTCH ** pygame.math.clamp(notches, -_MOST_NOTCHES, _MOST_NOTCHES)
        fitting = Camera.fitting(*self.game.puzzle.size_of(self.goal.room), self.area).scale
        closest = max(_CLOSEST_SCALE, fitting * 2, camera.scale)
        self._steer(camera.zoomed(pygame.math.clamp(wanted, self._least_scale(), closest), spot), seconds)

    def update(self, seconds: float) -> None:
        if self._glide:
            self._glide.seconds_gone += seconds
            if self._glide.seconds_gone >= self._glide.seconds:
                self._glide = None

    def _least_scale(self) -> float:
        return self.home.camera_on(self.goal.room, self.game).scale * self._widest

    def _steer(self, camera: Camera, seconds: float) -> None:
        is_widest = camera.scale <= self._least_scale() * 1.001
        goal = self.home if is_widest and self._widest == 1 else self._kept_in_sight(Shot(self.goal.room, camera))
        if goal != self.goal:
            self.go_to(goal, seconds)

    def _kept_in_sight(self, shot: Shot) -> Shot:
        """The outermost room always reaches the middle of the area, or as near it as the view is wide."""
        outermost = shot.camera_on(self.home.room, self.game)
        width, height = self.game.puzzle.size_of(self.home.room)
        left, top = outermost.to_screen(0, height)
        right, bottom = outermost.to_screen(width, 0)
        middle = self.area.scale_by(1 - self._widest)
        rightward = max(middle.left - right, 0) - max(left - middle.right, 0)
        downward = max(middle.top - bottom, 0) - max(top - middle.bottom, 0)
        return Shot(shot.room, shot.camera.panned(rightward, downward))
