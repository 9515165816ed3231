"""Copying tables."""

import numpy as np

from game.geometry.jit.records import Table


def copied(table: Table) -> Table:
    """numpy copies records one field at a time, which is many times slower than copying their bytes."""
    return table.view(np.uint8).copy().view(table.dtype)
