"""Building the tables that the compiled search works on."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.geometry.jit.copying import copied
from game.geometry.jit.records import NOTHING, Table
from game.optics.effects import EFFECTS
from game.optics.fate import MAX_RAYS
from game.optics.kernels.tables import Tables
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.ideas import pieces_named
from game.solver.search.freedoms import Freedom
from game.solver.search.kernels import tables
from game.solver.search.socket_tables import socket_tables
from game.solver.search.solid_tables import solid_tables
from game.solver.search.wants import Want, dark

NO_LIMIT = 2**62

# What building costs, in rays.
_BUILDING = 10_000
_BUILDING_A_SURFACE = 10
_BUILDING_A_FREE_PIECE = 500

_FEWEST_RAYS = 1024
# About how many of these a ray can test for the work that it takes in a small room.
_TESTS_IN_A_RAY = 32


def build_space(
    simulator: Simulator,
    moment: Moment,
    *,
    free: Sequence[int],
    freedoms: Sequence[Freedom],
    start: Table,
    wants: Mapping[int, Want],
    shun: str,
) -> tables.Space:
    puzzle = simulator.puzzle
    rays_now = len(simulator.light(moment).tree.table)
    most_rays = min(max(4 * rays_now, _FEWEST_RAYS), MAX_RAYS)
    scene = simulator.scene_tables(moment, free, most_rays)
    charge(simulator.meter, _BUILDING + _BUILDING_A_SURFACE * len(scene.surfaces))

    pieces, joints = _piece_tables(simulator, moment, free, freedoms)
    spots, filled = socket_tables(simulator, moment, free, pieces)
    parts, corners = solid_tables(simulator, moment, free, pieces)
    return tables.Space(
        scene=scene,
        variables=_variable_table(free, freedoms),
        pieces=pieces,
        joints=joints,
        spots=spots,
        filled=filled,
        parts=parts,
        unit_corners=corners,
        corners=corners.copy(),
        goals=_goal_table(simulator, wants),
        trails=np.empty(most_rays, tables.TRAIL),
        notes=_note_table(puzzle, free, shun),
        aims=np.empty(tables.MOST_AIMS, tables.AIM),
        errors=np.empty((3, tables.MOST_AIMS)),
        vectors=_vector_table(start),
        status=_status_table(puzzle, scene, shun),
    )


def copy_of(space: tables.Space) -> tables.Space:
    scene, *others = space
    return tables.Space(Tables(*map(copied, scene)), *map(copied, others))


def work_done(space: tables.Space) -> int:
    return int(space.status["work"][0])


def _variable_table(free: Sequence[int], freedoms: Sequence[Freedom]) -> Table:
    row_of = {index: row for row, index in enumerate(free)}
    rows = [
        (each.low, each.high, each.scale, each.step, row_of[each.piece], each.kind, each.wraps) for each in freedoms
    ]
    return np.array(rows, tables.VARIABLE)


def _goal_table(simulator: Simulator, wants: Mapping[int, Want]) -> Table:
    # Shunning needs to know what light a reactor answers to, even if nothing is wanted of it.
    known = {index: dark(reaction) for index, reaction in simulator.reactions.items()} | dict(wants)
    rows = [(*known.get(index, Want()), index, index in wants, 0) for index in simulator.receivers]
    return np.array(rows, tables.GOAL)


def _note_table(puzzle: Puzzle, free: Sequence[int], shun: str) -> Table:
    notes: Table = np.zeros(len(puzzle.pieces), tables.BODY_NOTE)
    notes["piece"] = NOTHING
    notes["piece"][list(free)] = range(len(free))
    if shun:
        notes["shunned"][pieces_named(puzzle, shun)] = 1
    return notes


def _vector_table(start: Table) -> Table:
    # No value equals NaN, so every piece is placed the first time.
    vectors = np.full((tables.VECTORS, len(start)), np.nan)
    vectors[tables.START] = start
    vectors[tables.TRIAL] = start
    return vectors


def _status_table(puzzle: Puzzle, scene: Tables, shun: str) -> Table:
    status: Table = np.zeros(1, tables.STATUS)
    status["ray_cost"] = _ray_cost(scene)
    status["limit"] = NO_LIMIT
    if not shun:
        status["shunned_effects"] = NOTHING
    elif shun not in puzzle.index_of:
        status["shunned_effects"] = EFFECTS.get(shun, 0)
    return status


def _ray_cost(scene: Tables) -> int:
    """A ray costs more where it has many loose or clear bodies or fields to test, or many or crowded squares."""
    loose = scene.bodies[scene.loose]
    tests = (
        len(loose),
        (loose["last"] - loose["first"]).max(initial=0) // 2,
        4 * len(scene.benders),
        len(scene.clears),
        3 * (scene.rooms["columns"] + scene.rooms["rows"]).max() // 2,
        np.diff(scene.cell_starts).max(initial=0) // 8,
    )
    return 1 + sum(int(count) // _TESTS_IN_A_RAY for count in tests)


def _piece_tables(
    simulator: Simulator, moment: Moment, free: Sequence[int], freedoms: Sequence[Freedom]
) -> tuple[Table, Table]:
    """The free pieces, and the joints of their rails."""
    pieces: Table = np.zeros(len(free), tables.PIECE)
    owners = [freedom.piece for freedom in freedoms]
    pieces["body"] = free
    pieces["first"] = np.searchsorted(owners, free, "left")
    pieces["last"] = np.searchsorted(owners, free, "right")
    for name, kind in (("socket_at", tables.SOCKET), ("placed_at", tables.PLACED)):
        variables = {each.piece: at for at, each in enumerate(freedoms) if each.kind == kind}
        pieces[name] = [variables.get(index, NOTHING) for index in free]
    joints: list[tuple[float, float, float]] = []
    for row, index in zip(pieces, free, strict=True):
        charge(simulator.meter, _BUILDING_A_FREE_PIECE)
        piece = simulator.puzzle.pieces[index]
        row.x, row.y, row.angle, row.scale, row.placed, _ = simulator.pose_of(moment, index)
        row.slides = bool(piece.allow & Allow.MOVE)
        row.first_joint = len(joints)
        if piece.rail:
            lengths = np.hypot(*np.diff(piece.rail, axis=0).T)
            joints += [(x, y, along) for (x, y), along in zip(piece.rail, np.cumsum([0, *lengths]), strict=True)]
        row.last_joint = len(joints)
    return pieces, np.array(joints, tables.JOINT)
