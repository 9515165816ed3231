"""Light as lines on the floor, to tell quickly what a new piece would meet."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.jit.records import Table
from game.optics.tree import RayTree
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator

_MOST_SPOTS = 1000
_BESIDE = 2.0
_MUCH_THE_SAME_DEGREES = 25
_LAYING_A_RAY = 20  # in rays


class Spot(NamedTuple):
    """A point on a beam."""

    room: str
    x: float
    y: float
    heading: int  # of the beam, in degrees

    @property
    def is_level(self) -> bool:
        """Whether the beam runs more across than up."""
        return not 45 <= self.heading % 180 <= 135


class Shape(NamedTuple):
    room: str
    outline: BaseGeometry


class LightLines:
    def __init__(self, simulator: Simulator, rays: Table) -> None:
        charge(simulator.meter, _LAYING_A_RAY * len(rays))
        self._rays = rays
        self._rooms = np.array(list(simulator.puzzle.rooms))[rays["room"]]
        ends = np.column_stack([rays[name] for name in ("x0", "y0", "x1", "y1")])
        self._lines = shapely.STRtree(np.asarray(shapely.linestrings(ends.reshape(-1, 2, 2))))

    @classmethod
    def all_in(cls, simulator: Simulator, moments: Iterable[Moment]) -> Self:
        return cls(simulator, np.concatenate([simulator.light(moment).tree.table for moment in moments]))

    @classmethod
    def useful_in(cls, simulator: Simulator, moments: Iterable[Moment]) -> Self:
        """Only the light that is on its way to a target or a sensor."""
        trees = (simulator.light(moment).tree for moment in moments)
        return cls(simulator, np.concatenate([_rays_to(simulator.receivers, tree) for tree in trees]))

    def colors_on(self, shapes: Sequence[Shape], margin: float = 0.0) -> Table:
        """For each shape, the colours of all the light that comes within the margin of it."""
        colors = np.zeros(len(shapes), np.int64)
        if shapes:
            near, rays = self._lines.query([shape.outline for shape in shapes], "dwithin", margin)
            in_its_room = np.array([shape.room for shape in shapes])[near] == self._rooms[rays]
            np.bitwise_or.at(colors, near[in_its_room], self._rays["colors"][rays[in_its_room]])
        return colors

    def runs_beside(self, spot: Spot) -> bool:
        """Whether some of this light goes much the same way as the beam at a spot, not far from it."""
        near = self._lines.query(shapely.Point(spot.x, spot.y), "dwithin", _BESIDE)
        rays = self._rays[near[self._rooms[near] == spot.room]]
        headings = np.degrees(np.arctan2(rays["y1"] - rays["y0"], rays["x1"] - rays["x0"]))
        turns = (headings - spot.heading + 180) % 360 - 180
        return bool((np.abs(turns) < _MUCH_THE_SAME_DEGREES).any())

    def spots(self, pitch: float) -> Iterator[Spot]:
        """Where the beams cross the lines of a grid, which is coarser where there is very much light."""
        rays = self._rays
        lengths = np.hypot(rays["x1"] - rays["x0"], rays["y1"] - rays["y0"])
        pitch *= max(math.ceil(lengths.sum() / pitch / _MOST_SPOTS), 1)
        for room, (x0, y0, x1, y1) in zip(self._rooms.tolist(), rays[["x0", "y0", "x1", "y1"]].tolist(), strict=True):
            heading = round(math.degrees(math.atan2(y1 - y0, x1 - x0)))
            start, end = (x0, x1) if abs(x1 - x0) > abs(y1 - y0) else (y0, y1)
            for line in range(math.floor(min(start, end) / pitch) + 1, math.ceil(max(start, end) / pitch)):
                share = (line * pitch - start) / (end - start)
                yield Spot(room, round(x0 + share * (x1 - x0), 1), round(y0 + share * (y1 - y0), 1), heading)


def _rays_to(receivers: Iterable[int], tree: RayTree) -> Table:
    last_rows = np.array([row for piece in receivers for row in tree.rows_meeting(piece)], np.int64)
    rays: Table = tree.table[tree.rows_through(last_rows)]
    return rays
