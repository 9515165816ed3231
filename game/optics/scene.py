"""A room as the tracer sees it, kept up to date as bodies move."""

import math
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.geometry.outlines import Arc, Edge
from game.geometry.pose import Pose
from game.optics import colors
from game.optics.bodies import ABSORBING, Body, Material, Room
from game.optics.fate import MAX_RAYS, Caps
from game.optics.grid import build_grids
from game.optics.kernels.surfaces import place
from game.optics.kernels.tables import BODY, RAY, ROOM, SURFACE, Tables
from game.optics.kernels.tracer import trace

# Bodies that moved lately stay out of the grid, so that a drag never rebuilds it.
MOST_LOOSE = 12
_FIRST_RAYS = 512


class Scene:
    def __init__(self, rooms: Sequence[Room], caps: Caps, bodies: Sequence[Body], poses: Sequence[Pose]) -> None:
        self.receivers = [index for index, body in enumerate(bodies) if body.receives]
        # Ties are settled by what and where a body is, never by its place in the file.
        ranked = sorted(range(len(bodies)), key=lambda index: _precedence(bodies[index], poses[index]))
        surfaces = np.array(
            [(*_surface_row(edge), index) for index, body in enumerate(bodies) for edge in body.edges], SURFACE
        )
        empty = np.empty(0, np.int64)
        self.tables = Tables(
            rooms=np.array(
                [
                    (
                        *room[:2],
                        *room.exit,
                        caps.min_intensity,
                        0,
                        room.exit_room,
                        caps.max_reflections,
                        caps.max_depth,
                        0,
                        0,
                        0,
                    )
                    for room in rooms
                ],
                ROOM,
            ),
            bodies=_body_table(bodies, ranked, self.receivers),
            unit_surfaces=surfaces,
            surfaces=surfaces.copy(),
            cell_starts=empty,
            cell_surfaces=empty,
            loose=empty,
            sources=np.array([index for index in ranked if bodies[index].emits], np.int64),
            benders=np.array([index for index in ranked if bodies[index].material.pull], np.int64),
            nearby=np.empty(len(surfaces), np.int64),
            rays=np.empty(_FIRST_RAYS, RAY),
            received=np.zeros((len(self.receivers), 2 * colors.COUNT)),
        )
        for index, pose in enumerate(poses):
            self._place(index, pose)
        self._loose: set[int] = set()
        self.loosen(())

    def move(self, poses: dict[int, Pose]) -> None:
        for index, pose in poses.items():
            self._place(index, pose)
        if not poses.keys() <= self._loose:
            moving = self._loose | poses.keys()
            self.loosen(moving if len(moving) <= MOST_LOOSE else ())

    def loosen(self, moving: Iterable[int]) -> None:
        """Rebuild the grid without these bodies, which may then be placed freely."""
        self._loose = set(moving)
        tables, loose = self.tables, np.array(sorted(self._loose), np.int64)
        at_rest = tables.bodies["placed"] != 0
        at_rest[loose] = False
        members = np.flatnonzero(at_rest[tables.surfaces["body"]])
        starts, contents = build_grids(tables.rooms, tables.surfaces, members, tables.bodies["room"])
        self.tables = tables._replace(cell_starts=starts, cell_surfaces=contents, loose=loose)

    def reshape(self, index: int, segments: Table) -> None:
        """Give a body other straight edges, each as x0, y0, x1, y1."""
        tables, body = self.tables, self.tables.bodies[index]
        x0, y0, x1, y1 = segments.T
        length, rows = np.hypot(x1 - x0, y1 - y0), np.zeros(len(segments), SURFACE)
        for name, column in zip(SURFACE.names or (), (*_straight(x0, y0, x1, y1, length), index), strict=True):
            rows[name] = column
        unit, placed = (
            np.concatenate([old[: body.first], rows, old[body.last :]]).view(SURFACE)
            for old in (tables.unit_surfaces, tables.surfaces)
        )
        grown = len(rows) - (body.last - body.first)
        tables.bodies["first"][index + 1 :] += grown
        tables.bodies["last"][index:] += grown
        body.unit_reach = np.abs(segments).max(initial=0) * 2
        self.tables = tables._replace(unit_surfaces=unit, surfaces=placed, nearby=np.empty(len(unit), np.int64))
        self._place(index, Pose(body.x, body.y, body.angle, body.size, bool(body.placed)))
        self.loosen(self._loose - {index})

    def scratch_copy(self, moving: Iterable[int], most_rays: int) -> Tables:
        """Tables of their own, in which the `moving` bodies can be placed without harm to this scene."""
        twin = copy(self)
        twin.tables = Tables(*(table.copy() for table in self.tables._replace(rays=np.empty(most_rays, RAY))))
        twin.loosen(moving)
        return twin.tables

    def trace(self) -> Table:
        """The rays, parents before children. The next trace overwrites them."""
        while (count := trace(self.tables)) == len(self.tables.rays) < MAX_RAYS:
            self.tables = self.tables._replace(rays=np.empty(min(4 * count, MAX_RAYS), RAY))
        return self.tables.rays[:count]

    def _place(self, index: int, pose: Pose) -> None:
        x, y, angle, size, placed, shining = pose
        place(self.tables, index, float(x), float(y), float(angle), float(size), placed)
        self.tables.bodies["shining"][index] = shining


def _precedence(body: Body, pose: Pose) -> tuple[object, ...]:
    material = body.material
    return -material.reflects, not body.receives, material != ABSORBING, material.glass, pose, body.emits, body.name


def _surface_row(edge: Edge) -> tuple[float, ...]:
    if isinstance(edge, Arc):
        middle, half = math.radians(edge.middle), math.radians(edge.span / 2)
        # A whole circle gets an impossible cosine, so that rounding cannot open it at the back.
        cos_half = math.cos(half) if edge.span < 360 else -2.0
        toward, facing = (math.cos(middle), math.sin(middle)), -1.0 if edge.hollow else 1.0
        return *edge.centre, *toward, half * edge.radius, edge.radius, cos_half, math.sin(half), facing
    (x0, y0), (x1, y1) = edge
    return _straight(x0, y0, x1, y1, math.hypot(x1 - x0, y1 - y0))


def _straight(x0: Any, y0: Any, x1: Any, y1: Any, length: Any) -> tuple[Any, ...]:
    """For one segment, or for arrays of them."""
    return (x0 + x1) / 2, (y0 + y1) / 2, (y1 - y0) / length, (x0 - x1) / length, length / 2, 0.0, 0.0, 0.0, 1.0


def _reach(edge: Edge) -> float:
    if isinstance(edge, Arc):
        x, y, nx, ny, half, radius, *_ = _surface_row(edge)
        return min(math.hypot(x, y) + radius, math.hypot(x + nx * radius, y + ny * radius) + half)
    return max(math.hypot(*edge.start), math.hypot(*edge.end))


def _body_table(bodies: Sequence[Body], ranked: list[int], receivers: list[int]) -> Table:
    table: Table = np.zeros(len(bodies), BODY)
    edge_counts = [len(body.edges) for body in bodies]
    table["last"] = np.cumsum(edge_counts)
    table["first"] = table["last"] - edge_counts
    table["unit_reach"] = [max(map(_reach, body.edges), default=0) for body in bodies]
    for name in ("stretches", "emits", "room"):
        table[name] = [getattr(body, name) for body in bodies]
    for at, name in enumerate(Material._fields):
        table[name] = [body.material[at] for body in bodies]
    table["rank"][ranked] = range(len(bodies))
    table["receiver"] = NOTHING
    table["receiver"][receivers] = range(len(receivers))
    return table
