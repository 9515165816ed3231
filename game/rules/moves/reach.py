"""Turning where a player wants a piece into the nearest move that is legal."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice, product
from typing import TypeVar

import numpy as np

from game.geometry.points import Point, shortest_turn
from game.puzzle.model.moves import Move, Resize, Rotate, Slide, Swap
from game.puzzle.model.notches import Notches
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.moves.choices import size_notches_in_room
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
# How many steps in a row may be blocked before a piece counts as stuck.
_MOST_SKIPPED = 360


def slide_toward(game: Game, index: int, goal: Point) -> Move | None:
    """To the goal if it is clear. Otherwise up to what is in the way, and along it.

    A piece with sockets goes to the nearest in which it can stand.
    """
    piece = game.puzzle.pieces[index]
    if piece.sockets:
        return _first_legal(game, (Slide(piece.id, *socket) for socket in _sockets_by_distance(game, piece, goal)))
    pose = game.board.poses[index]
    direct = slide_to(piece, goal)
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


def drop_at(game: Game, index: int, goal: Point) -> Move | None:
    """Like `slide_toward`, but a piece with sockets swaps with one that is in the nearest."""
    piece = game.puzzle.pieces[index]
    if not piece.sockets:
        return slide_toward(game, index, goal)
    return _first_legal(game, (_into(game, index, socket) for socket in _sockets_by_distance(game, piece, goal)))


def hop(game: Game, index: int, start: Point, heading: Point) -> Move | None:
    """Into the nearest socket within 45 degrees of a heading from `start`, by a swap if it is taken.

    So hops up, down, left and right reach every socket, however they lie.
    """
    sockets = _sockets_by_distance(game, game.puzzle.pieces[index], start, heading)
    return _first_legal(game, (_into(game, index, socket) for socket in sockets))


def turn_by_steps(game: Game, index: int, steps: int, *, cycling: bool = False) -> Move | None:
    """Anticlockwise if `steps` is positive, and on past any that are blocked.

    It stops at the end of its range, unless it is `cycling`. Then it goes on from the other end.
    """
    piece = game.puzzle.pieces[index]
    notches = piece.angle_notches
    assert notches and piece.angle_step
    stride = round(piece.angle_step / notches.spacing)
    angles = _onward(notches, game.board.poses[index].angle, steps, stride, cycling or notches.wraps)
    return _first_legal(game, (Rotate(piece.id, angle) for angle in angles))


def resize_by_steps(game: Game, index: int, steps: int) -> Move | None:
    """Larger if `steps` is positive, and on past any that are blocked."""
    piece = game.puzzle.pieces[index]
    notches = size_notches_in_room(game.puzzle, piece)
    assert notches
    sizes = _onward(notches, game.board.poses[index].size, steps, stride=1, cycling=False)
    return _first_legal(game, (Resize(piece.id, size) for size in sizes))


def turn_toward(game: Game, index: int, goal: float) -> Move | None:
    piece = game.puzzle.pieces[index]
    start = game.board.poses[index].angle
    turn = shortest_turn(goal - start)
    if piece.angle_range:
        # The shorter way round may lead through angles that the piece cannot take.
        turn = piece.angle_in_range(goal) - piece.angle_in_range(start)

    def move_at(share: float) -> Rotate:
        angle = round((start + turn * share) % 360, _ANGLE_DECIMALS)
        return Rotate(piece.id, piece.nearest_angle(angle) if piece.angle_step else angle)

    return _furthest(game, move_at, abs(turn) / _DEGREES_A_UNIT)


def resize_toward(game: Game, index: int, goal: float) -> Move | None:
    piece = game.puzzle.pieces[index]
    start = game.board.poses[index].size

    def move_at(share: float) -> Resize:
        size = round(start + (goal - start) * share, _DECIMALS)
        return Resize(piece.id, piece.nearest_size(size))

    return _furthest(game, move_at, abs(goal - start))


def free_spots(game: Game, index: int, near: Point | None = None) -> Iterator[Point]:
    """Places all over the room where a piece could be put as it is, nearest to a point or to their middle first."""
    piece = game.puzzle.pieces[index]
    spots = _spots_all_over(game.puzzle, piece)
    if not spots:
        return
    if near and not piece.sockets:
        spots.append(onto_rail(piece, near))
    middle = near or np.mean(spots, axis=0).tolist()
    for x, y in sorted(spots, key=lambda spot: math.dist(spot, middle)):
        spot = (x, y) if piece.sockets else (round(float(x), _DECIMALS), round(float(y), _DECIMALS))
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
    if piece.sockets:
        return list(puzzle.sockets_of(piece))
    if piece.track:
        return [piece.rail_point(piece.track.length * share) for share in np.linspace(0, 1, _SPOTS_ON_A_RAIL)]
    left, bottom, right, top = roaming_box(puzzle, piece)
    return list(product(np.linspace(left, right, _SPOTS_ACROSS), np.linspace(bottom, top, _SPOTS_UP)))


def _sockets_by_distance(game: Game, piece: Piece, point: Point, heading: Point | None = None) -> Iterable[Point]:
    socket_set = game.puzzle.socket_set_named.get(piece.sockets)
    return socket_set.nearest_first(point, heading) if socket_set else ()


def _into(game: Game, index: int, socket: Point) -> Move:
    """A swap if another piece is in the socket."""
    piece = game.puzzle.pieces[index]
    for holder in game.referee.plugs.holders(piece.room, socket):
        if holder != index:
            return Swap(piece.id, game.puzzle.pieces[holder].id)
    return Slide(piece.id, *socket)


def _onward(notches: Notches, value: float, steps: int, stride: int, cycling: bool) -> Iterator[float]:
    """The value so many steps on, and then those beyond it. A step is `stride` notches."""
    start = notches.number_of(value)
    first = start + steps * stride
    if not cycling:
        first = notches.within(first)
    for number in islice(count(first, stride if steps > 0 else -stride), _MOST_SKIPPED):
        if cycling:
            number %= len(notches)
        if number == start or not 0 <= number < len(notches):
            return
        yield notches[number]


def slide_to(piece: Piece, point: Point) -> Slide:
    x, y = onto_rail(piece, point)
    return Slide(piece.id, round(x, _DECIMALS), round(y, _DECIMALS))


def _slide_until_blocked(game: Game, piece: Piece, start: Point, end: Point) -> Point:
    def move_at(share: float) -> Slide:
        x = start[0] + (end[0] - start[0]) * share
        y = start[1] + (end[1] - start[1]) * share
        return slide_to(piece, (x, y))

    move = _furthest(game, move_at, math.dist(start, end))
    return (move.x, move.y) if move else start


def _furthest(game: Game, move_at: Callable[[float], AnyMove], length: float) -> AnyMove | None:
    """The move at share 1 of a way if it is legal, or else one that rests against an obstacle."""
    whole = move_at(1.0)
    if _is_legal(game, whole):
        return whole
    share = furthest_share(lambda share: _is_legal(game, move_at(share)), length)
    return move_at(share) if share else None


def _first_legal(game: Game, moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if _is_legal(game, move)), None)


def _is_legal(game: Game, move: Move) -> bool:
    return game.referee.objection(move) is None
