"""Painting wall tiles."""

import math
from dataclasses import replace

import numpy as np
from lxml import etree

from game.editing.commands.fresh_ids import FreshIds
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.puzzle.pieces.tiles import MAX_SIDE, Tiles, rows_of
from game.puzzle.xml.writer import node_of

_SAMPLES_A_TILE = 3


class Brush:
    """One stroke over one grid. It paints walls, or clears them if it starts on one or is told to `erase`."""

    def __init__(self, contents: Contents, tiles: Tiles, start: Point, erase: bool) -> None:
        self._contents = contents
        self._tiles = tiles
        self._grid = tiles.grid.copy()
        self._last = start
        starts_on_a_wall = any(self._grid[row, column] for column, row in self._tiles_up_to(start))
        self._paints = not erase and not starts_on_a_wall

    def move_to(self, point: Point) -> bool:
        """Say whether that changed any tile."""
        unpainted = [tile for tile in self._tiles_up_to(point) if self._grid[tile[1], tile[0]] != self._paints]
        for column, row in unpainted:
            self._grid[row, column] = self._paints
        self._last = point
        return bool(unpainted)

    def write(self) -> None:
        """The command for the whole stroke so far."""
        self._contents.source.set_rows(self._contents.node_of(self._tiles.id), rows_of(self._grid), self._tiles.rows)

    def _tiles_up_to(self, point: Point) -> list[tuple[int, int]]:
        """The column and row of each tile on the way from the last point."""
        tiles = self._tiles
        rows, columns = self._grid.shape
        count = min(int(math.dist(self._last, point) / tiles.tile) + 1, 2 * MAX_SIDE) * _SAMPLES_A_TILE
        samples = np.linspace(self._last, point, count)
        crossed = np.floor((samples - (tiles.x, tiles.y)) / tiles.tile).astype(int).tolist()
        return [(column, row) for column, row in crossed if 0 <= column < columns and 0 <= row < rows]


def tiles_at(contents: Contents, room: Label, point: Point) -> Tiles | None:
    for tiles in _tiles_in(contents, room):
        rows, columns = tiles.grid.shape
        if 0 <= (point[0] - tiles.x) / tiles.tile < columns and 0 <= (point[1] - tiles.y) / tiles.tile < rows:
            return tiles
    return None


def cover_with_tiles(contents: Contents, room: Label) -> None:
    """Grow the grid that starts in the room's corner, or add one."""
    width, height = contents.size_of(room)
    for tiles in _tiles_in(contents, room):
        if tiles.x <= 0 and tiles.y <= 0:
            contents.source.set_rows(contents.node_of(tiles.id), _rows_to_cover(tiles, width, height), tiles.rows)
            return
    tiles = Tiles(id=FreshIds(contents).like(Tiles.tag), x=0, y=0, tile=math.ceil(max(width, height) / MAX_SIDE))
    node = node_of(replace(tiles, rows=_rows_to_cover(tiles, width, height)))
    node.text = (node.text or "").replace("\n", "\n  ").removesuffix("  ")
    contents.source.append(contents.node_of(room), etree.tostring(node, encoding="unicode"))


def _rows_to_cover(tiles: Tiles, width: float, height: float) -> tuple[str, ...]:
    columns = min(math.ceil((width - tiles.x) / tiles.tile), MAX_SIDE)
    rows = min(math.ceil((height - tiles.y) / tiles.tile), MAX_SIDE)
    on_top = [""] * (rows - len(tiles.rows))
    old_columns = len(tiles.rows[0]) if tiles.rows else 0
    return tuple(row.ljust(max(columns, old_columns), ".") for row in (*on_top, *tiles.rows))


def _tiles_in(contents: Contents, room: Label) -> list[Tiles]:
    return [tiles for tiles in contents.things_of_kind(Tiles, room) if tiles.rows]
