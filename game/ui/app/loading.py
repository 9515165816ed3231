"""The screen that keeps the window alive while the kernels load, or on the first start compile."""

import sys
from collections.abc import Callable

import pygame

from game.optics import colors
from game.ui.app.background import in_background
from game.ui.app.screen import Screen
from game.view.lettering.logo import logo
from game.view.paint.text import label, put

_EXPLAIN_AFTER = 1.5


class Loading(Screen):
    """Runs `prepare` in the background, then the function that it returns in the foreground."""

    def __init__(self, prepare: Callable[[], Callable[[], None]]) -> None:
        super().__init__()
        self._seconds = 0.0
        # The compiler is busy Python. Every blit would wait a whole default interval to get the lock back.
        sys.setswitchinterval(0.0005)
        self._prepared = in_background(prepare)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._prepared.done():
            begin = self._prepared.result()
            begin()

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        x, y = self.rect.move(0, 70 * self.unit).center
        surface.fill(theme.backdrop)
        name = put(surface, logo(round(440 * self.unit), theme), midbottom=(x, y))
        self._draw_rippling_spectrum(surface, under=name)
        if self._seconds > _EXPLAIN_AFTER:
            note = label("Warming up the lasers. Only the first start takes this long.", 16 * self.unit, theme.muted)
            put(surface, note, midtop=(x, y + 36 * self.unit))

    def _draw_rippling_spectrum(self, surface: pygame.Surface, under: pygame.Rect) -> None:
        theme = self.context.theme
        unit = self.unit
        pitch = under.width / colors.COUNT
        for color in range(colors.COUNT):
            phase = (self._seconds * 0.9 - color / 9) % 1
            brightness = 0.2 + 0.8 * (2 * phase - 1) ** 2
            bar = pygame.Rect(under.left + pitch * color, under.bottom + 8 * unit, pitch - 4 * unit, 4 * unit)
            surface.fill(pygame.Color(theme.panel).lerp(theme.light(1 << color), brightness), bar)
