"""The solids that the search must fit its pieces among, as tables for `kernels.fitting`."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import shapely

from game.geometry.jit.records import NOTHING, Table
from game.geometry.pose import Pose
from game.geometry.solids import Part, triangles_of
from game.puzzle.model.footprints import parts_of
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.search.kernels.tables import PART

_UNIT_POSE = Pose(0, 0, 0, 1)
# In rays.
_TABLING_A_PART = 30


class _Entry(NamedTuple):
    part: Part
    room: int
    piece: int = NOTHING  # its row among the free pieces
    zone: int = NOTHING


def solid_tables(simulator: Simulator, moment: Moment, free: Sequence[int], pieces: Table) -> tuple[Table, Table]:
    """The parts and their corners, with the other pieces where they are at the moment.

    `pieces` has a row for each free piece. Its `zone`, `first_part` and `last_part` are filled in.
    """
    puzzle = simulator.puzzle
    zone_rows = {puzzle.pieces[index].zone: NOTHING for index in free}
    entries = _fixed_entries(simulator, moment, free)
    for number, area in enumerate(puzzle.areas):
        if area.id in zone_rows:
            zone_rows[area.id] = number
            box = shapely.box(0, 0, *puzzle.size_of(area.room)).buffer(1, join_style="mitre")
            outside = triangles_of(box - shapely.Polygon(area.corners))
            entries += [_Entry(part, puzzle.room_numbers[area.room], zone=number) for part in outside]

    for number, (row, index) in enumerate(zip(pieces, free, strict=True)):
        charge(simulator.meter, 0)
        piece = puzzle.pieces[index]
        room = puzzle.room_numbers[piece.room]
        row.zone = zone_rows[piece.zone]
        row.first_part = len(entries)
        entries += [_Entry(part, room, number) for part in parts_of(puzzle.bodies[index], piece.thin, _UNIT_POSE)]
        row.last_part = len(entries)
    charge(simulator.meter, _TABLING_A_PART * len(entries))
    return _tables_of(entries)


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
    parts["zone"] = [entry.zone for entry in entries]

    low = np.minimum.reduceat(corners, parts["first"])
    high = np.maximum.reduceat(corners, parts["first"])
    parts["x"], parts["y"] = (low + high).T / 2
    parts["reach"] = np.hypot(*(high - low).T) / 2 + parts["radius"]
    return parts, corners
