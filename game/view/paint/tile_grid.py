"""A grid of wall tiles. Each takes its edges from its neighbours."""

from functools import lru_cache

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.view.paint.collage import Patch
from game.view.theme import Theme, mix

# Steps right and up. A tile's look has a bit for each, which is set if there is a wall.
_NEIGHBOURS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
# Tiles that reach far off the screen are cut short there, which keeps their pictures small.
_OFF_SCREEN = (-64, 10_000)


class TileGrid:
    """A patch for a collage. `walls` is by row from the bottom, then by column; the rest is in pixels."""

    def __init__(self, walls: Table, bottom_left: Point, side: float, clip: pygame.Rect, theme: Theme) -> None:
        self._theme = theme
        self._padded = np.pad(walls, 1)
        rows, columns = walls.shape
        self._layout = (bottom_left, side, rows, columns)
        # Where each column starts and the last one ends; and likewise for the rows, going up the screen.
        self._xs = _whole_pixels(bottom_left[0] + side * np.arange(columns + 1))
        self._ys = _whole_pixels(bottom_left[1] - side * np.arange(rows + 1))
        self.rect = self._rect_of(range(rows), range(columns)).clip(clip)

    def differences(self, earlier: Patch) -> list[pygame.Rect]:
        if not isinstance(earlier, TileGrid) or earlier._layout != self._layout:
            return [earlier.rect, self.rect]
        differs = (self._padded != earlier._padded)[1:-1, 1:-1]
        if not differs.any():
            return []
        return [self._rect_of(_span_with_neighbours(differs.any(axis=1)), _span_with_neighbours(differs.any(axis=0)))]

    def draw(self, surface: pygame.Surface) -> None:
        row, column = self._walls_in(surface.get_clip())
        look = np.zeros(len(row), int)
        for bit, (right, up) in enumerate(_NEIGHBOURS):
            look |= self._padded[row + 1 + up, column + 1 + right].astype(int) << bit
        left = self._xs[column]
        top = self._ys[row + 1]
        tiles = np.stack([look, left, top, self._xs[column + 1] - left, self._ys[row] - top], axis=1)
        surface.fblits(
            (_tile(look, width, height, self._theme), (x, y)) for look, x, y, width, height in tiles.tolist()
        )

    def _walls_in(self, clip: pygame.Rect) -> tuple[Table, Table]:
        """The row and column of each wall that has some pixels there."""
        lefts = self._xs[:-1]
        rights = self._xs[1:]
        bottoms = self._ys[:-1]
        tops = self._ys[1:]
        columns = np.flatnonzero((rights > clip.left) & (lefts < clip.right) & (rights > lefts))
        rows = np.flatnonzero((bottoms > clip.top) & (tops < clip.bottom) & (bottoms > tops))
        row, column = np.nonzero(self._padded[np.ix_(rows + 1, columns + 1)])
        return rows[row], columns[column]

    def _rect_of(self, rows: range, columns: range) -> pygame.Rect:
        left = self._xs[columns.start]
        top = self._ys[rows.stop]
        return pygame.Rect(left, top, self._xs[columns.stop] - left, self._ys[rows.start] - top)


def _whole_pixels(positions: Table) -> Table:
    return np.asarray(np.clip(positions, *_OFF_SCREEN).round().astype(int))


def _span_with_neighbours(flags: Table) -> range:
    raised = np.flatnonzero(flags)
    return range(max(raised[0] - 1, 0), min(raised[-1] + 2, len(flags)))


@lru_cache(maxsize=256)
def _tile(look: int, width: int, height: int, theme: Theme) -> pygame.Surface:
    image = pygame.Surface((width, height), depth=32)
    image.fill(mix(theme.steel_dark, theme.backdrop, 0.15))
    side = min(width, height, 120)
    bevel = side // 6, mix(theme.steel_dark, theme.steel, 0.1)
    rim = max(side // 24, 1), mix(theme.steel_dark, theme.steel, 0.5)
    for depth, color in (bevel, rim):
        for bit, (right, up) in enumerate(_NEIGHBOURS):
            if not look >> bit & 1:
                image.fill(color, _strip(image.get_rect(), right, up, depth))
    return image


def _strip(tile: pygame.Rect, right: int, up: int, depth: int) -> pygame.Rect:
    """The side or corner of a tile that faces a neighbour."""
    strip = tile.copy()
    if right:
        strip.width = depth
    if up:
        strip.height = depth
    if right > 0:
        strip.right = tile.right
    if up < 0:
        strip.bottom = tile.bottom
    return strip
