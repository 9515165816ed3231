"""Building the spatial index: a uniform grid of the surfaces that are at rest."""

import math

import numpy as np

from game.geometry.jit.records import Row, Table
from game.geometry.points import TOUCH

CELLS_PER_SURFACE = 1.0
# Cells grow rather than let very long surfaces fill more than about this many of them.
MOST_CROSSINGS = 500_000


def build_grids(rooms: Table, surfaces: Table, members: Table, room_of_body: Table) -> tuple[Table, Table]:
    """Index `surfaces[members]`, set each room's grid fields, and return cell starts and contents."""
    homes, stride, cells, entries = room_of_body[surfaces["body"][members]], len(surfaces) + 1, 0, []
    for number, room in enumerate(rooms):
        room.first_cell = cells
        cell, surface = _cells_crossed(room, surfaces, members[homes == number])
        entries.append(((cell + cells) * stride + surface).ravel())
        cells += room.columns * room.rows
    pairs = np.sort(np.concatenate(entries))
    pairs = pairs[np.diff(pairs, prepend=-1) != 0]
    return np.searchsorted(pairs // stride, np.arange(cells + 1)), pairs % stride


def _cells_crossed(room: Row, surfaces: Table, members: Table) -> tuple[Table, Table]:
    chosen = surfaces[members]
    cells = max(len(chosen) * CELLS_PER_SURFACE, 1)
    room.cell = max(
        math.sqrt(room.width * room.height / cells),
        max(room.width, room.height) / cells,
        2 * chosen["half"].sum() / MOST_CROSSINGS,
        20 * TOUCH,
    )
    room.columns, room.rows = int(room.width / room.cell) + 1, int(room.height / room.cell) + 1

    owner, x, y, reach = _chop(chosen, room.cell / 2)
    reach = reach + 2 * TOUCH
    columns = np.clip(np.floor([x - reach, x + reach] / room.cell), 0, room.columns - 1).astype(np.int64)
    rows = np.clip(np.floor([y - reach, y + reach] / room.cell), 0, room.rows - 1).astype(np.int64)
    return rows[:, None] * room.columns + columns, members[owner]


def _chop(surfaces: Table, longest: float) -> tuple[Table, Table, Table, Table]:
    """Cut surfaces into bits that span at most two cells each way: owner, midpoint and half length."""
    counts = (2 * surfaces["half"] / longest).astype(np.int64) + 1
    owner = np.repeat(np.arange(len(surfaces)), counts)
    x, y, nx, ny, half, radius = (surfaces[name][owner] for name in ("x", "y", "nx", "ny", "half", "radius"))
    reach = half / counts[owner]
    along = (2 * (np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]) + 1) * reach - half
    turn = along / np.where(radius > 0, radius, 1)
    out, aside = radius * np.cos(turn), np.where(radius > 0, radius * np.sin(turn), along)
    return owner, x + out * nx - aside * ny, y + out * ny + aside * nx, reach
