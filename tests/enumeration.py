"""Every winning arrangement of a small room, found by playing them all. It shares no code with the prover."""

import math
from dataclasses import replace
from itertools import combinations

from game.puzzle.model.moves import Resize, Rotate, Slide, Swap
from game.rules.game import Game
from game.rules.moves.choices import choices_of

# The least turn that leaves each kind as it was.
_PERIODS = {"mirror": 180, "splitter": 180, "filter": 180, "intensifier": 180, "wall": 180, "lens": 180, "prism": 120}
_ROUND = {"ball", "target", "ring", "black-hole"}
_NO_FREEDOMS = dict.fromkeys(("min_angle", "max_angle", "min_size", "max_size", "angle_step", "size_step"))


def winning_arrangements(puzzle):
    """Each as the poses of the movable pieces, and those of them that are lit."""
    game = Game(puzzle)
    spares = [index for index in puzzle.movable if puzzle.pieces[index].in_tray]
    for standing in _in_reach(game, [index for index in puzzle.movable if index not in spares]):
        _put(game, standing)
        for _ in _with_spares(game, spares):
            game.advance(0)
            if game.satisfied:
                yield {index: game.board.poses[index] for index in puzzle.movable}, _lit(game)


def appearance(piece, pose):
    """Equal for identical pieces that stand alike."""
    period = _PERIODS.get(piece.tag, 360)
    if getattr(piece, "one_sided", False) or getattr(piece, "points", None):
        period = 360
    angle = 0 if piece.tag in _ROUND else round(pose.angle % period, 6) % period
    sized = {piece.sized_by: pose.size} if piece.sized_by else {}
    bare = replace(piece, id="", x=0, y=0, angle=0, allow=0, sockets="", in_tray=False, **_NO_FREEDOMS, **sized)
    return bare, pose.x, pose.y, angle


def way_of(puzzle, poses, lit):
    return frozenset(appearance(puzzle.pieces[index], poses[index]) for index in lit)


def _lit(game):
    tree = game.lighting.tree
    touched = {*tree.pieces_met(), *tree.table["medium"].tolist()}
    for index, pose in enumerate(game.board.poses):
        reach = getattr(game.puzzle.pieces[index], "reach", 0)
        points = (point for node in tree.nodes for point in node.path)
        if reach and pose.placed and any(math.dist(point, pose[:2]) < reach - 1e-5 for point in points):
            touched.add(index)
    return touched.intersection(game.puzzle.movable)


def _in_reach(game, pieces):
    """All that legal moves make of these pieces."""
    moves = [Swap(*(game.puzzle.pieces[index].id for index in pair)) for pair in combinations(pieces, 2)]
    for index in pieces:
        piece = game.puzzle.pieces[index]
        spots, angles, sizes = choices_of(game.puzzle, piece)
        moves += [Slide(piece.id, *spot) for spot in spots]
        moves += [Rotate(piece.id, angle) for angle in angles]
        moves += [Resize(piece.id, size) for size in sizes]
    found = [{index: game.board.poses[index] for index in pieces}]
    for poses in found:
        _put(game, poses)
        for move in moves:
            after = poses | game.referee.poses_after(move)
            if after not in found and not game.referee.objection(move):
                found.append(after)
    return found


def _with_spares(game, spares):
    """Yields with the spares set out in each legal way."""
    if not spares:
        yield
        return
    index, *others = spares
    piece = game.puzzle.pieces[index]
    for pose in (*choices_of(game.puzzle, piece).poses(), piece.start):
        if not game.referee.pose_objection(index, pose):
            game.board.put(index, pose)
            yield from _with_spares(game, others)


def _put(game, poses):
    for index, pose in poses.items():
        game.board.put(index, pose)
