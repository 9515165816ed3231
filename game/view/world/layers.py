"""The map's pictures, laid over one another on the lawn."""

from itertools import product
from typing import NamedTuple

import pygame

from game.view.paint.collage import merged
from game.view.theme import Theme
from game.view.world import grounds


class MapLayer(NamedTuple):
    image: pygame.Surface
    corner: tuple[int, int]
    opacity: int

    @property
    def rect(self) -> pygame.Rect:
        return self.image.get_rect(topleft=self.corner)


class Viewpoint(NamedTuple):
    """If any of this changes, so does every pixel."""

    origin: tuple[int, int]  # where the map's own lies on the screen
    room_width: float
    screen_size: tuple[int, int]
    high_contrast: bool


class LayeredPicture:
    """Once the camera has stood still for a frame, the picture is kept, and repainted only where layers change."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._viewpoint: Viewpoint | None = None
        self._kept: pygame.Surface | None = None
        self._kept_layers: list[MapLayer] = []

    def draw(self, surface: pygame.Surface, viewpoint: Viewpoint, layers: list[MapLayer]) -> None:
        if viewpoint != self._viewpoint:
            self._viewpoint = viewpoint
            self._kept = None
            self._paint(surface, viewpoint, layers)
            return
        if self._kept is None:
            self._kept = pygame.Surface(surface.size, depth=32)
            self._paint(self._kept, viewpoint, layers)
        elif layers != self._kept_layers:
            changed = set(layers) ^ set(self._kept_layers)
            for rect in merged([layer.rect for layer in changed]):
                self._kept.set_clip(rect)
                self._paint(self._kept, viewpoint, layers)
        self._kept_layers = layers
        surface.blit(self._kept)

    def _paint(self, surface: pygame.Surface, viewpoint: Viewpoint, layers: list[MapLayer]) -> None:
        if viewpoint.high_contrast:
            surface.fill(self._theme.shadow)
        else:
            _lay_lawn(surface, viewpoint.origin)
        clip = surface.get_clip()
        for layer in layers:
            if layer.rect.colliderect(clip):
                layer.image.set_alpha(layer.opacity)
                surface.blit(layer.image, layer.corner)


def _lay_lawn(surface: pygame.Surface, origin: tuple[int, int]) -> None:
    lawn = grounds.lawn()
    lefts = range(origin[0] % lawn.width - lawn.width, surface.width, lawn.width)
    tops = range(origin[1] % lawn.height - lawn.height, surface.height, lawn.height)
    surface.fblits([(lawn, corner) for corner in product(lefts, tops)])
