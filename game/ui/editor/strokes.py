"""What the pointer can be doing between a press and its release, other than handling a piece."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

import numpy as np
from lxml import etree

from game.geometry.points import Point
from game.puzzle.pieces.tiles import MAX_SIDE, Tiles, borders, rows_of
from game.puzzle.xml.source import Splice
from game.puzzle.xml.writer import node_of
from game.rules.game import Game
from game.ui.editor.draft import Draft
from game.view.room import RoomView


class Stroke(Protocol):
    def move(self, point: Point) -> None: ...

    def finish(self) -> None: ...


class TextStroke:
    """Shows what the file would be with the pointer here. Where that would be broken, the last good state stays."""

    def __init__(self, draft: Draft, splices_at: Callable[[Point], list[Splice]]) -> None:
        self._draft, self._base, self._splices_at = draft, draft.source, splices_at
        self._things = len(draft.things)
        self._good: list[Splice] = []

    def move(self, point: Point) -> None:
        if (splices := self._splices_at(point)) != self._good:
            self._draft.preview(splices, self._base)
            if len(self._draft.things) >= self._things:
                self._good = splices
            else:
                self._draft.preview(self._good, self._base)

    def finish(self) -> None:
        self._draft.change(self._good, self._base)


class PaintStroke:
    """Paints or clears wall tiles. Until it ends, it changes only the art round it and the light."""

    def __init__(self, draft: Draft, game: Game, view: RoomView, tiles: Tiles, point: Point, erase: bool) -> None:
        self._draft, self._game, self._view, self._tiles, self._last = draft, game, view, tiles, point
        self._cells = view.backdrop.tiles[tiles.id].cells
        first = self._spots(point)
        self._wall = not erase and not (first and self._cells[first[0][1], first[0][0]])
        self.move(point)

    def move(self, point: Point) -> None:
        spots = [(column, row) for column, row in self._spots(point) if self._cells[row, column] != self._wall]
        self._last = point
        if spots:
            self._view.backdrop.paint_tiles(self._tiles.id, spots, self._wall)
            self._game.lighting.reshape(
                self._game.puzzle.index_of[self._tiles.id], borders(self._cells) * self._tiles.tile
            )

    def finish(self) -> None:
        node = self._draft.sites[self._tiles.id].node
        self._draft.change(self._draft.source.setting_rows(node, rows_of(self._cells), self._tiles.rows))

    def _spots(self, point: Point) -> list[tuple[int, int]]:
        tiles, (rows, columns) = self._tiles, (len(self._cells), len(self._cells.T))
        count = min(int(3 * math.dist(self._last, point) / tiles.tile) + 2, 6 * MAX_SIDE)
        along = np.floor((np.linspace(self._last, point, count) - (tiles.x, tiles.y)) / tiles.tile).astype(int).tolist()
        return list(dict.fromkeys((column, row) for column, row in along if 0 <= column < columns and 0 <= row < rows))


def _grids(draft: Draft, room: str) -> list[Tiles]:
    return [piece for piece in draft.puzzle.pieces if isinstance(piece, Tiles) and piece.room == room and piece.rows]


def tiles_at(draft: Draft, room: str, point: Point) -> Tiles | None:
    def covers(grid: Tiles) -> bool:
        return 0 <= (point[0] - grid.x) / grid.tile < len(grid.rows[0]) and 0 <= (point[1] - grid.y) / grid.tile < len(
            grid.rows
        )

    return next(filter(covers, _grids(draft, room)), None)


def tiles_to_cover(draft: Draft, room: str) -> list[Splice]:
    """Grow the grid that starts in the room's corner, or add one."""
    size = draft.puzzle.size_of(room)
    old = next((grid for grid in _grids(draft, room) if grid.x <= 0 and grid.y <= 0), None)
    tiles = old or Tiles(id=draft.free_id("tiles"), x=0, y=0, tile=math.ceil(max(size) / MAX_SIDE))
    columns, count = (
        min(math.ceil((side - start) / tiles.tile), MAX_SIDE)
        for side, start in zip(size, (tiles.x, tiles.y), strict=True)
    )
    rows = tuple(row.ljust(columns, ".") for row in ("",) * (count - len(tiles.rows)) + tiles.rows)
    if old:
        return draft.source.setting_rows(draft.sites[old.id].node, rows, old.rows)
    node = node_of(replace(tiles, rows=rows))
    node.text = (node.text or "").replace("\n", "\n  ").removesuffix("  ")
    return [draft.source.appending(draft.node_of_room(room), etree.tostring(node, encoding="unicode"))]
