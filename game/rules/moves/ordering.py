"""Finding legal moves from one arrangement to another, when pieces are in each other's way."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import combinations, islice, permutations
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Resize, Rotate, Slide, Stow, Swap
from game.puzzle.model.piece import Allow
from game.puzzle.model.values import SOCKET_SLACK
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.ends import poses_after
from game.rules.time.simulator import Simulator, with_poses

_DETOUR_TURNS = range(15, 360, 15)
_MOST_DETOUR_SPOTS = 40
# Neighbouring spots are much alike, so only every so many is tried.
_SPOT_STRIDE = 7
_MOST_SHUFFLING_MOVES = 20_000
_MOST_SHUFFLING_SPOTS = 4
_COST_OF_A_TURN = 3


class _Played(NamedTuple):
    moves: list[Move]
    moment: Moment  # after them


def moves_between(name: str, start: Pose, end: Pose) -> list[Move]:
    if not end.placed:
        return [Stow(name)] if start.placed else []
    moves: list[Move] = []
    if not start.placed or (start.x, start.y) != (end.x, end.y):
        moves.append(Slide(name, end.x, end.y))
    if (start.angle - end.angle) % 360:
        moves.append(Rotate(name, end.angle))
    if start.size != end.size:
        moves.append(Resize(name, end.size))
    return moves


def order_moves(simulator: Simulator, moment: Moment, goal: Poses) -> list[Move] | None:
    """Legal moves that bring pieces into these poses, or None if no way is found. The others end where they are."""
    puzzle = simulator.puzzle
    goal = {index: puzzle.seated(puzzle.pieces[index], pose) for index, pose in goal.items()}
    moves: list[Move] = []
    while waiting := _waiting(simulator, moment, goal):
        played = (
            _bring_one_home(simulator, moment, waiting)
            or _make_way(simulator, moment, waiting)
            or _shuffle(simulator, moment, waiting)
        )
        if played is None:
            return None
        moves += played.moves
        # Whatever was moved out of the way has to come back.
        for move in played.moves:
            for name in move.pieces:
                index = puzzle.index_of[name]
                goal.setdefault(index, simulator.pose_of(moment, index))
        moment = played.moment
    return moves


def _waiting(simulator: Simulator, moment: Moment, goal: Poses) -> Poses:
    return {index: pose for index, pose in goal.items() if _moves_to(simulator, moment, index, pose)}


def _moves_to(simulator: Simulator, moment: Moment, index: int, pose: Pose) -> list[Move]:
    return moves_between(simulator.puzzle.pieces[index].id, simulator.pose_of(moment, index), pose)


def _bring_one_home(simulator: Simulator, moment: Moment, waiting: Poses) -> _Played | None:
    """The first piece that can go straight to its pose, by its moves in some order."""
    for way in _straight_ways(simulator, moment, waiting):
        for moves in permutations(way):
            after = _after(simulator, moment, moves)
            if moves and after is not None:
                return _Played(list(moves), after)
    return None


def _straight_ways(simulator: Simulator, moment: Moment, waiting: Poses) -> Iterator[list[Move]]:
    """The moves of each piece on its own, and then those of each that would swap with the piece in its socket."""
    pieces = simulator.puzzle.pieces
    for index, pose in waiting.items():
        yield _moves_to(simulator, moment, index, pose)
    plugged = [index for index in waiting if pieces[index].sockets]
    for index, other in permutations(plugged, 2):
        home = waiting[index]
        there = simulator.pose_of(moment, other)
        if home.placed and there.placed and math.dist((home.x, home.y), (there.x, there.y)) <= SOCKET_SLACK:
            swap = Swap(pieces[index].id, pieces[other].id)
            yield [swap if isinstance(move, Slide) else move for move in _moves_to(simulator, moment, index, home)]


def _make_way(simulator: Simulator, moment: Moment, waiting: Poses) -> _Played | None:
    """Park one piece so that it, or another, can get home."""
    for index in waiting:
        for detour in _detours(simulator, moment, index, _MOST_DETOUR_SPOTS):
            parked = _after(simulator, moment, [detour])
            if parked is None:
                continue
            if played := _bring_one_home(simulator, parked, waiting):
                return _Played([detour, *played.moves], played.moment)
    return None


def _shuffle(simulator: Simulator, moment: Moment, waiting: Poses) -> _Played | None:
    """On a crowded board, even pieces that are home may have to move. Search for moves after which more are home."""
    puzzle = simulator.puzzle
    plugged = [index for index in puzzle.plugged if puzzle.pieces[index].allow]
    if not waiting.keys() & plugged or not _can_stand(simulator, moment, waiting):
        return None
    goal = {index: simulator.pose_of(moment, index) for index in plugged} | waiting
    seen = {_arrangement(simulator, moment, goal)}
    queue = [(0, 0, _Played([], moment))]
    tried = 0
    while queue:
        _, _, played = heappop(queue)
        for move in _shuffling_moves(simulator, played.moment, goal):
            tried += 1
            if tried > _MOST_SHUFFLING_MOVES:
                return None
            after = with_moves(simulator, played.moment, [move])
            arrangement = _arrangement(simulator, after, goal)
            if arrangement in seen or simulator.objection(played.moment, move):
                continue
            seen.add(arrangement)
            further = _Played([*played.moves, move], after)
            away = len(_waiting(simulator, after, goal))
            if away < len(waiting):
                return further
            heappush(queue, (_promise(simulator, further, goal), tried, further))
    return None


def _promise(simulator: Simulator, played: _Played, goal: Poses) -> int:
    """The less the better. There are far more ways to turn pieces than help, so changes of place are tried first."""
    left = sum(len(_moves_to(simulator, played.moment, index, pose)) for index, pose in goal.items())
    return left + sum(_COST_OF_A_TURN if isinstance(move, Rotate | Resize) else 1 for move in played.moves)


def _can_stand(simulator: Simulator, moment: Moment, poses: Poses) -> bool:
    arranged = with_poses(moment, poses)
    return not any(simulator.pose_objection(arranged, index, pose) for index, pose in poses.items())


def _arrangement(simulator: Simulator, moment: Moment, pieces: Iterable[int]) -> tuple[Pose, ...]:
    return tuple(simulator.pose_of(moment, index) for index in pieces)


def _shuffling_moves(simulator: Simulator, moment: Moment, goal: Poses) -> Iterator[Move]:
    pieces = simulator.puzzle.pieces
    for index, pose in goal.items():
        yield from _moves_to(simulator, moment, index, pose)
    plugged = [index for index in goal if pieces[index].sockets]
    for index, other in combinations(plugged, 2):
        yield Swap(pieces[index].id, pieces[other].id)
    for index in plugged:
        yield from _detours(simulator, moment, index, _MOST_SHUFFLING_SPOTS)


def _detours(simulator: Simulator, moment: Moment, index: int, most_spots: int) -> Iterator[Move]:
    piece = simulator.puzzle.pieces[index]
    if piece.in_tray:
        yield Stow(piece.id)
    if piece.allow & Allow.RESIZE:
        yield Resize(piece.id, piece.nearest_size(0))
    if piece.allow & Allow.ROTATE:
        angle = round(simulator.pose_of(moment, index).angle)
        for turned in dict.fromkeys(piece.nearest_angle(angle + turn) % 360 for turn in _DETOUR_TURNS):
            yield Rotate(piece.id, turned)
    if piece.allow & Allow.MOVE:
        stride = 1 if piece.sockets else _SPOT_STRIDE
        for x, y in islice(simulator.free_spots(moment, index), 0, stride * most_spots, stride):
            yield Slide(piece.id, x, y)


def _after(simulator: Simulator, moment: Moment, moves: Iterable[Move]) -> Moment | None:
    """None if one of the moves is illegal."""
    for move in moves:
        if simulator.objection(moment, move):
            return None
        moment = with_moves(simulator, moment, [move])
    return moment


def with_moves(simulator: Simulator, moment: Moment, moves: Iterable[Move]) -> Moment:
    """The moment after these moves, whether or not they are legal."""
    for move in moves:
        moment = with_poses(moment, poses_after(simulator.puzzle, move, partial(simulator.pose_of, moment)))
    return moment
