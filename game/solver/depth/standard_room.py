"""A puzzle with all that should not sway its luck made standard: the size of its targets, and its empty floor."""

import random
from dataclasses import replace

import numpy as np
import shapely

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.needs import DARK
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator, with_poses
from game.solver.search.freedoms import freedoms_of

STANDARD_RADIUS = 0.6
# The outer room grows by this on every side, so that its edge is far from every piece.
_MARGIN = 10.0
_SHIFT = Pose(_MARGIN, _MARGIN, 0, 1)
_SHUFFLES = 200
_CHANCE_OF_LEAVING_OUT = 0.2

# In rays.
_PLACING_A_PIECE = 50
_FOLLOWING_A_RAY = 30


def standard_room(simulator: Simulator, won: Moment) -> tuple[Simulator, Moment]:
    """The room without zones or an edge nearby, and the moment of its win there."""
    puzzle = simulator.puzzle
    charge(simulator.meter, _PLACING_A_PIECE * len(puzzle.pieces))
    roomy = replace(
        puzzle,
        width=puzzle.width + 2 * _MARGIN,
        height=puzzle.height + 2 * _MARGIN,
        terminal=puzzle.terminal and _SHIFT.to_world(*puzzle.terminal),
        pieces=tuple(map(_standard_piece, puzzle.pieces)),
        areas=tuple(area if area.room else area.in_frame(_SHIFT) for area in puzzle.areas),
        socket_sets=tuple(each if each.room else each.in_frame(_SHIFT) for each in puzzle.socket_sets),
    )
    poses = {index: _standard_pose(puzzle.pieces[index], pose) for index, pose in won.poses.items()}
    standard = Simulator(roomy, simulator.meter)
    won = with_poses(won, poses)
    if roomy.socket_sets:
        standard = Simulator(_without_dark_sockets(standard, won), simulator.meter)
    return standard, won


def _has_standard_size(piece: Piece) -> bool:
    # A dark target only gets easier as it shrinks.
    return isinstance(piece, Target) and piece.needs != DARK and not piece.allow & Allow.RESIZE


def _standard_piece(piece: Piece) -> Piece:
    piece = replace(piece if piece.room else piece.in_frame(_SHIFT), zone="")
    if isinstance(piece, Target) and _has_standard_size(piece):
        return replace(piece, radius=STANDARD_RADIUS)
    return piece


def _standard_pose(piece: Piece, pose: Pose) -> Pose:
    if not piece.room:
        pose = pose._replace(x=pose.x + _MARGIN, y=pose.y + _MARGIN)
    return pose._replace(size=STANDARD_RADIUS) if _has_standard_size(piece) else pose


def _without_dark_sockets(simulator: Simulator, won: Moment) -> Puzzle:
    """It starts from the sockets that hold a piece, shuffles the pieces among them, and adds those that light meets."""
    puzzle = simulator.puzzle
    plugged = [index for index in puzzle.movable if puzzle.pieces[index].sockets and won.poses[index].placed]
    kept: dict[str, set[Point]] = {each.id: set() for each in puzzle.socket_sets}
    reaches = dict.fromkeys(kept, 0.0)
    for index, piece in enumerate(puzzle.pieces):
        pose = simulator.pose_of(won, index)
        if piece.sockets and pose.placed and (socket := puzzle.socket_at(piece, (pose.x, pose.y))):
            kept[piece.sockets].add(socket)
            reaches[piece.sockets] = max(reaches[piece.sockets], pose.size / puzzle.bodies[index].size_per_length)

    spots = {each.id: shapely.STRtree(shapely.points(each.points)) for each in puzzle.socket_sets}
    rng = random.Random(0)
    moment = won
    for _ in range(_SHUFFLES):
        rays = simulator.light(moment).tree.table
        ends = np.column_stack([rays["x0"], rays["y0"], rays["x1"], rays["y1"]])
        beams = np.asarray(shapely.linestrings(ends.reshape(-1, 2, 2)))
        for each in puzzle.socket_sets:
            in_room = beams[rays["room"] == puzzle.room_numbers[each.room]]
            _, lit = spots[each.id].query(in_room, "dwithin", reaches[each.id])
            charge(simulator.meter, _FOLLOWING_A_RAY * (len(rays) + len(lit)))
            kept[each.id].update(each.points[at] for at in lit)
        moment = with_poses(won, _shuffled(puzzle, won, plugged, kept, rng))
    socket_sets = [replace(each, points=tuple(sorted(kept[each.id])) or each.points) for each in puzzle.socket_sets]
    return replace(puzzle, socket_sets=tuple(socket_sets))


def _shuffled(
    puzzle: Puzzle, won: Moment, plugged: list[int], sockets: dict[str, set[Point]], rng: random.Random
) -> Poses:
    """Each piece in a socket of its own, at any angle that it may have. Some are left out, to show what they hide."""
    vacant = {name: rng.sample(sorted(points), len(points)) for name, points in sockets.items()}
    poses = {}
    for index in plugged:
        piece = puzzle.pieces[index]
        pose = won.poses[index]
        if rng.random() < _CHANCE_OF_LEAVING_OUT:
            pose = pose._replace(placed=False)
        elif piece.allow & Allow.MOVE and vacant[piece.sockets]:
            x, y = vacant[piece.sockets].pop()
            pose = pose._replace(x=x, y=y)
        for freedom in freedoms_of(puzzle, index):
            if freedom.turns:
                pose = freedom.write(puzzle, pose, rng.uniform(freedom.low, freedom.high))
        poses[index] = pose
    return poses
