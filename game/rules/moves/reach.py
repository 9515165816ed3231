"""Turning where a player wants a piece into the nearest move that is legal."""

import math
from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from game.geometry.points import Point, shortest_turn
from game.puzzle.model.moves import Move, Resize, Rotate, Slide
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.moves.referee import furthest_share

# Fine enough that glass which rests against glass is touching it.
_DECIMALS = 4


def slide_toward(game: Game, index: int, goal: Point) -> Move | None:
    """To the goal if it is clear. Otherwise up to what is in the way, and along it."""
    piece, pose = game.puzzle.pieces[index], game.board.poses[index]

    def slide(x: float, y: float) -> Slide:
        x, y = onto_rail(piece, (x, y))
        return Slide(piece.id, round(x, _DECIMALS), round(y, _DECIMALS))

    def run(start: Point, end: Point) -> Point:
        def at(share: float) -> Slide:
            return slide(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)

        move = _furthest(game, at, math.dist(start, end))
        return (move.x, move.y) if isinstance(move, Slide) else start

    if not game.referee.objection(direct := slide(*goal)):
        return direct
    if not pose.placed:
        return None
    rest = run((pose.x, pose.y), goal)
    if not piece.rail:
        rest = run(rest, (goal[0], rest[1]))
        rest = run(rest, (rest[0], goal[1]))
    return None if rest == (pose.x, pose.y) else Slide(piece.id, *rest)


def turn_toward(game: Game, index: int, goal: float) -> Move | None:
    piece, start = game.puzzle.pieces[index], game.board.poses[index].angle
    turn = shortest_turn(goal - start)
    if piece.angle_range:
        turn = piece.nearest_angle(goal) - piece.nearest_angle(start)
    return _furthest(game, lambda share: Rotate(piece.id, round((start + turn * share) % 360, 9)), abs(turn) / 50)


def resize_toward(game: Game, index: int, goal: float) -> Move | None:
    piece, start = game.puzzle.pieces[index], game.board.poses[index].size
    least, most = piece.size_range

    def at(share: float) -> Move:
        return Resize(piece.id, max(least, min(round(start + (goal - start) * share, _DECIMALS), most)))

    return _furthest(game, at, abs(goal - start))


def free_spots(game: Game, index: int, near: Point | None = None) -> Iterator[Point]:
    """Places all over the room where a piece could be put as it is, nearest to a point or to their middle first."""
    puzzle, piece = game.puzzle, game.puzzle.pieces[index]
    if piece.track:
        spots = [piece.rail_point(piece.track.length * share) for share in np.linspace(0, 1, 101)]
    else:
        left, low, right, high = roaming_box(puzzle, piece)
        spots = list(product(np.linspace(left, right, 33), np.linspace(low, high, 19)))
    spots += [onto_rail(piece, near)] if near else []
    middle = near or np.mean(spots, axis=0).tolist()
    for x, y in sorted(spots, key=lambda spot: math.dist(spot, middle)):
        spot = round(float(x), _DECIMALS), round(float(y), _DECIMALS)
        if not game.referee.objection(Slide(piece.id, *spot)):
            yield spot


def roaming_box(puzzle: Puzzle, piece: Piece) -> tuple[float, float, float, float]:
    """Left, bottom, right and top of the room, or of the part round the piece's zone."""
    zone = next((area.corners for area in puzzle.areas if area.id == piece.zone), None)
    width, height = puzzle.size_of(piece.room)
    xs, ys = zip(*zone or [(0, 0), (width, height)], strict=True)
    return max(min(xs), 0), max(min(ys), 0), min(max(xs), width), min(max(ys), height)


def onto_rail(piece: Piece, point: Point) -> Point:
    return piece.rail_point(piece.along_rail(point)) if piece.rail else point


def _furthest(game: Game, at: Callable[[float], Move], length: float) -> Move | None:
    """The move at share 1 of a way if it is legal, or else one that rests against an obstacle."""
    if not game.referee.objection(whole := at(1.0)):
        return whole
    share = furthest_share(lambda share: not game.referee.objection(at(share)), length)
    return at(share) if share else None
