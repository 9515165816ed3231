"""One question for the search: how can these pieces be arranged so that these receivers get this light?"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.geometry.jit.records import NOTHING, Table
from game.geometry.pose import Pose
from game.geometry.solids import Part, triangles_of
from game.optics.colors import WHITE
from game.optics.effects import EFFECTS
from game.optics.fate import MAX_RAYS
from game.optics.needs import DARK
from game.puzzle.model.footprints import parts_of
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.doors import Door
from game.rules.board import Poses
from game.rules.game import Game
from game.rules.moves.referee import keep_clear
from game.solver.search.freedoms import freedoms_of
from game.solver.search.kernels import tables
from game.solver.search.kernels.sampling import judge


class Want(NamedTuple):
    least: float = 0.0
    needs: int = DARK
    colors: int = WHITE
    intensified: bool = False


def winning_light(game: Game) -> dict[int, Want]:
    return {index: Want(target.least, target.needs) for index, target in game.targets.items()}


def sensitivities(game: Game) -> dict[int, Want]:
    """For each sensor and each piece that melts, the wish that it stay dark to the light that it reacts to."""
    heats = {index: Want(intensified=True) for index in game.machinery.heats}
    return heats | {index: Want(colors=state.sensor.color) for index, state in game.machinery.sensors.items()}


class SearchProblem:
    """It is asked of the room as the game has it now. `shun` names an idea that the answer must do without."""

    def __init__(self, game: Game, free: Iterable[int], wants: Mapping[int, Want], shun: str = "") -> None:
        game.advance(0)
        puzzle = self.puzzle = game.puzzle
        self.free, self._poses = (
            sorted(at for at in free if game.board.poses[at].placed or puzzle.pieces[at].in_tray),
            list(game.board.poses),
        )
        self.freedoms = [freedom for index in self.free for freedom in freedoms_of(puzzle, index)]
        self.start = self.vector_of(dict(enumerate(self._poses)))
        most_rays = min(max(4 * len(game.lighting.tree.table), 1024), MAX_RAYS)
        scene = game.lighting.scene.scratch_copy(self.free, most_rays)

        pieces, joints = self._piece_tables()
        parts, corners = _solid_tables(puzzle, self._poses, self.free, pieces)
        notes: Table = np.zeros(len(puzzle.pieces), tables.BODY_NOTE)
        notes["piece"] = NOTHING
        notes["piece"][self.free] = range(len(self.free))
        notes["shunned"][pieces_named(puzzle, shun)] = 1
        status: Table = np.zeros(1, tables.STATUS)
        status["shunned_effects"] = (0 if shun in puzzle.index_of else EFFECTS.get(shun, 0)) if shun else NOTHING
        vectors = np.full((tables.JACOBIAN + tables.MOST_AIMS, len(self.freedoms)), np.nan)
        vectors[tables.START] = vectors[tables.TRIAL] = self.start
        row_of = {index: row for row, index in enumerate(self.free)}
        variables = [(f.low, f.high, f.scale, row_of[f.piece], f.kind, f.wraps) for f in self.freedoms]
        sees = sensitivities(game) | dict(wants)
        goals = [(*sees.get(at, Want()), at, at in wants, 0) for at in game.lighting.scene.receivers]
        self.space = tables.Space(
            scene=scene,
            variables=np.array(variables, tables.VARIABLE),
            pieces=pieces,
            joints=joints,
            parts=parts,
            unit_corners=corners,
            corners=corners.copy(),
            goals=np.array(goals, tables.GOAL),
            trails=np.empty(most_rays, tables.TRAIL),
            notes=notes,
            aims=np.empty(tables.MOST_AIMS, tables.AIM),
            errors=np.empty((2, tables.MOST_AIMS)),
            vectors=vectors,
            status=status,
        )

    def vector_of(self, poses: Poses) -> Table:
        return np.array([f.read(self.puzzle, poses.get(f.piece, self._poses[f.piece])) for f in self.freedoms], float)

    def poses_of(self, arrangement: Table, board: Sequence[Pose]) -> Poses:
        """The poses in which an arrangement differs from a board."""
        poses = {index: board[index] for index in self.free}
        for freedom, value in zip(self.freedoms, arrangement.tolist(), strict=True):
            if value != freedom.read(self.puzzle, board[freedom.piece]) or not board[freedom.piece].placed:
                poses[freedom.piece] = freedom.write(self.puzzle, poses[freedom.piece], value)
        return {at: pose for at, pose in poses.items() if pose != board[at] and (pose.placed or board[at].placed)}

    def wins(self, arrangements: Table) -> Table:
        verdicts = np.empty(len(arrangements), np.bool_)
        judge(self.space, np.ascontiguousarray(arrangements, np.float64), verdicts)
        return verdicts

    def _piece_tables(self) -> tuple[Table, Table]:
        pieces: Table = np.zeros(len(self.free), tables.PIECE)
        joints: list[tuple[float, float, float]] = []
        owners = [freedom.piece for freedom in self.freedoms]
        for row, index in zip(pieces, self.free, strict=True):
            piece, pose = self.puzzle.pieces[index], self._poses[index]
            row.x, row.y, row.angle, row.size, row.placed = pose[:5]
            row.body, row.slides = index, bool(piece.allow & Allow.MOVE)
            row.first, row.last = np.searchsorted(owners, [index, index + 1])
            row.first_joint = len(joints)
            if piece.rail:
                along = np.cumsum([0, *np.hypot(*np.diff(piece.rail, axis=0).T)])
                joints += [(x, y, at) for (x, y), at in zip(piece.rail, along, strict=True)]
            row.last_joint = len(joints)
        return pieces, np.array(joints, tables.JOINT)


def pieces_named(puzzle: Puzzle, idea: str) -> list[int]:
    """The pieces that light must meet for an idea to be used. For a door, those are its switches and cells."""
    named = [
        at for at, piece in enumerate(puzzle.pieces) if idea == (piece.id if idea in puzzle.index_of else piece.tag)
    ]
    doors = {at: piece for at in named if isinstance(piece := puzzle.pieces[at], Door)}
    return [at for at in named if at not in doors] + [
        puzzle.index_of[name] for door in doors.values() for name in door.wire
    ]


def _solid_tables(puzzle: Puzzle, poses: list[Pose], free: list[int], pieces: Table) -> tuple[Table, Table]:
    rows: list[tuple[float, ...]] = []
    corners: list[tuple[float, float]] = []

    def add(parts: Iterable[Part], room: str, piece: int = NOTHING, zone: int = NOTHING) -> None:
        for points, radius in parts:
            xs, ys = zip(*points, strict=True)
            x, y, diagonal = (
                (min(xs) + max(xs)) / 2,
                (min(ys) + max(ys)) / 2,
                np.hypot(max(xs) - min(xs), max(ys) - min(ys)),
            )
            rows.append(
                (
                    x,
                    y,
                    diagonal / 2 + radius,
                    radius,
                    radius,
                    len(corners),
                    len(corners) + len(points),
                    piece,
                    zone,
                    puzzle.room_numbers[room],
                )
            )
            corners.extend(points)

    zones = {puzzle.pieces[index].zone: NOTHING for index in free}
    for room, _, parts in keep_clear(puzzle):
        add(parts, room)
    for number, area in enumerate(puzzle.areas):
        if area.id in zones:
            zones[area.id] = number
            outside = shapely.box(0, 0, *puzzle.size_of(area.room)).buffer(1, join_style="mitre") - shapely.Polygon(
                area.corners
            )
            add(triangles_of(outside), area.room, zone=number)
    for index in sorted(set(range(len(poses))) - set(free)):
        if poses[index].placed:
            add(parts_of(puzzle.bodies[index], puzzle.pieces[index].thin, poses[index]), puzzle.pieces[index].room)
    for number, (row, index) in enumerate(zip(pieces, free, strict=True)):
        row.zone, row.first_part = zones[puzzle.pieces[index].zone], len(rows)
        add(
            parts_of(puzzle.bodies[index], puzzle.pieces[index].thin, Pose(0, 0, 0, 1)),
            puzzle.pieces[index].room,
            piece=number,
        )
        row.last_part = len(rows)
    return np.array(rows, tables.PART), np.array(corners, np.float64).reshape(-1, 2)
