"""Rooms with a planted answer, in which pieces with sockets and steps mix with free ones."""

import random
from dataclasses import replace

from planted import planted_room

from game.puzzle.model.piece import Allow
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.targets import Target
from game.rules.game import Game
from game.rules.moves.ordering import order_moves
from game.rules.replay import is_won_by
from game.rules.time.simulator import Simulator


def planted_board(seed, count):
    """About two in three of a planted room's freedoms are made finite, and some of its targets clear."""
    rng = random.Random(seed)
    while not (puzzle := _attempt(rng, count)):
        pass
    return replace(puzzle, id=f"board-{seed}")


def _attempt(rng, count):
    puzzle = planted_room(rng.getrandbits(32), count)
    game = Game(puzzle)
    is_won_by(game, puzzle.solution)
    answer = game.snapshot().poses
    points = [(rng.uniform(1, 31), rng.uniform(1, 17)) for _ in range(6)]
    pieces = list(puzzle.pieces)
    for index, pose in answer.items():
        piece = _with_steps(rng, pieces[index], pose)
        if piece.allow & Allow.MOVE and rng.random() < 0.7:
            piece = replace(piece, sockets="board", rail=None)
            points += [(pose.x, pose.y)] if piece.in_tray else [(pose.x, pose.y), (piece.x, piece.y)]
        pieces[index] = piece
    for index, piece in enumerate(pieces):
        if isinstance(piece, Target) and rng.random() < 0.5:
            pieces[index] = replace(piece, clear=True)
    rng.shuffle(points)
    board = SocketSet(id="board", points=tuple(dict.fromkeys(points)))
    game = Game(replace(puzzle, pieces=tuple(pieces), socket_sets=(board,)))
    if game.satisfied or any(game.referee.pose_objection(index, pieces[index].start) for index in answer):
        return None
    moves = order_moves(Simulator(game.puzzle), game.start, answer)
    return moves and is_won_by(game, moves) and replace(game.puzzle, solution=tuple(moves))


def _with_steps(rng, piece, answer):
    """It starts on the step nearest to where it started before, counting from its answer."""
    if piece.allow & Allow.ROTATE and rng.random() < 0.7:
        stepped = replace(piece, angle=answer.angle, angle_step=rng.choice([1, 5, 15, 22.5, 45, 90]))
        piece = replace(stepped, angle=stepped.nearest_angle(piece.angle))
    if piece.allow & Allow.RESIZE and rng.random() < 0.7:
        piece = replace(piece, size_step=(answer.size - piece.size) / 3)
    return piece
