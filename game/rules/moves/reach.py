"""Turning where a player wants a piece into the nearest move that is legal."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import TypeVar

import numpy as np

from game.geometry.points import Point, shortest_turn
from game.puzzle.model.moves import Move, Resize, Rotate, Slide
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.moves.referee import furthest_share

AnyMove = TypeVar("AnyMove", bound=Move)

# Fine enough that glass which rests against glass is touching it.
_DECIMALS = 4
_ANGLE_DECIMALS = 9
# A turn of this many degrees counts as a way of length 1, when looking for where it ends.
_DEGREES_A_UNIT = 50
_SPOTS_ON_A_RAIL = 101
_SPOTS_ACROSS = 33
_SPOTS_UP = 19


def slide_toward(game: Game, index: int, goal: Point) -> Move | None:
    """To the goal if it is clear. Otherwise up to what is in the way, and along it."""
    piece = game.puzzle.pieces[index]
    pose = game.board.poses[index]
    direct = _slide_to(piece, goal)
    if _is_legal(game, direct):
        return direct
    if not pose.placed:
        return None
    start = (pose.x, pose.y)
    rest = _slide_until_blocked(game, piece, start, goal)
    if not piece.rail:
        rest = _slide_until_blocked(game, piece, rest, (goal[0], rest[1]))
        rest = _slide_until_blocked(game, piece, rest, (rest[0], goal[1]))
    return None if rest == start else Slide(piece.id, *rest)


def turn_toward(game: Game, index: int, goal: float) -> Move | None:
    piece = game.puzzle.pieces[index]
    start = game.board.poses[index].angle
    turn = shortest_turn(goal - start)
    if piece.angle_range:
        # The shorter way round may lead through angles that the piece cannot take.
        turn = piece.nearest_angle(goal) - piece.nearest_angle(start)

    def move_at(share: float) -> Rotate:
        return Rotate(piece.id, round((start + turn * share) % 360, _ANGLE_DECIMALS))

    return _furthest(game, move_at, abs(turn) / _DEGREES_A_UNIT)


def resize_toward(game: Game, index: int, goal: float) -> Move | None:
    piece = game.puzzle.pieces[index]
    start = game.board.poses[index].size
    least, most = piece.size_range

    def move_at(share: float) -> Resize:
        size = round(start + (goal - start) * share, _DECIMALS)
        return Resize(piece.id, max(least, min(size, most)))

    return _furthest(game, move_at, abs(goal - start))


def free_spots(game: Game, index: int, near: Point | None = None) -> Iterator[Point]:
    """Places all over the room where a piece could be put as it is, nearest to a point or to their middle first."""
    piece = game.puzzle.pieces[index]
    spots = _spots_all_over(game.puzzle, piece)
    if near:
        spots.append(onto_rail(piece, near))
    middle = near or np.mean(spots, axis=0).tolist()
    for x, y in sorted(spots, key=lambda spot: math.dist(spot, middle)):
        spot = (round(float(x), _DECIMALS), round(float(y), _DECIMALS))
        if _is_legal(game, Slide(piece.id, *spot)):
            yield spot


def roaming_box(puzzle: Puzzle, piece: Piece) -> tuple[float, float, float, float]:
    """Left, bottom, right and top of the room, or of the part round the piece's zone."""
    width, height = puzzle.size_of(piece.room)
    zone = next((area for area in puzzle.areas if area.id == piece.zone), None)
    if zone is None:
        return 0, 0, width, height
    xs, ys = zip(*zone.corners, strict=True)
    return max(min(xs), 0), max(min(ys), 0), min(max(xs), width), min(max(ys), height)


def onto_rail(piece: Piece, point: Point) -> Point:
    return piece.rail_point(piece.along_rail(point)) if piece.rail else point


def _spots_all_over(puzzle: Puzzle, piece: Piece) -> list[Point]:
    if piece.track:
        return [piece.rail_point(piece.track.length * share) for share in np.linspace(0, 1, _SPOTS_ON_A_RAIL)]
    left, bottom, right, top = roaming_box(puzzle, piece)
    return list(product(np.linspace(left, right, _SPOTS_ACROSS), np.linspace(bottom, top, _SPOTS_UP)))


def _slide_to(piece: Piece, point: Point) -> Slide:
    x, y = onto_rail(piece, point)
    return Slide(piece.id, round(x, _DECIMALS), round(y, _DECIMALS))


def _slide_until_blocked(game: Game, piece: Piece, start: Point, end: Point) -> Point:
    def move_at(share: float) -> Slide:
        x = start[0] + (end[0] - start[0]) * share
        y = start[1] + (end[1] - start[1]) * share
        return _slide_to(piece, (x, y))

    move = _furthest(game, move_at, math.dist(start, end))
    return (move.x, move.y) if move else start


def _furthest(game: Game, move_at: Callable[[float], AnyMove], length: float) -> AnyMove | None:
    """The move at share 1 of a way if it is legal, or else one that rests against an obstacle."""
    whole = move_at(1.0)
    if _is_legal(game, whole):
        return whole
    share = furthest_share(lambda share: _is_legal(game, move_at(share)), length)
    return move_at(share) if share else None


def _is_legal(game: Game, move: Move) -> bool:
    return game.referee.objection(move) is None
