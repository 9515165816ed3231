"""Finding legal moves from one arrangement to another, when pieces are in each other's way."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, permutations
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Resize, Rotate, Slide, Stow
from game.puzzle.model.piece import Allow
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.landing import poses_after
from game.rules.time.simulator import Simulator, with_poses

_DETOUR_TURNS = range(15, 360, 15)
_MOST_DETOUR_SPOTS = 40
# Neighbouring spots are much alike, so only every so many is tried.
_SPOT_STRIDE = 7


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
    """Legal moves that bring pieces into these poses, or None if no way is found."""
    moves: list[Move] = []
    waiting = {index: pose for index, pose in goal.items() if _moves_to(simulator, moment, index, pose)}
    while waiting:
        played = _bring_one_home(simulator, moment, waiting) or _make_way(simulator, moment, waiting)
        if played is None:
            return None
        moves += played.moves
        moment = played.moment
        del waiting[simulator.puzzle.index_of[played.moves[-1].piece]]
    return moves


def _moves_to(simulator: Simulator, moment: Moment, index: int, pose: Pose) -> list[Move]:
    return moves_between(simulator.puzzle.pieces[index].id, simulator.pose_of(moment, index), pose)


def _bring_one_home(simulator: Simulator, moment: Moment, waiting: Poses) -> _Played | None:
    """The first piece that can go straight to its pose, by its moves in some order."""
    for index, pose in waiting.items():
        for moves in permutations(_moves_to(simulator, moment, index, pose)):
            after = _after(simulator, moment, moves)
            if moves and after is not None:
                return _Played(list(moves), after)
    return None


def _make_way(simulator: Simulator, moment: Moment, waiting: Poses) -> _Played | None:
    """Park one piece so that it, or another, can get home."""
    for index in waiting:
        for detour in _detours(simulator, moment, index):
            parked = _after(simulator, moment, [detour])
            if parked is None:
                continue
            if played := _bring_one_home(simulator, parked, waiting):
                return _Played([detour, *played.moves], played.moment)
    return None


def _detours(simulator: Simulator, moment: Moment, index: int) -> Iterator[Move]:
    piece = simulator.puzzle.pieces[index]
    if piece.in_tray:
        yield Stow(piece.id)
    if piece.allow & Allow.RESIZE:
        yield Resize(piece.id, piece.size_range[0])
    if piece.allow & Allow.ROTATE:
        angle = round(simulator.pose_of(moment, index).angle)
        for turn in _DETOUR_TURNS:
            yield Rotate(piece.id, piece.nearest_angle(angle + turn) % 360)
    if piece.allow & Allow.MOVE:
        spots = simulator.free_spots(moment, index)
        for x, y in islice(spots, 0, _SPOT_STRIDE * _MOST_DETOUR_SPOTS, _SPOT_STRIDE):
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
