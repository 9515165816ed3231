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
from game.problems import Problem
from game.puzzle.model.element import Content, attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import Number, SchemaType, Sort, ValueProblem, refusal

MAX_SIDE = 1000
TILES_A_CORNER = 16


class TileRows:
    """Lines of # for a wall and . for none, the top row first. Short rows are empty on the right."""

    sort = Sort.OTHER

    def parse(self, text: str) -> tuple[str, ...]:
        lines = [line.rstrip() for line in text.splitlines() if line.strip()]
        rows = [line.lstrip() for line in lines]
        width = max(map(len, rows), default=0)
        if max(width, len(rows)) > MAX_SIDE:
            raise refusal(ValueProblem.GRID_TOO_LARGE, most=MAX_SIDE)
        indents = [len(line) - len(row) for line, row in zip(lines, rows, strict=True)]
        margin = min(indents, default=0)
        for number, (row, indent) in enumerate(zip(rows, indents, strict=True), 1):
            starts_with_a_gap = len(row) < width and indent > margin
            if " " in row or starts_with_a_gap:
                raise refusal(ValueProblem.SPACE_IN_ROW, row=number)
            strange = row.replace("#", "").replace(".", "")
            if strange:
                raise refusal(ValueProblem.UNKNOWN_TILE, character=strange[0], row=number)
        return tuple(row.ljust(width, ".") for row in rows)

    def format(self, value: tuple[str, ...]) -> str:
        return "\n".join(value)

    def schema(self) -> list[SchemaType]:
        return [SchemaType("string")]


@dataclass(frozen=True, kw_only=True)
class Tiles(Piece):
    """A grid of wall tiles with its bottom left corner at x,y. Its text is rows of # and . from the top down."""

    tag = "tiles"
    rank = 130
    can_be_built_into = True
    can_be_spare = False
    sample = MappingProxyType({"rows": ("###", "#..", "#.#")})
    content = Content("rows", TileRows())
    tile: float = attribute(Number(0.05, 1000, sort=Sort.LENGTH), "The side of one tile.", 1.0)
    rows: tuple[str, ...] = ()

    @cached_property
    def grid(self) -> Table:
        """True for a wall, by row from the bottom and then by column."""
        codes = np.frombuffer("".join(reversed(self.rows)).encode(), np.uint8)
        width = len(self.rows[0]) if self.rows else 0
        return np.asarray(codes.reshape(len(self.rows), width) == ord("#"))

    @property
    def complexity(self) -> int:
        return len(self._borders) + self.grid.size // TILES_A_CORNER

    def body(self) -> Body:
        return self._body

    @cached_property
    def _borders(self) -> Table:
        return borders(self.grid)

    @cached_property
    def _body(self) -> Body:
        starts = _points(self._borders[:, :2] * self.tile)
        ends = _points(self._borders[:, 2:] * self.tile)
        height, width = self.grid.shape
        whole = np.array([[0, 0, max(width, 1), max(height, 1)]])
        (frame,) = _corners_of(whole * float(self.tile))
        blocks = _corners_of(_blocks(self.grid) * float(self.tile))
        return Body(self.id, tuple(map(Segment, starts, ends)), blocks=blocks, frame=frame)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.allow:
            yield self.problem(PieceProblem.LOOSE_TILES, "allow")
        elif self.angle:
            yield self.problem(PieceProblem.LOOSE_TILES, "angle")
        elif self.drive:
            yield self.problem(PieceProblem.LOOSE_TILES)


def rows_of(grid: Table) -> tuple[str, ...]:
    return tuple(row.tobytes().decode() for row in np.where(grid[::-1], b"#", b"."))


def borders(grid: Table) -> Table:
    """The outline as x0, y0, x1, y1, each straight stretch in one piece, with the wall on its left."""
    walls = grid.astype(np.int8)
    going_up = np.diff(walls, axis=0, prepend=0, append=0)
    going_right = np.diff(walls.T, axis=0, prepend=0, append=0)

    y, left, right = _runs(going_up == 1)
    bottoms = np.stack([left, y, right, y], axis=1)
    y, left, right = _runs(going_up == -1)
    tops = np.stack([right, y, left, y], axis=1)
    x, bottom, top = _runs(going_right == 1)
    left_sides = np.stack([x, top, x, bottom], axis=1)
    x, bottom, top = _runs(going_right == -1)
    right_sides = np.stack([x, bottom, x, top], axis=1)
    return np.concatenate([bottoms, tops, left_sides, right_sides]).astype(float)


def _runs(mask: Table) -> tuple[Table, Table, Table]:
    """The row, first column and end column of each run of true values."""
    height, width = mask.shape
    # With a gap at each end of each row, the changes along all of them are in turn starts and ends.
    padded = np.zeros((height, width + 2), bool)
    padded[:, 1:-1] = mask
    line = padded.ravel()
    rows, columns = np.divmod(np.flatnonzero(line[1:] != line[:-1]), width + 2)
    return rows[::2], columns[::2], columns[1::2]


def _blocks(grid: Table) -> Table:
    """Few rectangles that cover the walls, as left, bottom, right, top. A run joins the same one below it."""
    runs = _runs(grid)
    in_stacks = np.lexsort(runs)
    rows, lefts, rights = (column[in_stacks] for column in runs)
    is_bottom = np.ones(len(rows), bool)
    is_bottom[1:] = (np.diff(rows) != 1) | (np.diff(lefts) != 0) | (np.diff(rights) != 0)
    is_top = np.roll(is_bottom, -1)
    return np.stack([lefts[is_bottom], rows[is_bottom], rights[is_bottom], rows[is_top] + 1], axis=1)


def _corners_of(boxes: Table) -> tuple[tuple[Point, ...], ...]:
    """Of each row's left, bottom, right and top."""
    corners = (_points(boxes[:, columns]) for columns in ([0, 1], [2, 1], [2, 3], [0, 3]))
    return tuple(zip(*corners, strict=True))


def _points(table: Table) -> Iterator[Point]:
    xs, ys = table.T.tolist()
    return zip(xs, ys, strict=True)
