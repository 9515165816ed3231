"""Walls that are painted on a grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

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


class _Block(NamedTuple):
    """A rectangle of walls, measured in tiles."""

    left: int
    bottom: int
    right: int
    top: int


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
        return len(borders(self.grid)) + self.grid.size // TILES_A_CORNER

    def body(self) -> Body:
        return self._body

    @cached_property
    def _body(self) -> Body:
        outline = (borders(self.grid) * self.tile).tolist()
        edges = tuple(Segment((x0, y0), (x1, y1)) for x0, y0, x1, y1 in outline)
        blocks = tuple(map(self._corners_of, _blocks(self.grid)))
        height, width = self.grid.shape
        frame = self._corners_of(_Block(left=0, bottom=0, right=max(width, 1), top=max(height, 1)))
        return Body(self.id, edges, blocks=blocks, frame=frame)

    def _corners_of(self, block: _Block) -> tuple[Point, ...]:
        left, bottom, right, top = (self.tile * side for side in block)
        return (left, bottom), (right, bottom), (right, top), (left, top)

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
    change = np.diff(mask.astype(np.int8), axis=1, prepend=0, append=0)
    rows, firsts = np.nonzero(change == 1)
    _, ends = np.nonzero(change == -1)
    return rows, firsts, ends


def _blocks(grid: Table) -> Iterator[_Block]:
    """Few rectangles that cover the walls: a run joins the one below it if they are the same."""
    growing: dict[tuple[int, int], _Block] = {}
    rows, lefts, rights = _runs(grid)
    for row, left, right in zip(rows.tolist(), lefts.tolist(), rights.tolist(), strict=True):
        below = growing.get((left, right))
        bottom = row
        if below and below.top == row:
            bottom = below.bottom
        elif below:
            yield below
        growing[left, right] = _Block(left, bottom, right, top=row + 1)
    yield from growing.values()
