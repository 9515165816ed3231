"""The floor under glass and ice, bent by them."""

from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.building.kernels.distances import Plot, measure_outline
from game.view.building.kernels.refraction import Optic, refract
from game.view.frame import Frame
from game.view.paint.collage import Collage, Contribution, Layer, Slot
from game.view.paint.sketch import Sketch
from game.view.pieces.glass import ClearPainter, Pane

_BEVEL = 0.3  # units
_MOST_BEND = 0.8


class _Refraction(NamedTuple):
    """A patch that is made from the ground, and so is drawn straight into the collage's pixels."""

    rect: pygame.Rect
    sides: Table  # in pixels, with y up
    optic: Optic
    ground: Table
    pixels: Table

    def draw(self, surface: pygame.Surface) -> None:
        rect = self.rect.clip(surface.get_clip())
        depths, alongs = np.empty((2, rect.height + 2, rect.width + 2), np.float32)
        measure_outline(self.sides, Plot(rect.left - 0.5, 0.5 - rect.top, 1.0), self.optic.bevel, depths, alongs)
        refract(self.pixels, self.ground, rect.left, rect.top, depths, self.optic)


class Panes:
    def __init__(self, collage: Collage, ground: Table) -> None:
        self._patches = Contribution(collage)
        self._pixels = collage.pixels
        self._ground = ground
        self._shown: dict[int, Pane] = {}

    def update(self, frame: Frame) -> None:
        panes = {
            index: painter.pane(pose, frame.game, index)
            for index, painter, pose in frame.standing(frame.changes.restated - frame.silhouettes)
            if isinstance(painter, ClearPainter)
        }
        for index in (frame.changes.restated & self._shown.keys()) - panes.keys():
            del self._shown[index]
            self._patches.show(index, {})
        for index, pane in panes.items():
            if pane != self._shown.get(index):
                self._shown[index] = pane
                self._patches.show(index, {Slot(Layer.IN_RELIEF, index): self._refraction(pane, frame)})

    def _refraction(self, pane: Pane, frame: Frame) -> _Refraction:
        spots = [frame.camera.to_screen(*point) for point in pane.outline]
        corners = np.array(spots)
        middle = corners[:-1].mean(axis=0)
        radius = max(float(np.linalg.norm(corners - middle, axis=1).max()), 1.0)
        bevel = min(_BEVEL * frame.camera.scale, 0.2 * radius)
        red, green, blue, _ = pygame.Color(pane.color)
        optic = Optic(
            *map(float, (*middle, radius, bevel, min(pane.bend, _MOST_BEND), pane.milkiness, red, green, blue))
        )
        sides = np.hstack([corners[:-1], corners[1:]]) * (1, -1, 1, -1)
        return _Refraction(Sketch().bounds(spots, 0).clip(frame.rect), sides, optic, self._ground, self._pixels)
