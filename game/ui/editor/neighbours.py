"""The rooms that lie round the one under edit on the pack's map, dimmed."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import pygame

from game.geometry.points import Point
from game.puzzle.packs.pack import MapRoom, MapSpot, Pack
from game.rules.game import Game
from game.ui.pack_editor.building import game_in
from game.ui.viewing.stills import Picture
from game.view.camera import Camera
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme

_GAP_BETWEEN_ROOMS = 0.8
_DIMMING = (105, 105, 115)
_STYLE = Style(text_scale=0, patterns=False)


def rooms_round(home: MapRoom, pack: Pack) -> dict[MapSpot, MapRoom]:
    """By the step from this room to each."""
    steps = (((room.spot[0] - home.spot[0], room.spot[1] - home.spot[1]), room) for room in pack.rooms)
    return {step: room for step, room in steps if max(abs(step[0]), abs(step[1])) == 1}


class Neighbours:
    """Their pictures are made a step in each frame. Until one is ready, the last one is stretched in its place."""

    def __init__(self, rooms: Mapping[MapSpot, MapRoom], theme: Theme) -> None:
        self.rooms = rooms
        self.is_busy = False
        self._theme = theme
        self._games: dict[Path, Game | None] = {}
        self._pictures: dict[MapSpot, Picture] = {}
        self._pictured: object = None
        self._steps: Iterator[bool] = iter(())

    def work(self, size: Point, camera: Camera, area: pygame.Rect) -> None:
        """`size` is that of the room in the middle."""
        if self._pictured != (size, camera, area):
            self._pictured = size, camera, area.copy()
            self._steps = self._making(size, camera, area.copy())
        self.is_busy = next(self._steps, False)

    def draw(self, surface: pygame.Surface, camera: Camera, area: pygame.Rect) -> None:
        for picture in self._pictures.values():
            picture.draw(surface, camera, area)

    def _making(self, size: Point, camera: Camera, area: pygame.Rect) -> Iterator[bool]:
        pitch_x, pitch_y = ((side + _GAP_BETWEEN_ROOMS) * camera.scale for side in size)
        for (right, up), room in self.rooms.items():
            slot = camera.room_rect(*size).move(right * pitch_x, -up * pitch_y)
            seen = slot.clip(area)
            if not seen:
                self._pictures.pop((right, up), None)
                continue
            yield True
            game = self._game_in(room.path)
            if game is None:
                continue
            image = pygame.Surface(seen.size, depth=32)
            own = Camera.fitting(game.puzzle.width, game.puzzle.height, slot.move(-seen.left, -seen.top))
            view = RoomView(game, own, image.get_rect(), decor=room.chapter.decor, theme=self._theme)
            for _ in view.prepare(_STYLE):
                yield True
            view.draw(image, style=_STYLE)
            image.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)
            self._pictures[right, up] = Picture(image, seen, camera, self._theme.backdrop)

    def _game_in(self, path: Path) -> Game | None:
        if path not in self._games:
            self._games[path] = game_in(path)
        return self._games[path]
