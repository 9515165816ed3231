"""The editor's view of a room: it pans and zooms, with the pack's neighbouring rooms dimmed round it."""

import math
from collections.abc import Mapping

import pygame

from game.editing.upkeep.meanings import THE_ROOM
from game.geometry.points import Point
from game.puzzle.model.revision import Revision
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.pack import MapSpot
from game.rules.game import Game
from game.ui.viewing.projector import Projector
from game.ui.viewing.steering import Steering
from game.ui.viewing.stills import Picture
from game.view.camera import Camera
from game.view.memo import Memo
from game.view.nesting import Shot
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme

_REST_AFTER_SECONDS = 0.12
_GAP_BETWEEN_ROOMS = 0.8
_WIDEST = 0.25  # of the room's size at home
_DIMMING = (105, 105, 115)


class Viewport:
    _steering: Steering  # from `show` on
    _projector: Projector

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.area = pygame.Rect(0, 0, 1, 1)
        self.room = THE_ROOM
        self.decor = DEFAULT_DECOR
        self.neighbours: Mapping[MapSpot, Game] = {}  # by the step from this room to each
        self._dimmed_neighbours = Memo(self._draw_neighbours)
        self._rested_camera = Camera(1, 0, 0)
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
        return self.is_moving or self._projector.busy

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
        if not self.is_moving:
            self._rested_camera = self.camera
        if self.room == THE_ROOM:
            size = self._steering.game.puzzle.size_of(THE_ROOM)
            for picture in self._dimmed_neighbours(self.neighbours, size, self._rested_camera, self.area.copy()):
                picture.draw(surface, self.camera, self.area)

    def _draw_neighbours(
        self, neighbours: Mapping[MapSpot, Game], size: Point, camera: Camera, area: pygame.Rect
    ) -> list[Picture]:
        pictures = []
        pitch_x, pitch_y = ((side + _GAP_BETWEEN_ROOMS) * camera.scale for side in size)
        for (right, up), game in neighbours.items():
            slot = camera.room_rect(*size).move(right * pitch_x, -up * pitch_y)
            if seen := slot.clip(area):
                image = pygame.Surface(seen.size, depth=32)
                own = Camera.fitting(game.puzzle.width, game.puzzle.height, slot.move(-seen.left, -seen.top))
                view = RoomView(game, own, image.get_rect(), decor=self.decor, theme=self.theme)
                view.draw(image, style=Style(text_scale=0, patterns=False))
                image.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)
                pictures.append(Picture(image, seen, camera, self.theme.backdrop))
        return pictures
