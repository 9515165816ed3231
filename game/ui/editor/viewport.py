"""The editor's view of a room: it pans and zooms, with the pack's neighbouring rooms dimmed round it."""

import math

import pygame

from game.editing.upkeep.meanings import THE_ROOM
from game.geometry.points import Point
from game.puzzle.model.revision import Revision
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.rules.game import Game
from game.ui.editor.neighbours import Neighbours
from game.ui.viewing.projector import Projector
from game.ui.viewing.steering import Steering
from game.view.camera import Camera
from game.view.nesting import Shot
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme

_REST_AFTER_SECONDS = 0.12
_WIDEST = 0.25  # of the room's size at home


class Viewport:
    _steering: Steering  # from `show` on
    _projector: Projector

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.area = pygame.Rect(0, 0, 1, 1)
        self.room = THE_ROOM
        self.decor = DEFAULT_DECOR
        self.neighbours = Neighbours({}, theme)
        self._still_for = math.inf

    @property
    def camera(self) -> Camera:
        return self._steering.shot.camera

    @property
    def view(self) -> RoomView:
        return self._projector.view

    @property
    def is_moving(self) -> bool:
        return self._still_for < _REST_AFTER_SECONDS

    @property
    def busy(self) -> bool:
        return self.is_moving or self._projector.busy or (self.room == THE_ROOM and self.neighbours.is_busy)

    def show(self, game: Game, keeps_camera: bool) -> None:
        home = Shot(self.room, Camera.fitting(*game.puzzle.size_of(self.room), self.area.scale_by(0.9)))
        shot = Shot(self.room, self.camera) if keeps_camera else home
        self._steering = Steering(game, self.area, home, _WIDEST)
        self._steering.go_to(shot)
        self._projector = Projector(self._steering, self.decor, self.theme)
        self._still_for = math.inf

    def revise(self, revision: Revision) -> None:
        self._projector.revise(revision)

    def shows_room_at(self, spot: Point) -> bool:
        return self.area.collidepoint(spot) and self._steering.shot.holds(spot, self._steering.game)

    def pan(self, right: float, down: float) -> None:
        self._steering.pan(right, down)
        self._still_for = 0.0

    def zoom(self, notches: float, spot: Point) -> None:
        self._steering.zoom(notches, spot)
        self._still_for = 0.0

    def update(self, seconds: float) -> None:
        self._still_for += seconds

    def draw(self, surface: pygame.Surface, seconds: float, style: Style) -> None:
        self._projector.draw(surface, seconds, 0.0, style._replace(alight=float(self._steering.game.solved)))
        if self.room == THE_ROOM:
            if not self.is_moving:
                self.neighbours.work(self._steering.game.puzzle.size_of(THE_ROOM), self.camera, self.area)
            self.neighbours.draw(surface, self.camera, self.area)
