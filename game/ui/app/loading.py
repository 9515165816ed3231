"""The screen that keeps the window alive while the kernels load, or on the first start compile."""

import sys
from collections.abc import Callable

import pygame

from game.ui.app.background import in_background
from game.ui.app.screen import Screen
from game.view.paint.text import label, put
from game.view.theme import LIGHT, ink

_EXPLAIN_AFTER = 1.5


class Loading(Screen):
    """Runs `prepare` in the background, then the function that it returns in the foreground."""

    def __init__(self, prepare: Callable[[], Callable[[], None]]) -> None:
        super().__init__()
        self._seconds = 0.0
        # The compiler is busy Python. Every blit would wait a whole default interval to get the lock back.
        sys.setswitchinterval(0.0005)
        self._done = in_background(prepare)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._done.done():
            self._done.result()()

    def draw(self, surface: pygame.Surface) -> None:
        unit, (x, y) = self.unit, self.rect.center
        surface.fill(ink.backdrop)
        name = put(surface, label("BEAMWRIGHT", 54 * unit, ink.text, True), midbottom=(x, y))
        for color in range(7):
            ripple = abs((self._seconds * 0.9 - color / 9) % 1 - 0.5) * 2
            bar = pygame.Rect(name.left + name.width * color / 7, y + 8 * unit, name.width / 7 - 4 * unit, 4 * unit)
            surface.fill(pygame.Color(ink.panel).lerp(LIGHT[1 << color], 0.2 + 0.8 * ripple**2), bar)
        if self._seconds > _EXPLAIN_AFTER:
            note = label("Warming up the lasers. Only the first start takes this long.", 16 * unit, ink.muted)
            put(surface, note, midtop=(x, y + 36 * unit))
