"""Walls that are painted on a grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.outlines import Segment
from game.geometry.points import Point
from game.optics.bodies import Body
from game.puzzle.model.element import attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import Number
from game.text import quote

MAX_SIDE = 1000
TILES_A_CORNER = 16


class TileRows:
    """Lines of # for a wall and . for none, the top row first. Short rows are empty on the right."""

    def parse(self, text: str) -> tuple[str, ...]:
        lines = [line.rstrip() for line in text.splitlines() if line.strip()]
        rows = [line.lstrip() for line in lines]
        width = max(map(len, rows), default=0)
        if max(width, len(rows)) > MAX_SIDE:
            raise ValueError(f"has too large a grid; use at most {MAX_SIDE:,} tiles each way")
        indents = [len(line) - len(row) for line, row in zip(lines, rows, strict=True)]
        for number, (row, indent) in enumerate(zip(rows, indents, strict=True), 1):
            if " " in row or (len(row) < width and indent > min(indents)):
                raise ValueError(f"has a space in row {number}, which could be a tile or not; use . for an empty tile")
            if strange := row.replace("#", "").replace(".", ""):
                raise ValueError(f"has {quote(strange[0])} in row {number}; use # for a wall and . for none")
        return tuple(row.ljust(width, ".") for row in rows)

    def format(self, value: tuple[str, ...]) -> str:
        return "\n".join(value)

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        return "string", []


@dataclass(frozen=True, kw_only=True)
class Tiles(Piece):
    """A grid of wall tiles with its bottom left corner at x,y. Its text is rows of # and . from the top down."""

    tag = "tiles"
    can_be_spare = False
    sample = MappingProxyType({"rows": ("###", "#..", "#.#")})
    content = "rows", TileRows()
    tile: float = attribute(Number(0.05, 1000), "The side of one tile.", 1.0)
    rows: tuple[str, ...] = ()

    @property
    def cells(self) -> Table:
        return self.grid

    @cached_property
    def grid(self) -> Table:
        """True for a wall, by row from the bottom and then by column."""
        codes = np.frombuffer("".join(self.rows[::-1]).encode(), np.uint8)
        return np.asarray(codes.reshape(len(self.rows), len(self.rows[0]) if self.rows else 0) == ord("#"))

    @property
    def complexity(self) -> int:
        return len(borders(self.grid)) + self.grid.size // TILES_A_CORNER

    def body(self) -> Body:
        return self._body

    @cached_property
    def _body(self) -> Body:
        edges = tuple(Segment((x0, y0), (x1, y1)) for x0, y0, x1, y1 in (borders(self.grid) * self.tile).tolist())
        blocks = tuple(_corners(*(self.tile * side for side in block)) for block in _blocks(self.grid))
        height, width = self.grid.shape
        return Body(
            self.id, edges, blocks=blocks, frame=_corners(0, 0, max(width, 1) * self.tile, max(height, 1) * self.tile)
        )

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if self.allow or self.drive or self.angle:
            yield "stays upright where it is; remove allow, angle and any motor, and keep it out of the tray"


def rows_of(cells: Table) -> tuple[str, ...]:
    return tuple(row.tobytes().decode() for row in np.where(cells[::-1], b"#", b"."))


def _runs(mask: Table) -> tuple[Table, Table, Table]:
    """The row, first column and end column of each run of true values."""
    change = np.diff(mask.astype(np.int8), axis=1, prepend=0, append=0)
    (row, first), (_, end) = np.nonzero(change == 1), np.nonzero(change == -1)
    return row, first, end


def borders(cells: Table) -> Table:
    """The outline as x0, y0, x1, y1, each straight stretch in one piece, with the wall on its left."""
    found = []
    for upright, grid in ((False, cells), (True, cells.T)):
        change = np.diff(grid.astype(np.int8), axis=0, prepend=0, append=0)
        for sign in (1, -1):
            line, low, high = _runs(change == sign)
            start, end = (low, high) if (sign == 1) != upright else (high, low)
            found.append(np.stack([line, start, line, end] if upright else [start, line, end, line], axis=1))
    return np.concatenate(found).astype(float)


def _blocks(cells: Table) -> Iterator[tuple[int, int, int, int]]:
    """Few rectangles that cover the walls: a run joins the one below it if they are the same."""
    growing: dict[tuple[int, int], tuple[int, int]] = {}
    for row, first, end in zip(*(each.tolist() for each in _runs(cells)), strict=True):
        low, high = growing.get((first, end), (row, row))
        if high != row:
            yield first, low, end, high
            low = row
        growing[first, end] = low, row + 1
    yield from ((first, low, end, high) for (first, end), (low, high) in growing.items())


def _corners(left: float, low: float, right: float, high: float) -> tuple[Point, ...]:
    return (left, low), (right, low), (right, high), (left, high)
