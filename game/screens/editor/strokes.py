"""What the pointer can be doing between a press and its release, other than handling a piece."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

import numpy as np
from lxml import etree

from game.optics.bodies import Point
from game.puzzle.source import Splice
from game.puzzle.tiles import MAX_SIDE, Tiles, borders, rows_of
from game.puzzle.writer import node_of
from game.rules.game import Game
from game.screens.editor.draft import Draft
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


def blank_tiles(draft: Draft, room: str, name: str) -> list[Splice]:
    """A grid that covers the room."""
    width, height = draft.puzzle.size_of(room)
    tile = math.ceil(max(width, height) / MAX_SIDE)
    tiles = Tiles(id=name, x=0, y=0, tile=tile)
    node = node_of(replace(tiles, rows=("." * math.ceil(width / tile),) * math.ceil(height / tile)))
    node.text = (node.text or "").replace("\n", "\n  ").removesuffix("  ")
    return [draft.source.appending(draft.node_of_room(room), etree.tostring(node, encoding="unicode"))]
