"""The walls that stand for good, and the floor that they leave."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import shapely

from game.geometry.jit.records import Table
from game.optics.bodies import ABSORBING
from game.puzzle.model.footprints import parts_of
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.metering import Meter, charge
from game.rules.time.simulator import Simulator

# Merging blocks takes time for each pair that meets. Those that are left out are taken for floor.
_MOST_BLOCKS_MERGED = 300
_MOST_MEETINGS_A_BLOCK = 8
# Blocks that meet but for rounding are merged on a grid this fine.
_GRID = 1e-6

# What things cost, in rays.
_LAYING_A_BLOCK = 200
_LOOKING_UP = 200
_MERGING_A_PAIR = 500


def lasting_walls(simulator: Simulator) -> set[int]:
    """The pieces that only absorb, and that no player, wire or heat can shift."""
    puzzle = simulator.puzzle
    walls = set()
    for index, (piece, body) in enumerate(zip(puzzle.pieces, puzzle.bodies, strict=True)):
        only_absorbs = body.material == ABSORBING and not (body.receives or body.emits or piece.thin)
        if only_absorbs and not piece.allow:
            walls.add(index)
    return walls.difference(simulator.driven)


class Walls:
    """Some of a puzzle's pieces as convex blocks, room by room."""

    def __init__(self, puzzle: Puzzle, pieces: Iterable[int], meter: Meter) -> None:
        self._puzzle = puzzle
        self._meter = meter
        self._owners: dict[str, list[int]] = defaultdict(list)
        blocks = defaultdict(list)
        for index in sorted(pieces):
            piece = puzzle.pieces[index]
            for part in parts_of(puzzle.bodies[index], piece.thin, piece.start):
                charge(meter, _LAYING_A_BLOCK)
                self._owners[piece.room].append(index)
                blocks[piece.room].append(shapely.multipoints(part.points).convex_hull)
        self._blocks = {room: shapely.STRtree(blocks[room]) for room in puzzle.rooms}

    def pieces_on(self, room: str, shape: shapely.Geometry) -> set[int]:
        return {self._owners[room][block] for block in self._blocks_on(room, shape)}

    def floor_of(self, room: str) -> shapely.Geometry:
        return self.floor_within(room, self._outline_of(room))

    def floor_within(self, room: str, shape: shapely.Geometry) -> shapely.Geometry:
        """It may hold floor that is not there, but leaves none out."""
        blocks = self._blocks[room].geometries[self._blocks_on(room, shape)[:_MOST_BLOCKS_MERGED]]
        blocks = self._cheap_to_merge(blocks)
        floor = shapely.intersection(shape, self._outline_of(room))
        if not len(blocks):
            return floor
        return shapely.difference(floor, shapely.union_all(blocks, grid_size=_GRID), grid_size=_GRID)

    def _cheap_to_merge(self, blocks: Table) -> Table:
        """All of them, or where many cross each other only the first ones."""
        firsts, seconds = shapely.STRtree(blocks).query(blocks, "intersects")
        later_ones = np.sort(seconds[firsts <= seconds])
        most_pairs = _MOST_MEETINGS_A_BLOCK * len(blocks)
        charge(self._meter, len(firsts) + _MERGING_A_PAIR * min(len(later_ones), most_pairs))
        if len(later_ones) <= most_pairs:
            return blocks
        return blocks[: later_ones[most_pairs]]

    def _blocks_on(self, room: str, shape: shapely.Geometry) -> list[int]:
        found: list[int] = self._blocks[room].query(shape, "intersects").tolist()
        charge(self._meter, _LOOKING_UP + len(found))
        return found

    def _outline_of(self, room: str) -> shapely.Geometry:
        return shapely.box(0, 0, *self._puzzle.size_of(room))
