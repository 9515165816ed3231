"""The RayNode tree: the light of one trace, to be followed from its lasers.

A node is a view of the tracer's table. So a tree costs one copy of that table, and then only what is looked at.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from game.geometry.jit.copying import copied
from game.geometry.jit.records import NOTHING, Table
from game.geometry.points import Point
from game.optics.fate import Fate
from game.optics.kernels.passing import find_passes

Value = TypeVar("Value")


class ClearBodies(NamedTuple):
    indices: Table
    rows: Table


class _Rays:
    """Which rows of the table make which node. Straight light is one row, and bent light is a chain of them."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._columns: dict[str, list[Any]] = {}

    @cached_property
    def first_rows(self) -> Table:
        return np.flatnonzero(self.table["resumed"] == 0)

    @cached_property
    def chains(self) -> dict[int, list[int]]:
        """The rows of each node that has more than one."""
        chains: dict[int, list[int]] = {}
        chain_ending_at: dict[int, list[int]] = {}
        resumed = np.flatnonzero(self.table["resumed"])
        for row, previous in zip(resumed.tolist(), self.table["parent"][resumed].tolist(), strict=True):
            if previous in chain_ending_at:
                chain = chain_ending_at.pop(previous)
            else:
                chain = [previous]
                chains[int(self.first_rows.searchsorted(previous))] = chain
            chain.append(row)
            chain_ending_at[row] = chain
        return chains

    @cached_property
    def last_rows(self) -> Table:
        rows = self.first_rows.copy()
        for node, chain in self.chains.items():
            rows[node] = chain[-1]
        return rows

    @cached_property
    def parents(self) -> Table:
        node_ending_at = np.empty(len(self.table), np.int64)
        node_ending_at[self.last_rows] = np.arange(len(self.last_rows))
        parent_rows = self.table["parent"][self.first_rows]
        return np.where(parent_rows == NOTHING, NOTHING, node_ending_at[parent_rows])

    @cached_property
    def child_ranges(self) -> tuple[list[int], list[int]]:
        """Where each node's children start and stop. Tracing is breadth first, so they are numbered in a run."""
        parent_rows = self.table["parent"][self.first_rows]
        starts = parent_rows.searchsorted(self.last_rows, "left")
        stops = parent_rows.searchsorted(self.last_rows, "right")
        return starts.tolist(), stops.tolist()

    def node_with(self, row: int) -> int:
        while self.table["resumed"][row]:
            row = self.table["parent"][row]
        return int(self.first_rows.searchsorted(row))

    def column(self, name: str) -> list[Any]:
        """A field of each node's last row."""
        if name not in self._columns:
            self._columns[name] = self.table[name][self.last_rows].tolist()
        return self._columns[name]

    @cached_property
    def starts(self) -> list[Point]:
        xs = self.table["x0"][self.first_rows].tolist()
        ys = self.table["y0"][self.first_rows].tolist()
        return list(zip(xs, ys, strict=True))


class _Column(Generic[Value]):
    """An attribute of a node that is the table's field of the same name."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, node: "RayNode", owner: type) -> Value:
        value: Value = node.rays.column(self._name)[node.id]
        return value


class _Handle(NamedTuple):
    rays: _Rays
    id: int


class RayNode(_Handle):
    """Light from one surface to the next. Two nodes are equal if they are the same node of the same tree."""

    __slots__ = ()

    depth = _Column[int]()
    colors = _Column[int]()
    intensity = _Column[float]()
    room = _Column[int]()
    travelled = _Column[float]()  # from the laser to its end
    source = _Column[int]()  # the index of the laser that the light came from

    @property
    def intensified(self) -> bool:
        return bool(self.rays.column("intensified")[self.id])

    @property
    def row(self) -> int:
        """Its first in the table."""
        return int(self.rays.first_rows[self.id])

    @property
    def reflected(self) -> bool:
        """Whether it began as a reflection."""
        return bool(self.rays.table["reflected"][self.row])

    @property
    def is_in_glass(self) -> bool:
        return bool(self.rays.table["medium"][self.row] != NOTHING)

    @property
    def hit(self) -> int | None:
        """The index of the piece that the light ends on, or None at the room's edge."""
        piece: int = self.rays.column("hit")[self.id]
        return None if piece == NOTHING else piece

    @property
    def fate(self) -> Fate:
        return Fate(self.rays.column("fate")[self.id])

    @property
    def start(self) -> Point:
        return self.rays.starts[self.id]

    @property
    def end(self) -> Point:
        return self.rays.column("x1")[self.id], self.rays.column("y1")[self.id]

    @property
    def path(self) -> list[Point]:
        """Two points, unless the light is bent."""
        chain = self.rays.chains.get(self.id)
        if chain is None:
            return [self.start, self.end]
        return [self.start, *self.rays.table[["x1", "y1"]][chain].tolist()]

    @property
    def bent(self) -> bool:
        chain = self.rays.chains.get(self.id, [self.rays.first_rows[self.id]])
        return bool((self.rays.table["bender"][chain] != NOTHING).any())

    @property
    def parent_id(self) -> int | None:
        parent = int(self.rays.parents[self.id])
        return None if parent == NOTHING else parent

    @property
    def parent(self) -> "RayNode | None":
        parent = self.parent_id
        return None if parent is None else RayNode(self.rays, parent)

    @property
    def children(self) -> list["RayNode"]:
        starts, stops = self.rays.child_ranges
        return [RayNode(self.rays, child) for child in range(starts[self.id], stops[self.id])]

    def way_from_laser(self) -> list["RayNode"]:
        """The nodes from a root down to this one."""
        way = []
        node: RayNode | None = self
        while node is not None:
            way.append(node)
            node = node.parent
        return way[::-1]

    def __repr__(self) -> str:
        return f"RayNode({self.id}, {self.start} to {self.end}, hit={self.hit}, {self.fate.word})"


