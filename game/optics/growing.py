"""Tables that gain and lose rows without being copied each time."""

from collections import defaultdict
from typing import Any

import numpy as np

from game.geometry.jit.records import Table


class GrowingTable:
    """`rows` is the part that is in use. Rows that come into use may hold anything."""

    def __init__(self, row_type: np.dtype[Any]) -> None:
        self._all_rows: Table = np.zeros(0, row_type)
        self.rows = self._all_rows

    def resize(self, count: int) -> None:
        if count > len(self._all_rows):
            self._all_rows = np.zeros(2 * count, self.rows.dtype)
            self._all_rows[: len(self.rows)] = self.rows
        self.rows = self._all_rows[:count]


class Runs:
    """Gives each owner a run of rows in a table, and uses again the runs that are given back.

    A run's length is a power of two, unless it is among the first. So few lengths recur, and the table stays small.
    """

    def __init__(self) -> None:
        self.end = 0
        self._held: dict[int, range] = {}
        self._free: dict[int, list[range]] = defaultdict(list)  # by the greatest power of two that they hold

    def take(self, owner: int, count: int) -> int:
        """The first of `count` rows."""
        power = max(count - 1, 0).bit_length()
        if self._free[power]:
            self._held[owner] = self._free[power].pop()
            return self._held[owner].start
        return self.take_exactly(owner, 1 << power)

    def take_exactly(self, owner: int, count: int) -> int:
        self._held[owner] = range(self.end, self.end + count)
        self.end += count
        return self._held[owner].start

    def give_back(self, owner: int) -> None:
        run = self._held.pop(owner)
        if run:
            self._free[len(run).bit_length() - 1].append(run)


def spread(firsts: Table, counts: Table) -> Table:
    """Every row number in some runs, in order."""
    offsets = np.cumsum(counts) - counts
    return np.asarray(np.repeat(firsts - offsets, counts) + np.arange(counts.sum()))
