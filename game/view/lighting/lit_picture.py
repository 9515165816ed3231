"""A picture of a room in the dusk, with light thrown on it."""

from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.lighting.kernels.shading import Grid, Window, shade
from game.view.lighting.kernels.spreading import CHANNELS
from game.view.lighting.light_map import LightMap, Lights
from game.view.paint.collage import merged
from game.view.paint.pixels import copy_parts
from game.view.paint.second_core import in_background

# Light that has changed by less than this is left as it was, until all is still.
_UNNOTICED = 0.05
_ROWS_A_BAND = 16


class _Lit(NamedTuple):
    pixels: Table
    light: Table
    grid: Grid


class LitPicture:
    """What changes in the picture shows at once. A change in the light may be left to the second core."""

    def __init__(self, dusk: Table) -> None:
        """`dusk` is the picture's pixels, which its owner keeps up to date."""
        self._dusk = dusk
        self._shown: _Lit | None = None
        self._spare: Table | None = None
        self._job: Future[_Lit] | None = None
        self._changed_during_job: list[pygame.Rect] = []

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def follow(self, changed: list[pygame.Rect]) -> None:
        """Take in where the picture has changed, and the new light if it is ready."""
        if self._job:
            self._changed_during_job += changed
        if self._job and self._job.done():
            self._spare = self._shown.pixels if self._shown else None
            self._shown = self._job.result()
            self._job = None
            changed = self._changed_during_job
        if self._shown:
            for rect in merged(changed):
                _shade(self._shown, self._dusk, rect)

    def relight(self, light_map: LightMap, lights: Lights) -> None:
        """At once, and exactly."""
        self._job = None
        self._spare = None
        pixels = self._shown.pixels if self._shown else np.empty_like(self._dusk)
        self._shown = _relit(self._dusk, light_map, lights, None, pixels)

    def begin_relighting(self, light_map: LightMap, lights: Lights) -> None:
        pixels = np.empty_like(self._dusk) if self._spare is None else self._spare
        self._changed_during_job = []
        self._job = in_background(partial(_relit, self._dusk, light_map, lights, self._shown, pixels))

    def draw(self, surface: pygame.Surface, corner: tuple[int, int], parts: list[pygame.Rect]) -> None:
        """The picture's corner lies there on the surface."""
        if self._shown:
            copy_parts(surface, self._shown.pixels, corner, parts)


def _relit(dusk: Table, light_map: LightMap, lights: Lights, before: _Lit | None, pixels: Table) -> _Lit:
    """With `before`, only the rows and columns in which the light has noticeably changed are shaded afresh."""
    lit = _Lit(pixels, light_map.light_from(lights), light_map.grid)
    whole = pygame.Rect(0, 0, dusk.shape[1], dusk.shape[0])
    if not before or before.grid != lit.grid:
        _shade(lit, dusk, whole)
        return lit
    differs = np.abs(lit.light[:, :3] - before.light[:, :3]).max(axis=1) > _UNNOTICED
    np.copyto(lit.light, before.light, where=~differs[:, None])
    np.copyto(pixels, before.pixels)
    for band in filter(None, map(whole.clip, _bands_round(differs, lit.grid))):
        _shade(lit, dusk, band)
    return lit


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


def _shade(lit: _Lit, dusk: Table, rect: pygame.Rect) -> None:
    widened = np.empty((3, CHANNELS, rect.width + 4 * lit.grid.cell), np.float32)
    shade(lit.pixels, dusk, lit.light, lit.grid, Window(*rect.topleft, *rect.bottomright), widened)
