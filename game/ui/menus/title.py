"""A menu in front of living light: the title, and the ending."""

from collections.abc import Callable, Sequence

import pygame

from game.puzzle.xml.reader import load
from game.resources import ASSETS
from game.rules.game import Game
from game.rules.time.clock import Ticker
from game.ui.menus.menu import Item, Menu
from game.view.camera import Camera
from game.view.room import RoomView, Style


class Title(Menu):
    width, across, title_size = 380, 0.22, 50

    def __init__(self, title: str, words: str, items: Sequence[Item], back: Callable[[], object]) -> None:
        super().__init__(title, items, back)
        self.words = words
        self._game, self._ticker, self._seconds = Game(load(ASSETS / "title.xml")), Ticker(), 0.0

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        room = self._game.puzzle
        # The room covers the window, and loses its empty left part or its top and bottom if it must.
        scale = max(size[0] / room.width, size[1] / room.height)
        self._view = RoomView(
            self._game, Camera(scale, size[0] - room.width * scale, (size[1] + room.height * scale) / 2), self.rect
        )
        # In a narrow window the menu reaches over the light, which dims to let it be read.
        ramp = pygame.Surface((4, 1), depth=32)
        for at, level in enumerate((70, 70, 110, 255)):
            ramp.set_at((at, 0), (level, level, level))
        self._shade = pygame.transform.smoothscale(ramp, (self.rects[0].right * 5 // 4, size[1]))

    def update(self, seconds: float) -> None:
        if not self.shared.settings.reduced_motion:
            self._seconds += seconds
            self._game.advance(self._ticker.ticks_in(seconds))

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        self._view.draw(surface, self._seconds, style=Style(0, patterns=False))
        surface.blit(self._shade, special_flags=pygame.BLEND_RGB_MULT)
