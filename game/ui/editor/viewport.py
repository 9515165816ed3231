"""The editor's view of a room: it pans and zooms, with the pack's neighbouring rooms dimmed round it."""

from collections.abc import Mapping

import pygame

from game.geometry.points import Point
from game.puzzle.packs.pack import MapSpot
from game.rules.game import Game
from game.view.camera import Camera
from game.view.passes.backdrop import Keeper
from game.view.room import RoomView, Style
from game.view.theme import HUE, ink

_SHARPEN_AFTER = 0.12
_GAP = 0.8


class Viewport:
    """While the camera moves, the last picture is stretched. It is drawn sharp again when the camera rests."""

    view: RoomView

    def __init__(self) -> None:
        self.area, self.camera, self.room, self.hue = pygame.Rect(0, 0, 1, 1), Camera(1, 0, 0), "", HUE
        self.neighbours: Mapping[MapSpot, Game] = {}
        self._kept, self._still_for = Keeper(), 0.0
        self._picture: pygame.Surface | None = None

    def fit(self, size: Point) -> None:
        self.camera = Camera.fitting(*size, self.area.inflate(-self.area.width * 0.1, -self.area.height * 0.1))

    def show(self, game: Game) -> None:
        self.view, self._picture = RoomView(game, self.camera, self.area, self.room, self.hue, self._kept), None

    def pan(self, dx: float, dy: float) -> None:
        self._aim(self.camera._replace(left=self.camera.left + dx, bottom=self.camera.bottom + dy))

    def zoom(self, notches: float, spot: Point) -> None:
        fitting = Camera.fitting(*self.view.game.puzzle.size_of(self.room), self.area).scale
        scale = min(max(self.camera.scale * 1.2 ** max(min(notches, 9), -9), fitting / 4), max(240, fitting * 2))
        x, y = self.camera.to_world(*spot)
        self._aim(Camera(scale, round(spot[0] - x * scale), round(spot[1] + y * scale)))

    @property
    def blurred(self) -> bool:
        return self.camera != self.view.camera

    def update(self, seconds: float) -> None:
        self._still_for += seconds
        if self.blurred and self._still_for > _SHARPEN_AFTER:
            self.show(self.view.game)

    def draw(self, surface: pygame.Surface, seconds: float, style: Style) -> None:
        if self._picture and self.blurred:
            self._draw_stretched(surface, self._picture)
            return
        self.view.draw(surface, seconds, style=style)
        if not self.room:
            size = self.view.game.puzzle.size_of("")
            surface.blits(
                self._kept("neighbours", _dimmed, self.neighbours, size, self.camera, self.area.copy(), self.hue)
            )

    def _aim(self, camera: Camera) -> None:
        if not self._picture:
            picture = pygame.Surface(self.area.bottomright, depth=32)
            self.draw(picture, 0, Style(0))
            self._picture = picture
        self.camera, self._still_for = camera, 0.0

    def _draw_stretched(self, surface: pygame.Surface, picture: pygame.Surface) -> None:
        old, new, area = self.view.camera, self.camera, self.area
        corners = [old.to_screen(*new.to_world(*corner)) for corner in (area.topleft, area.bottomright)]
        seen = pygame.Rect(corners[0], pygame.Vector2(corners[1]) - corners[0]).clip(area)
        surface.fill(ink.backdrop, area)
        if seen:
            surface.blit(
                pygame.transform.scale_by(picture.subsurface(seen), new.scale / old.scale),
                new.to_screen(*old.to_world(*seen.topleft)),
            )


def _dimmed(
    neighbours: Mapping[MapSpot, Game], size: Point, camera: Camera, area: pygame.Rect, hue: float
) -> list[tuple[pygame.Surface, pygame.Rect]]:
    pictures, home = [], camera.room_rect(*size)
    for (right, up), game in neighbours.items():
        slot = home.move(right * (size[0] + _GAP) * camera.scale, -up * (size[1] + _GAP) * camera.scale)
        if seen := slot.clip(area):
            image = pygame.Surface(seen.size, depth=32)
            own = Camera.fitting(game.puzzle.width, game.puzzle.height, slot.move(-seen.left, -seen.top))
            RoomView(game, own, image.get_rect(), hue=hue).draw(image, style=Style(0, patterns=False))
            image.fill((105, 105, 115), special_flags=pygame.BLEND_RGB_MULT)
            pictures.append((image, seen))
    return pictures
