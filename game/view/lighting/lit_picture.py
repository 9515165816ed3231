"""A picture of a room in the dusk, with light thrown on it."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.lighting.kernels.shading import Bounds, Grid, shade
from game.view.lighting.kernels.spreading import CHANNELS
from game.view.lighting.light_map import LightMap, Lights
from game.view.paint.collage import merged
from game.view.paint.pixels import pixels_of
from game.view.paint.second_core import on_second_core

# In the background, light that has changed by less than this is left as it was.
_UNNOTICED = 0.06
_ROWS_A_BAND = 16


@dataclass
class _Copy:
    """The picture in one light."""

    image: pygame.Surface
    light: Table
    grid: Grid
    missed: list[pygame.Rect] = field(default_factory=list)  # where the picture has changed since

    def shade(self, dusk: Table, rects: list[pygame.Rect]) -> None:
        for rect in filter(None, map(self.image.get_rect().clip, rects)):
            widened = np.empty((3, CHANNELS, rect.width + 4 * self.grid.cell), np.float32)
            bounds = Bounds(*rect.topleft, *rect.bottomright)
            shade(pixels_of(self.image), dusk, self.light, self.grid, bounds, widened)


class LitPicture:
    """What changes in the picture shows at once. A change in the light may be left to the second core.

    That works on a spare copy, which then changes places with the one that is shown.
    """

    def __init__(self, dusk: Table, light_map: LightMap, lights: Lights) -> None:
        """`dusk` is the picture's pixels, which its owner keeps up to date."""
        self._dusk = dusk
        self._shown = _whole_copy(dusk, light_map.light_from(lights), light_map.grid)
        self._spare: _Copy | None = None
        self._job: Future[_Copy] | None = None
        self._changed_during_job: list[pygame.Rect] = []

    @property
    def image(self) -> pygame.Surface:
        return self._shown.image

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def follow(self, changed: list[pygame.Rect]) -> None:
        """Take in where the picture has changed, and the new light if it is ready."""
        if self._job:
            self._changed_during_job += changed
        if self._job and self._job.done():
            self._spare = self._shown
            self._shown = self._job.result()
            self._job = None
            self._shown.shade(self._dusk, merged(self._changed_during_job))
        else:
            self._shown.shade(self._dusk, changed)
        if self._spare:
            self._spare.missed = merged(self._spare.missed + changed)

    def relight(self, light_map: LightMap, lights: Lights) -> None:
        """At once, and exactly."""
        self._job = None
        self._spare = None
        self._shown = _relit(self._dusk, light_map, lights, self._shown, unnoticed=0.0)

    def begin_relighting(self, light_map: LightMap, lights: Lights) -> None:
        self._changed_during_job = []
        self._job = on_second_core(partial(_relit, self._dusk, light_map, lights, self._spare, _UNNOTICED))
        self._spare = None


def _whole_copy(dusk: Table, light: Table, grid: Grid) -> _Copy:
    height, width = dusk.shape
    copy = _Copy(pygame.Surface((width, height), depth=32), light, grid)
    copy.shade(dusk, [copy.image.get_rect()])
    return copy


def _relit(dusk: Table, light_map: LightMap, lights: Lights, old: _Copy | None, unnoticed: float) -> _Copy:
    """An old copy is used up. It is shaded afresh only where it would be noticeably wrong."""
    light = light_map.light_from(lights)
    if not old or old.grid != light_map.grid:
        return _whole_copy(dusk, light, light_map.grid)
    # Only an exact copy minds a change of direction alone.
    change = np.abs(light - old.light)
    differs = (change[:, :3] if unnoticed else change).max(axis=1) > unnoticed
    copy = _Copy(old.image, np.where(differs[:, None], light, old.light), old.grid)
    copy.shade(dusk, old.missed + _bands_round(differs, old.grid))
    return copy


def _bands_round(cells: Table, grid: Grid) -> list[pygame.Rect]:
    """A few rectangles that hold every pixel which the flagged cells bear on."""
    bands = []
    for row in range(0, len(cells) - 1, _ROWS_A_BAND):
        columns = np.flatnonzero(cells[row : row + _ROWS_A_BAND + 1].any(axis=0)).tolist()
        if columns:
            left = grid.x + (columns[0] - 1) * grid.cell
            right = grid.x + (columns[-1] + 2) * grid.cell
            bands.append(pygame.Rect(left, grid.y + row * grid.cell, right - left, _ROWS_A_BAND * grid.cell))
    return bands
