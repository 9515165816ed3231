"""Where light comes nearest to a point."""

from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.optics.tree import RayNode, RayTree


class Foot(NamedTuple):
    point: Point
    heading: Point  # of the light there
    gap: float


class Feet(NamedTuple):
    """One for each of some rays."""

    xs: Table
    ys: Table
    dxs: Table
    dys: Table
    gaps: Table

    def foot(self, at: int) -> Foot:
        heading = float(self.dxs[at]), float(self.dys[at])
        return Foot((float(self.xs[at]), float(self.ys[at])), heading, float(self.gaps[at]))


def feet_on(rays: Table, point: Point) -> Feet:
    x0 = rays["x0"]
    y0 = rays["y0"]
    dxs = rays["dx"]
    dys = rays["dy"]
    lengths = (rays["x1"] - x0) * dxs + (rays["y1"] - y0) * dys
    along = np.minimum(np.maximum((point[0] - x0) * dxs + (point[1] - y0) * dys, 0), lengths)
    xs = x0 + along * dxs
    ys = y0 + along * dys
    return Feet(xs, ys, dxs, dys, np.sqrt((xs - point[0]) ** 2 + (ys - point[1]) ** 2))


class NearBeam(NamedTuple):
    node: RayNode
    foot: Foot


def beams_near(tree: RayTree, room: int, point: Point, reach: float, most: int) -> list[NearBeam]:
    """The nearest first. Bent light may be there several times."""
    rays = tree.table
    feet = feet_on(rays, point)
    rows = np.flatnonzero(feet.gaps <= reach)
    rows = rows[rays["room"][rows] == room]
    nearest = rows[feet.gaps[rows].argsort(kind="stable")[:most]]
    return [NearBeam(tree.node_with(row), feet.foot(row)) for row in nearest.tolist()]
