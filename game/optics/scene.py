"""The rooms as the tracer sees them, kept up to date as bodies move, change, come and go."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy

import numpy as np

from game.geometry.jit.compiling import with_fixed_types
from game.geometry.jit.copying import copied
from game.geometry.jit.lanes import LANES
from game.geometry.jit.records import Table
from game.geometry.pose import Pose
from game.optics import colors
from game.optics.bodies import Body, Room
from game.optics.fate import MAX_RAYS, Caps
from game.optics.grid import NO_SURFACES, Grid, lay_end_to_end
from game.optics.growing import GrowingTable, Runs, spread
from game.optics.kernels.joints import room_for_nearby
from game.optics.kernels.sifting import CAPSULE_ROWS, wrap_in_capsules
from game.optics.kernels.surfaces import place
from game.optics.kernels.tables import BODY, RAY, SURFACE, Tables
from game.optics.kernels.tracer import trace
from game.optics.ranking import Ranking
from game.optics.rows import body_rows, room_rows
from game.optics.tree import ClearBodies, RayTree

# Bodies that moved lately stay out of the grid, so that a drag never touches it.
MOST_LOOSE = 12
_MOST_LOOSE_EDGES = 64
_FIRST_RAYS = 512
_RECEIVED = np.dtype((np.float64, 2 * colors.COUNT))
_wrap_in_capsules = with_fixed_types(wrap_in_capsules)
_place_body = with_fixed_types(place)

SurfacesByRoom = Mapping[int, Table]


class Scene:
    """`receivers` holds the index of the body for each row of `tables.received`."""

    def __init__(self, rooms: Sequence[Room], caps: Caps, bodies: Sequence[Body], poses: Sequence[Pose]) -> None:
        self.receivers: list[int] = []
        self._bodies = GrowingTable(BODY)
        self._unit_surfaces = GrowingTable(SURFACE)
        self._surfaces = GrowingTable(SURFACE)
        self._runs = Runs()
        self._ranking = Ranking()
        self._loose: set[int] = set()
        self._grids = [Grid.of(room.width, room.height, self._surfaces.rows, NO_SURFACES) for room in rooms]
        empty = np.empty(0, np.int64)
        self.tables = Tables(
            rooms=room_rows(rooms, caps),
            bodies=self._bodies.rows,
            unit_surfaces=self._unit_surfaces.rows,
            surfaces=self._surfaces.rows,
            cell_starts=empty,
            cell_surfaces=empty,
            capsules=np.empty((CAPSULE_ROWS, 0), np.float32),
            loose=empty,
            sources=empty,
            benders=empty,
            clears=empty,
            nearby=empty,
            rays=np.empty(_FIRST_RAYS, RAY),
            received=np.zeros(0, _RECEIVED),
        )
        self.revise(dict(enumerate(zip(bodies, poses, strict=True))), len(bodies))

    def trace(self, sources: Table | None = None) -> Table:
        """The rays of these lasers, or of all; parents before children. The next trace overwrites them."""
        while True:
            tables = self.tables
            if sources is not None:
                tables = tables._replace(sources=np.ascontiguousarray(sources, np.int64))
            count = trace(tables)
            rays = tables.rays
            if count < len(rays) or count == MAX_RAYS:
                return rays[:count]
            self.tables = self.tables._replace(rays=np.empty(min(4 * count, MAX_RAYS), RAY))

    def traced_tree(self) -> RayTree:
        return RayTree(self.trace(), self.clear_bodies())

    def trace_if(self, poses: Mapping[int, Pose], sources: Table) -> Table:
        """Like `trace`, as if these lasers shone and some bodies stood elsewhere. Nothing receives the light."""
        bodies = self.tables.bodies
        poses_before = {index: self._pose_of(index) for index in poses}
        shining = bodies["shining"][sources]
        received = self.tables.received.copy()
        self.move(poses)
        bodies["shining"][sources] = True
        rays = self.trace(sources)
        bodies["shining"][sources] = shining
        self.move(poses_before)
        self.tables.received[:] = received
        return rays

    def clear_bodies(self) -> ClearBodies | None:
        """As they stand now."""
        clears = self.tables.clears
        return ClearBodies(clears, self.tables.bodies[clears]) if len(clears) else None

    def move(self, poses: Mapping[int, Pose]) -> None:
        for index, pose in poses.items():
            self._place(index, pose)
        if poses.keys() <= self._loose:
            return
        moving = self._loose | poses.keys()
        if len(moving) <= MOST_LOOSE:
            self.loosen(moving)
        else:
            self._loose = set()
            surfaces = self._surfaces_of(moving)
            self._update_grids(leaving=surfaces, entering=self._surfaces_of(self._placed(moving)))

    def loosen(self, moving: Iterable[int]) -> None:
        """Leave just these bodies out of the grid. They may then be placed freely."""
        was_loose = self._loose
        self._loose = set(moving)
        self._update_grids(
            leaving=self._surfaces_of(self._loose - was_loose),
            entering=self._surfaces_of(self._placed(was_loose - self._loose)),
        )

    def revise(self, changed: Mapping[int, tuple[Body, Pose]], count: int) -> None:
        """Have `count` bodies, of which these differ or are new. Those have received nothing until the next trace."""
        old_count = len(self.tables.bodies)
        gone = [index for index in changed if index < old_count]
        gone += range(count, old_count)
        leaving = self._surfaces_of([index for index in gone if index not in self._loose])
        self._forget(gone)
        self._write_rows(changed, count)
        self._add_receivers([index for index, (body, _) in changed.items() if body.receives])
        self._ranking.add(changed)
        self._write_ranks()
        for index, (_, pose) in changed.items():
            self._place(index, pose)
        # What has just been changed tends to change again, so it stays loose like what has just moved.
        self._loose.update(changed)
        are_simple = all(len(body.edges) <= _MOST_LOOSE_EDGES for body, _ in changed.values())
        entering: SurfacesByRoom = {}
        if not old_count or not are_simple or len(self._loose) > MOST_LOOSE:
            entering = self._surfaces_of(self._placed(self._loose))
            self._loose = set()
        self._update_grids(leaving, entering)

    def set_caps(self, rooms: Sequence[Room], caps: Caps) -> None:
        self.tables = self.tables._replace(rooms=room_rows(rooms, caps))
        self._update_grids(leaving={}, entering={})

    def scratch_copy(self, moving: Iterable[int], most_rays: int) -> Tables:
        """Tables of their own, in which the `moving` bodies can be placed without harm to this scene."""
        twin = copy(self)
        twin.tables = Tables(*map(copied, self.tables._replace(rays=np.empty(0, RAY))))
        twin._grids = list(self._grids)
        twin.loosen(moving)
        return twin.tables._replace(rays=np.empty(most_rays, RAY))

    def _pose_of(self, index: int) -> Pose:
        body = self.tables.bodies[index]
        return Pose(body["x"], body["y"], body["angle"], body["scale"], bool(body["placed"]), bool(body["shining"]))

    def _place(self, index: int, pose: Pose) -> None:
        x, y, angle, size, placed, shining = pose
        _place_body(self.tables, int(index), float(x), float(y), float(angle), float(size), bool(placed))
        self.tables.bodies["shining"][index] = shining

    def _forget(self, bodies: list[int]) -> None:
        for index in bodies:
            self._runs.give_back(index)
            self._ranking.remove(index)
            self._loose.discard(index)
        slots = self.tables.bodies["receiver"][bodies]
        for slot in sorted(slots[slots >= 0].tolist(), reverse=True):
            self._drop_receiver(slot)

    def _drop_receiver(self, slot: int) -> None:
        """The last receiver takes its row."""
        received = self.tables.received
        received[slot] = received[-1]
        self.receivers[slot] = self.receivers[-1]
        self.tables.bodies["receiver"][self.receivers[slot]] = slot
        self.receivers.pop()
        self.tables = self.tables._replace(received=received[:-1])

    def _add_receivers(self, bodies: list[int]) -> None:
        self.tables.bodies["receiver"][bodies] = len(self.receivers) + np.arange(len(bodies))
        self.receivers += bodies
        dark = np.zeros(len(bodies), _RECEIVED)
        self.tables = self.tables._replace(received=np.concatenate([self.tables.received, dark]))

    def _write_rows(self, changed: Mapping[int, tuple[Body, Pose]], count: int) -> None:
        indices = np.array(list(changed), np.int64)
        bodies, surfaces = body_rows([body for body, _ in changed.values()])
        edge_counts = bodies["last"] - bodies["first"]
        # The first bodies are packed tightly, since most never change.
        take = self._runs.take if self._runs.end else self._runs.take_exactly
        bodies["first"] = list(map(take, changed, edge_counts.tolist()))
        bodies["last"] = bodies["first"] + edge_counts
        surfaces["body"] = indices[surfaces["body"]]

        self._bodies.resize(count)
        self._bodies.rows[indices] = bodies
        surface_rows = spread(bodies["first"], edge_counts)
        for table in (self._unit_surfaces, self._surfaces):
            table.resize(self._runs.end)
            table.rows[surface_rows] = surfaces
        self.tables = self.tables._replace(
            bodies=self._bodies.rows,
            unit_surfaces=self._unit_surfaces.rows,
            surfaces=self._surfaces.rows,
            nearby=np.empty(room_for_nearby(self._runs.end), np.int64),
        )

    def _write_ranks(self) -> None:
        bodies = self.tables.bodies
        order = self._ranking.order
        bodies["rank"][order] = np.arange(len(order))
        shines = bodies["emits"] != 0
        pulls = bodies["pull"] != 0
        self.tables = self.tables._replace(
            sources=order[shines[order]], benders=order[pulls[order]], clears=np.flatnonzero(bodies["clear"])
        )

    def _placed(self, bodies: Iterable[int]) -> list[int]:
        is_placed = self.tables.bodies["placed"]
        return [index for index in bodies if is_placed[index]]

    def _surfaces_of(self, bodies: Collection[int]) -> SurfacesByRoom:
        table = self.tables.bodies
        by_room: dict[int, list[int]] = defaultdict(list)
        for index, room in zip(bodies, table["room"][list(bodies)].tolist(), strict=True):
            by_room[room].append(index)
        surfaces = {}
        for room, indices in by_room.items():
            firsts = table["first"][indices]
            surfaces[room] = spread(firsts, table["last"][indices] - firsts)
        return surfaces

    def _update_grids(self, leaving: SurfacesByRoom, entering: SurfacesByRoom) -> None:
        for room in leaving.keys() | entering.keys():
            self._grids[room] = self._grids[room].changed(
                self.tables.surfaces, leaving.get(room, NO_SURFACES), entering.get(room, NO_SURFACES)
            )
        starts, contents = lay_end_to_end(self._grids, self.tables.rooms)
        capsules = np.zeros((CAPSULE_ROWS, len(contents) + LANES), np.float32)
        _wrap_in_capsules(self.tables.surfaces, contents, capsules)
        loose = np.array(sorted(self._loose), np.int64)
        self.tables = self.tables._replace(cell_starts=starts, cell_surfaces=contents, capsules=capsules, loose=loose)
