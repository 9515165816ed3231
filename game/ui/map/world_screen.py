"""What the screens that show the building share."""

import math
from collections.abc import Iterator

import pygame

from game.ui.app.animation import Animation, Animator
from game.ui.app.screen import Screen
from game.view.world.view import WorldView


class WorldScreen(Screen):
    def __init__(self, view: WorldView) -> None:
        super().__init__()
        self.view = view
        self._gliding = Animator()
        self._lighting = Animator()

    @property
    def lively(self) -> bool:
        return self._gliding.busy or self._lighting.busy or self.view.is_busy

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self._gliding.stop()
        self.view.is_zooming = False
        self.view.unit = self.unit
        self.view.high_contrast = self.context.settings.high_contrast

    def update(self, seconds: float) -> None:
        self._gliding.update(seconds)
        self._lighting.update(seconds)

    def prepare(self) -> Iterator[None]:
        unseen = pygame.Surface(self.rect.size, depth=32)
        self.view.draw(unseen, 0)
        while self.view.is_busy:
            yield
            self.view.draw(unseen, 0)

    def draw(self, surface: pygame.Surface) -> None:
        self.view.draw(surface, 0 if self.context.settings.reduced_motion else self._lighting.seconds)

    def _in_pixels(self, width: float) -> int:
        """Rooms grow with the text, but more slowly."""
        return round(width * self.unit / math.sqrt(self.context.settings.text_scale))

    def _glide(self, centre: pygame.Vector2, width: float, seconds: float) -> Animation:
        view = self.view
        start = view.centre.copy()
        start_width = view.width
        for share in self._gliding.over(0 if self.context.settings.reduced_motion else seconds):
            view.width = start_width * (1 - share) + width * share
            # So every place on the map travels in a straight line.
            view.centre = start.lerp(centre, min(share * width / view.width, 1))
            view.is_zooming = share < 1 and width != start_width
            yield
