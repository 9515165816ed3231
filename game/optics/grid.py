"""The spatial index: for each room, a uniform grid of the surfaces that are at rest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.points import JOIN
from game.optics.growing import spread
from game.optics.kernels.sifting import MOST_SIFTED

# Sifting a cell's surfaces costs about as much as going on to the next cell. A room with few is one cell.
_SURFACES_IN_A_CELL = 8
# Cells grow rather than let very long surfaces fill more than about this many of them.
MOST_CROSSINGS = 500_000
# A surface is listed in every cell that it comes this near, so that one cell holds all that is joined at a point.
_MARGIN = 1.25 * JOIN
_SMALLEST_CELL = 5 * _MARGIN
# New cells are cut once a room has this many times the surfaces that the old ones were cut for, or as many times fewer.
_MOST_DRIFT = 4
# An entry is a cell's number in its high bits and a surface's in these low ones, so entries sort by cell.
_SURFACE_BITS = 32
_SURFACE_MASK = (1 << _SURFACE_BITS) - 1

NO_SURFACES: Table = np.empty(0, np.int64)


@dataclass(frozen=True, eq=False)
class Grid:
    """A value: a change makes a new grid, so scenes can share one."""

    width: float
    height: float
    cell: float
    planned_for: int  # how many surfaces the size of a cell was chosen for
    members: Table
    entries: Table

    @classmethod
    def of(cls, width: float, height: float, surfaces: Table, members: Table) -> Self:
        cell_count = len(members) / _SURFACES_IN_A_CELL if len(members) > MOST_SIFTED else 1
        cell = max(
            math.sqrt(width * height / cell_count),
            max(width, height) / cell_count,
            _length_of(surfaces, members) / MOST_CROSSINGS,
            _SMALLEST_CELL,
        )
        empty = cls(width, height, cell, planned_for=len(members), members=members, entries=NO_SURFACES)
        return replace(empty, entries=empty._entries_for(surfaces, members))

    @property
    def columns(self) -> int:
        return math.ceil(self.width / self.cell)

    @property
    def rows(self) -> int:
        return math.ceil(self.height / self.cell)

    @cached_property
    def cell_sizes(self) -> Table:
        return np.bincount(self.entries >> _SURFACE_BITS, minlength=self.columns * self.rows)

    @cached_property
    def contents(self) -> Table:
        """The surfaces in the first cell, then those in the next, and so on."""
        return self.entries & _SURFACE_MASK

    def changed(self, surfaces: Table, leaving: Table, entering: Table) -> Self:
        """Without some surfaces, and then with others. One that has moved is among both."""
        stays = np.ones(len(surfaces), bool)
        stays[leaving] = False
        members = np.concatenate([self.members[stays[self.members]], entering])
        if self._needs_new_cells(surfaces, members, entering):
            return self.of(self.width, self.height, surfaces, members)
        entries = self.entries[stays[self.contents]]
        if len(entering):
            added = self._entries_for(surfaces, entering)
            entries = np.insert(entries, entries.searchsorted(added), added)
        return replace(self, members=members, entries=entries)

    def _needs_new_cells(self, surfaces: Table, members: Table, entering: Table) -> bool:
        mostly_new = 2 * len(entering) > len(members)
        drifted = not self.planned_for / _MOST_DRIFT <= len(members) <= self.planned_for * _MOST_DRIFT
        return mostly_new or drifted or _length_of(surfaces, entering) / self.cell > MOST_CROSSINGS

    def _entries_for(self, surfaces: Table, members: Table) -> Table:
        if self.columns * self.rows == 1:
            return np.sort(members)
        # Each bit spans at most two cells each way, so the corners of a box round it find all its cells.
        owner, x, y, reach = _chop(surfaces, members, longest=self.cell / 2)
        columns = self._lines_at(x, reach + _MARGIN, self.columns)
        rows = self._lines_at(y, reach + _MARGIN, self.rows)
        cells = rows[:, None] * self.columns + columns
        entries = np.sort(cells << _SURFACE_BITS | owner, axis=None)
        is_first = np.ones(len(entries), bool)
        is_first[1:] = entries[1:] != entries[:-1]
        return np.asarray(entries[is_first])

    def _lines_at(self, middle: Table, reach: Table, count: int) -> Table:
        """The columns, or the rows, that the two ends of some intervals are in."""
        ends = np.array([middle - reach, middle + reach])
        return np.asarray(np.floor(ends / self.cell).clip(0, count - 1), np.int64)


def lay_end_to_end(grids: Sequence[Grid], rooms: Table) -> tuple[Table, Table]:
    """Note each grid in its room's row. Return where each cell's contents start, and those contents."""
    cell_counts = [grid.columns * grid.rows for grid in grids]
    rooms["cell"] = [grid.cell for grid in grids]
    rooms["cells_per_unit"] = 1 / rooms["cell"]
    rooms["columns"] = [grid.columns for grid in grids]
    rooms["rows"] = [grid.rows for grid in grids]
    rooms["first_cell"] = np.cumsum(cell_counts) - cell_counts
    starts = np.cumsum(np.concatenate([[0], *(grid.cell_sizes for grid in grids)]))
    return starts, np.concatenate([grid.contents for grid in grids])


def _length_of(surfaces: Table, members: Table) -> float:
    return float(2 * surfaces["half"][members].sum())


def _chop(surfaces: Table, members: Table, longest: float) -> tuple[Table, Table, Table, Table]:
    """Cut surfaces into short bits. Return each bit's surface, the x and y of its middle, and half its length."""
    counts = (2 * surfaces["half"][members] / longest).astype(np.int64) + 1
    owner = np.repeat(members, counts)
    x, y, nx, ny, half, radius = (surfaces[name][owner] for name in ("x", "y", "nx", "ny", "half", "radius"))
    reach = half / np.repeat(counts, counts)
    bits_before = spread(np.zeros_like(counts), counts)
    along = (2 * bits_before + 1) * reach - half

    is_arc = radius > 0
    turn = along / np.where(is_arc, radius, 1)
    out = radius * np.cos(turn)
    aside = np.where(is_arc, radius * np.sin(turn), along)
    return owner, x + out * nx - aside * ny, y + out * ny + aside * nx, reach
