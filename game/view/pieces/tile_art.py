"""Wall tiles. Each takes its edges from its neighbours."""

from functools import lru_cache

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.puzzle.pieces.tiles import Tiles
from game.view.camera import Camera
from game.view.theme import ink, mix

# Right and up, for each bit of a tile's look.
_NEIGHBOURS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_EMPTY = -1


class TileArt:
    def __init__(self, tiles: Tiles, cells: Table) -> None:
        self._tiles = tiles
        self._padded = np.pad(cells, 1)
        self.looks = np.full(cells.shape, _EMPTY)
        self._choose(pygame.Rect(0, 0, cells.shape[1], cells.shape[0]))

    @property
    def cells(self) -> Table:
        return self._padded[1:-1, 1:-1]

    def paint(self, spots: list[tuple[int, int]], wall: bool) -> pygame.Rect:
        """Set some tiles by column and row, and return the block of tiles whose looks may have changed."""
        columns, rows = zip(*spots, strict=True)
        self.cells[rows, columns] = wall
        block = pygame.Rect(min(columns) - 1, min(rows) - 1, max(columns) - min(columns) + 3, max(rows) - min(rows) + 3)
        block = block.clip(0, 0, self.cells.shape[1], self.cells.shape[0])
        self._choose(block)
        return block

    def rect_of(self, block: pygame.Rect, camera: Camera) -> pygame.Rect:
        xs, ys = self._edges(camera)
        return pygame.Rect(
            xs[block.left], ys[block.bottom], xs[block.right] - xs[block.left], ys[block.top] - ys[block.bottom]
        )

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Only what lies in the surface's clip."""
        clip, (xs, ys) = surface.get_clip(), self._edges(camera)
        columns = np.flatnonzero((xs[1:] > clip.left) & (xs[:-1] < clip.right) & (xs[1:] > xs[:-1]))
        rows = np.flatnonzero((ys[:-1] > clip.top) & (ys[1:] < clip.bottom) & (ys[:-1] > ys[1:]))
        row, column = np.nonzero(self.looks[np.ix_(rows, columns)] != _EMPTY)
        row, column = rows[row], columns[column]
        tiles = np.stack([self.looks[row, column], np.diff(xs)[column], -np.diff(ys)[row], xs[column], ys[row + 1]], 1)
        surface.fblits((_tile(look, width, height), (x, y)) for look, width, height, x, y in tiles.tolist())

    def _edges(self, camera: Camera) -> tuple[Table, Table]:
        (left, bottom), side = camera.to_screen(self._tiles.x, self._tiles.y), self._tiles.tile * camera.scale
        rows, columns = len(self.looks), len(self.looks.T)
        xs, ys = left + side * np.arange(columns + 1), bottom - side * np.arange(rows + 1)
        return np.clip(xs, -64, 10_000).round().astype(int), np.clip(ys, -64, 10_000).round().astype(int)

    def _choose(self, block: pygame.Rect) -> None:
        def shifted(right: int, up: int) -> Table:
            return self._padded[
                block.top + 1 + up : block.bottom + 1 + up, block.left + 1 + right : block.right + 1 + right
            ]

        look = sum(shifted(*step).astype(int) << bit for bit, step in enumerate(_NEIGHBOURS))
        self.looks[block.top : block.bottom, block.left : block.right] = np.where(shifted(0, 0), look, _EMPTY)


@lru_cache(maxsize=256)
def _tile(look: int, width: int, height: int) -> pygame.Surface:
    image = pygame.Surface((width, height), depth=32)
    image.fill(mix(ink.steel_dark, ink.backdrop, 0.15))
    side = min(width, height, 120)
    for depth, share in ((side // 6, 0.1), (max(side // 24, 1), 0.5)):
        for bit, (right, up) in enumerate(_NEIGHBOURS):
            if not look >> bit & 1:
                size = depth if right else width, depth if up else height
                image.fill(
                    mix(ink.steel_dark, ink.steel, share),
                    ((width - depth) * (right > 0), (height - depth) * (up < 0), *size),
                )
    return image
