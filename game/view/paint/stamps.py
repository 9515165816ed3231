"""One small picture in many places."""

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.paint.sketch import Sprite


class Stamps:
    """A patch for a collage. `sprite` lies about the origin, and `spots` has a row of x and y for each copy."""

    def __init__(self, sprite: Sprite, spots: Table) -> None:
        self._image = sprite.image
        self._corners = np.round(spots).astype(np.int64) + sprite.rect.topleft
        first = sprite.rect.move_to(topleft=self._corners.min(axis=0).tolist())
        last = sprite.rect.move_to(topleft=self._corners.max(axis=0).tolist())
        self.rect = first.union(last)

    def draw(self, surface: pygame.Surface) -> None:
        clip = surface.get_clip()
        corners = self._corners
        touches = (corners + self._image.size > clip.topleft) & (corners < clip.bottomright)
        surface.fblits([(self._image, corner) for corner in corners[touches.all(axis=1)].tolist()])
