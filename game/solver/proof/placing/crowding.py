"""Placements on different stands that overlap, and so exclude each other, or that touch, and so may act as one."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from game.geometry.outlines import Arc
from game.geometry.parts import Part
from game.geometry.solids import Solids
from game.puzzle.model.footprints import parts_of
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.metering import Meter, charge
from game.solver.proof.light.kernels import NEAR
from game.solver.proof.placing.placements import Placement

# An arc stands out from its solid by less than this share of its radius.
_BULGE = 0.002
# What things cost, in rays.
_PART_WORK = 400
_PAIR_WORK = 100


class Crowding:
    def __init__(self, puzzle: Puzzle, placements: Sequence[Placement], meter: Meter) -> None:
        self.overlaps: list[set[int]] = [set() for _ in placements]
        self.touches: list[set[int]] = [set() for _ in placements]
        self._puzzle = puzzle
        self._placements = placements
        self._meter = meter
        self._parts = [self._parts_of(placement) for placement in placements]
        self._auras = np.array([self._aura(number) for number in range(len(placements))], object)
        self._seams: dict[tuple[int, int], shapely.Geometry] = {}
        for number, neighbours in self._neighbours():
            self._sort_out(number, neighbours)

    def seam(self, first: int, second: int) -> shapely.Geometry:
        """Where light may feel both of two placements that touch."""
        if (first, second) not in self._seams:
            self._seams[first, second] = self._auras[first].intersection(self._auras[second])
        return self._seams[first, second]

    def _parts_of(self, placement: Placement) -> list[Part]:
        parts = parts_of(
            self._puzzle.bodies[placement.piece], self._puzzle.pieces[placement.piece].thin, placement.pose
        )
        charge(self._meter, _PART_WORK * len(parts))
        return parts

    def _aura(self, number: int) -> shapely.Geometry:
        """A placement's solid, grown so that it holds all that is near its surfaces."""
        placement = self._placements[number]
        edges = self._puzzle.bodies[placement.piece].edges
        radius = max((edge.radius for edge in edges if isinstance(edge, Arc)), default=0.0) * placement.pose.size
        margin = 2 * NEAR + _BULGE * radius
        lumps = [
            shapely.multipoints(part.points).convex_hull.buffer(part.radius + margin) for part in self._parts[number]
        ]
        return shapely.union_all(lumps) if len(lumps) > 1 else lumps[0]

    def _neighbours(self) -> Iterator[tuple[int, list[int]]]:
        """For each placement, the earlier ones on other stands whose auras meet its own."""
        tree = shapely.STRtree(self._auras)
        for number, placement in enumerate(self._placements):
            boxed = tree.query(self._auras[number]).tolist()
            charge(self._meter, len(boxed))
            others = [other for other in boxed if other < number and self._may_meet(placement, self._placements[other])]
            if others:
                charge(self._meter, _PAIR_WORK * len(others))
                meets = shapely.intersects(self._auras[number], self._auras[others])
                yield number, sorted(np.compress(meets, others).tolist())

    def _may_meet(self, first: Placement, second: Placement) -> bool:
        return first.stand != second.stand and first.appearance.room == second.appearance.room

    def _sort_out(self, number: int, neighbours: list[int]) -> None:
        solid: Solids[int] = Solids()
        solid.put(number, self._parts[number])
        for other in neighbours:
            charge(self._meter, _PART_WORK * len(self._parts[other]))
            started_so = self._placements[number].is_stuck and self._placements[other].is_stuck
            overlap = not started_so and number in solid.overlapping(self._parts[other])
            relation = self.overlaps if overlap else self.touches
            relation[number].add(other)
            relation[other].add(number)