class Pass(NamedTuple):
    """Light that comes onto a clear piece. Its node goes on as if the piece were not there."""

    node: RayNode
    piece: int
    point: Point  # where it comes onto the piece
    row: int  # of the table
    distance: float  # from the start of that row
    travelled: float  # from the laser


class RayTree:
    """One root a laser. `table` holds the same light as the nodes, for code that works on arrays.

    Nodes do not refer to their tree, so a dropped tree is freed at once.
    """

    def __init__(self, rays: Table, clear: ClearBodies | None = None, copy: bool = True) -> None:
        self._clear = clear
        self.table = copied(rays) if copy else rays
        self._rays = _Rays(self.table)

    @cached_property
    def nodes(self) -> list[RayNode]:
        """All of them, by id: parents before children."""
        return self._nodes(np.arange(len(self._rays.first_rows)))

    @property
    def roots(self) -> list[RayNode]:
        return self._nodes(np.flatnonzero(self.table["parent"] == NOTHING))

    @property
    def is_cut_short(self) -> bool:
        """Whether there was more light than one trace may hold."""
        return bool((self.table["fate"] == Fate.RAY_CAP).any())

    def ending_on(self, piece: int) -> list[RayNode]:
        return self._nodes(np.flatnonzero(self.table["hit"][self._rays.last_rows] == piece))

    def node_with(self, row: int) -> RayNode:
        return RayNode(self._rays, self._rays.node_with(row))

    def rows_meeting(self, piece: int) -> Table:
        """Those that a piece shines, bends, is crossed by or is hit by."""
        is_met = (self.table["source"] == piece) | (self.table["bender"] == piece) | (self.table["hit"] == piece)
        for clear_piece, rows, _ in self._passes_by_piece():
            is_met[rows] |= clear_piece == piece
        return np.flatnonzero(is_met)

    def rows_through(self, rows: Table) -> Table:
        """For each row, whether it is one of these, or leads to one or on from one."""
        is_before = np.zeros(len(self.table), bool)
        is_before[rows] = True
        is_after = is_before.copy()
        parents = self.table["parent"]
        # Each round looks twice as far back as the last. A root stands in for its own ancestors.
        ancestors = np.where(parents == NOTHING, np.arange(len(parents)), parents)
        while True:
            is_before[ancestors[is_before]] = True
            is_after |= is_after[ancestors]
            further = ancestors[ancestors]
            if np.array_equal(further, ancestors):
                return is_before | is_after
            ancestors = further

    @cached_property
    def passes(self) -> list[Pass]:
        """Each time that light comes onto a clear piece: by row, and then in order along it."""
        passes = []
        for piece, rows, distances in self._passes_by_piece():
            passes += [self._pass(piece, *each) for each in zip(rows.tolist(), distances.tolist(), strict=True)]
        return sorted(passes, key=lambda each: (each.row, each.distance))

    def _passes_by_piece(self) -> Iterator[tuple[int, Table, Table]]:
        """Each clear piece that has light on it, with the rows in which a pass begins, and how far along them."""
        if self._clear is None:
            return
        distances = np.empty(len(self.table))
        for at, piece in enumerate(self._clear.indices.tolist()):
            find_passes(self.table, self._clear.rows, at, distances)
            rows = np.flatnonzero(distances < math.inf)
            if len(rows):
                yield piece, rows, distances[rows]

    def _pass(self, piece: int, row: int, distance: float) -> Pass:
        x0, y0, x1, y1, travelled = self.table[["x0", "y0", "x1", "y1", "travelled"]][row].tolist()
        length = math.hypot(x1 - x0, y1 - y0)
        share = distance / length if distance else 0.0
        point = (x0 + share * (x1 - x0), y0 + share * (y1 - y0))
        return Pass(self.node_with(row), piece, point, row, distance, travelled - length + distance)

    def pieces_met(self) -> list[int]:
        """The pieces that shine, bend, are crossed or are hit by the light, in the order that it first meets them."""
        met = np.column_stack([self.table["source"], self.table["bender"], self.table["hit"]]).ravel()
        crossed = sorted((rows[0], distances[0], piece) for piece, rows, distances in self._passes_by_piece())
        if crossed:
            before_the_hits = [3 * row + 2 for row, _, _ in crossed]
            met = np.insert(met, before_the_hits, [piece for _, _, piece in crossed])
        return list(dict.fromkeys(met[met != NOTHING].tolist()))

    def _nodes(self, ids: Table) -> list[RayNode]:
        # A named tuple's own constructor is Python, and would take three times as long.
        return list(map(tuple.__new__, repeat(RayNode), zip(repeat(self._rays), ids.tolist())))
