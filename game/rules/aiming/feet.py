"""Where light comes nearest to a point."""

import math
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.optics.tree import RayNode, RayTree

_TINY = 1e-18


class Foot(NamedTuple):
    point: Point
    heading: Point  # of the light there
    gap: float


class Feet(NamedTuple):
    """One for each of some straight lines."""

    xs: Table
    ys: Table
    dxs: Table
    dys: Table
    gaps: Table

    def foot(self, at: int) -> Foot:
        length = math.hypot(self.dxs[at], self.dys[at]) + _TINY
        heading = float(self.dxs[at] / length), float(self.dys[at] / length)
        return Foot((float(self.xs[at]), float(self.ys[at])), heading, float(self.gaps[at]))


def feet_on(x0: Table, y0: Table, x1: Table, y1: Table, point: Point) -> Feet:
    dxs = x1 - x0
    dys = y1 - y0
    shares = ((point[0] - x0) * dxs + (point[1] - y0) * dys) / (dxs * dxs + dys * dys + _TINY)
    shares = shares.clip(0, 1)
    xs = x0 + shares * dxs
    ys = y0 + shares * dys
    return Feet(xs, ys, dxs, dys, np.sqrt((xs - point[0]) ** 2 + (ys - point[1]) ** 2))


class NearBeam(NamedTuple):
    node: RayNode
    foot: Foot


def beams_near(tree: RayTree, room: int, point: Point, reach: float, most: int) -> list[NearBeam]:
    """The nearest first. Bent light may be there several times."""
    rays = tree.table
    feet = feet_on(rays["x0"], rays["y0"], rays["x1"], rays["y1"], point)
    rows = np.flatnonzero(feet.gaps <= reach)
    rows = rows[rays["room"][rows] == room]
    nearest = rows[feet.gaps[rows].argsort(kind="stable")[:most]]
    return [NearBeam(tree.node_with(row), feet.foot(row)) for row in nearest.tolist()]
