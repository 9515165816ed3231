"""Finding legal moves from one arrangement to another, when pieces are in each other's way."""

from collections.abc import Iterator
from itertools import islice, permutations

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Resize, Rotate, Slide, Stow
from game.puzzle.model.piece import Allow
from game.rules.board import Poses
from game.rules.game import Game
from game.rules.moves.reach import free_spots

_MOST_DETOURS = 40


def moves_between(name: str, start: Pose, end: Pose) -> list[Move]:
    if not end.placed:
        return [Stow(name)] if start.placed else []
    moves: list[Move] = [Slide(name, end.x, end.y)] if start[:2] != end[:2] or not start.placed else []
    moves += [Rotate(name, end.angle)] if (start.angle - end.angle) % 360 else []
    return moves + ([Resize(name, end.size)] if start.size != end.size else [])


def rearrange(game: Game, goal: Poses) -> list[Move] | None:
    """Play the pieces into these poses, and return the moves. If no way is found, the game is left midway."""
    played: list[Move] = []
    waiting = dict(goal)
    while waiting:
        attempts = (_direct(game, index, pose) for index, pose in waiting.items())
        moves = next((moves for moves in attempts if moves is not None), None)
        if moves is None and (moves := _with_a_detour(game, waiting)) is None:
            return None
        played += moves
        waiting = {index: pose for index, pose in waiting.items() if _moves_to(game, index, pose)}
    return played


def _moves_to(game: Game, index: int, pose: Pose) -> list[Move]:
    return moves_between(game.puzzle.pieces[index].id, game.board.poses[index], pose)


def _direct(game: Game, index: int, pose: Pose) -> list[Move] | None:
    start = game.board.poses[index]
    for order in permutations(_moves_to(game, index, pose)):
        if all(_make(game, move) for move in order):
            return list(order)
        game.board.put(index, start)
    return None


def _with_a_detour(game: Game, waiting: Poses) -> list[Move] | None:
    """Park one piece so that it, or another, can get to its place."""
    for parked in waiting:
        start = game.board.poses[parked]
        for detour in _detours(game, parked):
            for index, pose in waiting.items() if _make(game, detour) else ():
                if (moves := _direct(game, index, pose)) is not None:
                    return [detour, *moves]
            game.board.put(parked, start)
    return None


def _detours(game: Game, index: int) -> Iterator[Move]:
    piece, pose = game.puzzle.pieces[index], game.board.poses[index]
    if piece.in_tray:
        yield Stow(piece.id)
    if piece.allow & Allow.RESIZE:
        yield Resize(piece.id, piece.size_range[0])
    if piece.allow & Allow.ROTATE:
        yield from (
            Rotate(piece.id, piece.nearest_angle(round(pose.angle) + turn) % 360) for turn in range(15, 360, 15)
        )
    if piece.allow & Allow.MOVE:
        yield from (Slide(piece.id, *spot) for spot in islice(free_spots(game, index), 0, 7 * _MOST_DETOURS, 7))


def _make(game: Game, move: Move) -> bool:
    if game.referee.objection(move):
        return False
    index = game.puzzle.index_of[move.piece]
    game.board.put(index, move.applied_to(game.board.poses[index]))
    return True
