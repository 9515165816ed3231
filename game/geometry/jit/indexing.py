"""Indexing for the hottest loops. It saves the test that numba makes for an index that counts from the end."""

import numpy as np

from game.geometry.jit.compiling import helper
from game.geometry.jit.records import Row, Table


@helper
def row_at(table: Table, index: int) -> Row:
    """The index must not be negative."""
    return table[np.uint64(index)]


@helper
def write_at(table: Table, index: int, value: int) -> None:
    """The index must not be negative."""
    table[np.uint64(index)] = value
