"""The editor's view of a room: it pans and zooms, with the pack's neighbouring rooms dimmed round it."""

from collections.abc import Mapping

import pygame

from game.editing.meanings import THE_ROOM
from game.geometry.points import Point
from game.puzzle.packs.pack import MapSpot
from game.rules.game import Game
from game.view.camera import Camera
from game.view.memo import Memo
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import HUE, Theme

_SHARPEN_AFTER_SECONDS = 0.12
_GAP_BETWEEN_ROOMS = 0.8
_ZOOM_A_NOTCH = 1.2
_MOST_NOTCHES = 9
_CLOSEST_SCALE = 240
_DIMMING = (105, 105, 115)


class Viewport:
    """While the camera moves, the last picture is stretched. It is drawn sharp again when the camera rests."""

    view: RoomView

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.area = pygame.Rect(0, 0, 1, 1)
        self.camera = Camera(1, 0, 0)
        self.room = THE_ROOM
        self.hue = HUE
        self.neighbours: Mapping[MapSpot, Game] = {}  # by the step from this room to each
        self._dimmed_neighbours = Memo(self._draw_neighbours)
        self._still_for = 0.0
        self._last_picture: pygame.Surface | None = None

    @property
    def blurred(self) -> bool:
        return self.camera != self.view.camera

    def fit(self, size: Point) -> None:
        self.camera = Camera.fitting(*size, self.area.inflate(-self.area.width * 0.1, -self.area.height * 0.1))

    def show(self, game: Game) -> None:
        self.view = RoomView(game, self.camera, self.area, self.room, hue=self.hue, theme=self.theme)
        self._last_picture = None

    def pan(self, dx: float, dy: float) -> None:
        self._aim(self.camera._replace(left=self.camera.left + dx, bottom=self.camera.bottom + dy))

    def zoom(self, notches: float, spot: Point) -> None:
        fitting = Camera.fitting(*self.view.game.puzzle.size_of(self.room), self.area).scale
        wanted = self.camera.scale * _ZOOM_A_NOTCH ** pygame.math.clamp(notches, -_MOST_NOTCHES, _MOST_NOTCHES)
        scale = pygame.math.clamp(wanted, fitting / 4, max(_CLOSEST_SCALE, fitting * 2))
        x, y = self.camera.to_world(*spot)
        self._aim(Camera(scale, round(spot[0] - x * scale), round(spot[1] + y * scale)))

    def update(self, seconds: float) -> None:
        self._still_for += seconds
        if self.blurred and self._still_for > _SHARPEN_AFTER_SECONDS:
            self.show(self.view.game)

    def draw(self, surface: pygame.Surface, seconds: float, style: Style) -> None:
        if self._last_picture and self.blurred:
            self._draw_stretched(surface, self._last_picture)
            return
        self.view.draw(surface, seconds, style=style)
        if self.room == THE_ROOM:
            size = self.view.game.puzzle.size_of(THE_ROOM)
            surface.blits(self._dimmed_neighbours(self.neighbours, size, self.camera, self.area.copy()))

    def _aim(self, camera: Camera) -> None:
        if not self._last_picture:
            picture = pygame.Surface(self.area.bottomright, depth=32)
            self.draw(picture, 0, Style(text_scale=0))
            self._last_picture = picture
        self.camera = camera
        self._still_for = 0.0

    def _draw_stretched(self, surface: pygame.Surface, picture: pygame.Surface) -> None:
        old = self.view.camera
        new = self.camera
        top_left = old.to_screen(*new.to_world(*self.area.topleft))
        bottom_right = old.to_screen(*new.to_world(*self.area.bottomright))
        seen = pygame.Rect(top_left, pygame.Vector2(bottom_right) - top_left).clip(self.area)
        surface.fill(self.theme.backdrop, self.area)
        if seen:
            stretched = pygame.transform.scale_by(picture.subsurface(seen), new.scale / old.scale)
            surface.blit(stretched, new.to_screen(*old.to_world(*seen.topleft)))

    def _draw_neighbours(
        self, neighbours: Mapping[MapSpot, Game], size: Point, camera: Camera, area: pygame.Rect
    ) -> list[tuple[pygame.Surface, pygame.Rect]]:
        pictures = []
        pitch_x, pitch_y = ((side + _GAP_BETWEEN_ROOMS) * camera.scale for side in size)
        for (right, up), game in neighbours.items():
            slot = camera.room_rect(*size).move(right * pitch_x, -up * pitch_y)
            if seen := slot.clip(area):
                image = pygame.Surface(seen.size, depth=32)
                own = Camera.fitting(game.puzzle.width, game.puzzle.height, slot.move(-seen.left, -seen.top))
                view = RoomView(game, own, image.get_rect(), hue=self.hue, theme=self.theme)
                view.draw(image, style=Style(text_scale=0, patterns=False))
                image.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)
                pictures.append((image, seen))
        return pictures
