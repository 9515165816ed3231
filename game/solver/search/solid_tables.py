"""The solids that the search must fit its pieces among, as tables for `kernels.fitting`."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from game.geometry import fit
from game.geometry.jit.records import NOTHING, Table
from game.geometry.parts import Part, fence_round
from game.geometry.solid_index import in_batches
from game.puzzle.model.footprints import unit_parts
from game.rules.history import Moment
from game.rules.time.metering import Meter, charge, stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.search.kernels.fitting import PART

# In rays.
_TABLING_A_PART = 30


class _Entry(NamedTuple):
    part: Part
    room: int
    piece: int = NOTHING  # its row among the free pieces


def solid_tables(simulator: Simulator, moment: Moment, free: Sequence[int], pieces: Table) -> tuple[Table, Table]:
    """The parts and their corners, with the other pieces where they are at the moment.

    `pieces` has a row for each free piece. Its `zone`, `first_part` and `last_part` are filled in.
    """
    puzzle = simulator.puzzle
    entries = _fixed_entries(simulator, moment, free)
    fixed_count = len(entries)

    zones = {puzzle.pieces[index].zone for index in free}
    fence_rows = {}
    for area in puzzle.areas:
        if area.id in zones:
            fence_rows[area.id] = len(entries)
            entries.append(_Entry(Part(fence_round(area.corners).tolist()), room=NOTHING))

    for number, (row, index) in enumerate(zip(pieces, free, strict=True)):
        stop_if_spent(simulator.meter)
        piece = puzzle.pieces[index]
        room = puzzle.room_numbers[piece.room]
        row.zone = fence_rows[piece.zone] if piece.zone else NOTHING
        row.first_part = len(entries)
        entries += [_Entry(part, room, number) for part in unit_parts(puzzle.bodies[index], piece.thin)]
        row.last_part = len(entries)
    charge(simulator.meter, _TABLING_A_PART * len(entries))
    parts, corners = _tables_of(entries)
    _shrink_to_cores(parts[:fixed_count], corners, simulator.meter)
    return parts, corners


def _fixed_entries(simulator: Simulator, moment: Moment, free: Sequence[int]) -> list[_Entry]:
    is_free = set(free)
    entries = []
    for room in sorted({simulator.puzzle.pieces[index].room for index in free}):
        number = simulator.puzzle.room_numbers[room]
        entries += [_Entry(part, number) for owner, part in simulator.solids(moment, room) if owner not in is_free]
    return entries


def _tables_of(entries: list[_Entry]) -> tuple[Table, Table]:
    points = chain.from_iterable(entry.part.points for entry in entries)
    corners = np.fromiter(chain.from_iterable(points), float).reshape(-1, 2)
    corner_counts = np.array([len(entry.part.points) for entry in entries], np.int64)

    parts: Table = np.zeros(len(entries), PART)
    parts["last"] = np.cumsum(corner_counts)
    parts["first"] = parts["last"] - corner_counts
    parts["radius"] = [entry.part.radius for entry in entries]
    parts["unit_radius"] = parts["radius"]
    parts["room"] = [entry.room for entry in entries]
    parts["piece"] = [entry.piece for entry in entries]

    low = np.minimum.reduceat(corners, parts["first"])
    high = np.maximum.reduceat(corners, parts["first"])
    parts["x"], parts["y"] = (low + high).T / 2
    parts["reach"] = np.hypot(*(high - low).T) / 2 + parts["radius"]
    return parts, corners


def _shrink_to_cores(parts: Table, corners: Table, meter: Meter) -> None:
    radii = []
    for rows in in_batches(parts[["first", "last", "radius"]].tolist()):
        stop_if_spent(meter)
        radii += [fit.shrink(corners[first:last], radius) for first, last, radius in rows]
    parts["radius"] = radii
