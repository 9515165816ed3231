"""The floor in square cells, by which lines that meet are found."""

import math
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table

_SMALLEST_CELL = 0.5
_MOST_CELLS = 10_000
_MOST_SPOTS = 300_000


class Spots(NamedTuple):
    """Points on lines: for each, the row of its line, how far along that it is, and its cell."""

    lines: Table
    along: Table
    cells: Table


class Floor:
    """The cells of all the rooms are numbered in one run."""

    def __init__(self, rooms: Table, rng: np.random.Generator) -> None:
        self._rng = rng
        area = float(np.sum(rooms["width"] * rooms["height"]))
        self.side = max(math.sqrt(area / _MOST_CELLS), _SMALLEST_CELL)
        self._columns = (rooms["width"] // self.side).astype(np.int64) + 1
        self._rows = (rooms["height"] // self.side).astype(np.int64) + 1
        sizes = self._columns * self._rows
        self._firsts = np.cumsum(sizes) - sizes
        self.size = int(sizes.sum())

    def cells_in(self, room: int, left: float, bottom: float, right: float, top: float) -> Table:
        """Those that a box touches."""
        columns = np.arange(max(left // self.side, 0), min(right // self.side + 1, self._columns[room]), dtype=np.int64)
        rows = np.arange(max(bottom // self.side, 0), min(top // self.side + 1, self._rows[room]), dtype=np.int64)
        return np.ravel(self._firsts[room] + rows[:, None] * self._columns[room] + columns)

    def spots_on(self, beams: Table) -> Spots:
        """About a cell apart, from a random start."""
        spacing = max(self.side, beams["length"].sum() / _MOST_SPOTS)
        offsets = self._rng.random(len(beams))
        counts = np.ceil(beams["length"] / spacing - offsets).astype(np.int64)

        def each(values: Table) -> Table:
            return np.repeat(values, counts)

        along = (np.arange(counts.sum()) + each(offsets + counts - np.cumsum(counts))) * spacing
        column = (each(beams["x0"] / self.side) + along * each(beams["dx"] / self.side)).astype(np.int64)
        row = (each(beams["y0"] / self.side) + along * each(beams["dy"] / self.side)).astype(np.int64)
        cells = each(self._firsts[beams["room"]]) + row * each(self._columns[beams["room"]]) + column
        return Spots(each(np.arange(len(beams))), along, cells.clip(0, self.size - 1))
