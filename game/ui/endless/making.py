"""The screen that is shown while a room is made."""

from collections.abc import Callable

import pygame

from game.optics import colors
from game.ui.endless.room_maker import RoomMaker
from game.ui.menus.menu import Item, Menu

_HALFWAY_SECONDS = 1.5


class Making(Menu):
    """Nobody can tell which candidate will pass, so its bar goes by the time, and slows as it fills."""

    def __init__(self, caption: str, maker: RoomMaker, done: Callable[[], object], back: Callable[[], object]) -> None:
        super().__init__("Making a room", [Item("Cancel", self._cancel)], self._cancel)
        self.words = caption
        self._maker = maker
        self._done = done
        self._leave = back
        self._seconds = 0.0

    @property
    def progress(self) -> float:
        return self._seconds / (self._seconds + _HALFWAY_SECONDS)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if not self._maker.is_busy:
            self._done()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        theme = self.context.theme
        button = self.rows[0].rect
        bar = button.move_to(height=5 * self.unit, top=button.top - 20 * self.unit)
        surface.fill(theme.line, bar)
        filled = bar.move_to(width=bar.width * self.progress)
        pitch = bar.width / colors.COUNT
        for color in range(colors.COUNT):
            band = bar.move_to(left=bar.left + color * pitch, width=pitch + 1)
            surface.fill(theme.light(1 << color), band.clip(filled))

    def _cancel(self) -> None:
        self._maker.cancel()
        self._leave()
