"""Which moves are legal. Only the pose that a move ends in matters."""

from collections.abc import Callable, Iterator
from typing import Any

from game.geometry.parts import Part, Solid, fence_round
from game.geometry.points import TOUCH, Point
from game.geometry.pose import Pose
from game.geometry.solids import Solids
from game.problems import Code, Place, Problem
from game.puzzle.model.areas import Zone
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.moves import Move, Stow, Swap
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.rules.board import Board, Poses
from game.rules.moves.ends import poses_after
from game.rules.moves.occupancy import TERMINAL, Occupancy, Occupant
from game.rules.moves.plugs import Plugs


class Objection(Code):
    NOT_FROM_TRAY = "not-from-tray"
    NOT_ALLOWED = "move-not-allowed"
    MELTED = "piece-melted"
    OUTSIDE_ROOM = "does-not-fit-room"
    OUTSIDE_ZONE = "outside-zone"
    SOCKET_TAKEN = "socket-taken"
    SWAP_WITHOUT_SOCKETS = "swap-without-sockets"
    SWAP_WITH_ITSELF = "swap-with-itself"
    SWAP_ACROSS_ROOMS = "swap-across-rooms"
    OVERLAPS = "move-overlaps"
    OVERLAPS_TERMINAL = "move-overlaps-terminal"


class Referee:
    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self.puzzle = puzzle
        self.occupancy = Occupancy(puzzle, board)
        self.plugs = Plugs(puzzle, board)
        self._board = board
        self._zones = _zones_of(puzzle)
        self._built_into: dict[tuple[int, int], bool] = {}

    def revise(self, revision: Revision) -> None:
        """Follow a revision that the board has followed."""
        self.puzzle = revision.after
        self.occupancy.revise(revision)
        self.plugs.revise(revision)
        self._built_into.clear()
        if revision.after.areas != revision.before.areas:
            self._zones = _zones_of(revision.after)

    def objection(self, move: Move) -> Problem | None:
        """Why a move is illegal, placed at the move's line."""
        objection = self._move_objection(move)
        return objection and objection.at(line=move.line)

    def poses_after(self, move: Move) -> Poses:
        return poses_after(self.puzzle, move, self._board.poses.__getitem__)

    def _move_objection(self, move: Move) -> Problem | None:
        ends = self.poses_after(move)
        for index, end in ends.items():
            if objection := self._freedom_objection(move, index, end):
                return objection
        if isinstance(move, Swap) and (objection := self._swap_objection(move)):
            return objection
        for index in ends:
            if objection := self._standing_objection(index, ends):
                return objection
        return None

    def _freedom_objection(self, move: Move, index: int, end: Pose) -> Problem | None:
        piece = self.puzzle.pieces[index]
        if isinstance(move, Stow) and not piece.in_tray:
            return _against(Objection.NOT_FROM_TRAY, piece)
        if not piece.allow & move.needs:
            return _against(Objection.NOT_ALLOWED, piece, move=move.tag)
        if not self._board.poses[index].placed and not piece.in_tray:
            return _against(Objection.MELTED, piece)
        if not end.placed and not piece.in_tray:
            return _against(Objection.NOT_FROM_TRAY, piece)
        return None

    def _swap_objection(self, swap: Swap) -> Problem | None:
        piece, other = (self.puzzle.pieces[self.puzzle.index_of[name]] for name in swap.pieces)
        if piece is other:
            return _against(Objection.SWAP_WITH_ITSELF, piece)
        for each in (piece, other):
            if not each.sockets:
                return _against(Objection.SWAP_WITHOUT_SOCKETS, each)
        if piece.room != other.room:
            return _against(Objection.SWAP_ACROSS_ROOMS, piece, other=other.id)
        return None

    def pose_objection(self, index: int, pose: Pose) -> Problem | None:
        """Why a piece cannot stand like this, with the others where they are."""
        return self._standing_objection(index, {index: pose})

    def _standing_objection(self, index: int, moved: Poses) -> Problem | None:
        """Why one of some pieces that move at once cannot stand as it would."""
        piece = self.puzzle.pieces[index]
        pose = moved[index]
        if out_of_range := piece.range_problem(pose):
            return out_of_range
        if not pose.placed:
            return None
        if piece.sockets and (objection := self._socket_objection(piece, (pose.x, pose.y), moved)):
            return objection
        solid = self.occupancy.solid_at(index, pose)
        pivot = Part(((pose.x, pose.y),))
        room_size = self.puzzle.size_of(piece.room)
        if not pivot.is_in_room(*room_size) or not solid.is_in_room(*room_size):
            return _against(Objection.OUTSIDE_ROOM, piece)
        if piece.zone:
            fence = fence_round(self._zones[piece.zone].corners)
            if not all(part.is_in_zone(fence) for part in solid.parts):
                return _against(Objection.OUTSIDE_ZONE, piece)
        others = set(self.occupancy.overlapped(index, solid)).difference(moved)
        for other in moved.keys() - {index}:
            if _overlap(solid, self.occupancy.solid_at(other, moved[other])):
                others.add(other)
        return self._overlap_objection(piece, others)

    def _socket_objection(self, piece: Piece, spot: Point, moved: Poses) -> Problem | None:
        if self.puzzle.socket_at(piece, spot) is None:
            return piece.problem(PieceProblem.OFF_SOCKETS, "sockets")
        for holder in self.plugs.holders(piece.room, spot):
            if holder not in moved:
                return _against(Objection.SOCKET_TAKEN, piece, other=self.puzzle.pieces[holder].id)
        return None

    def _overlap_objection(self, piece: Piece, others: set[Occupant]) -> Problem | None:
        """Of several, it names the first piece in the puzzle, so that the answer does not depend on earlier moves."""
        if not others:
            return None
        other = min(others, key=lambda other: (isinstance(other, str), other))
        if other == TERMINAL:
            return _against(Objection.OVERLAPS_TERMINAL, piece)
        name = other if isinstance(other, str) else self.puzzle.pieces[other].id
        return _against(Objection.OVERLAPS, piece, other=name)

    def is_clear(self, index: int, pose: Pose) -> bool:
        """Whether machinery may carry a piece here. It crosses pits, and walls that it was built into."""
        piece = self.puzzle.pieces[index]
        solid = self.occupancy.solid_at(index, pose)
        room_size = self.puzzle.size_of(piece.room)
        if not solid.is_in_room(*room_size) and self._solid_at_start(index).is_in_room(*room_size):
            return False
        return all(self._may_cross(index, other) for other in self.occupancy.overlapped(index, solid))

    def _may_cross(self, index: int, other: Occupant) -> bool:
        if isinstance(other, str):
            return other != TERMINAL
        if not self.puzzle.pieces[other].can_be_built_into:
            return False
        if (index, other) not in self._built_into:
            self._built_into[index, other] = self._overlap_at_start(index, other)
        return self._built_into[index, other]

    def _overlap_at_start(self, index: int, other: int) -> bool:
        start = self.puzzle.pieces[index].start
        if self._board.poses[other] == self.puzzle.pieces[other].start:
            return other in self.overlapped(index, start)
        return _overlap(self._solid_at_start(index), self._solid_at_start(other))

    def pieces_near(self, room: str, point: Point, reach: float) -> dict[int, float]:
        """How far from a point each piece within reach is; negative from inside."""
        return self.occupancy.pieces_near(room, point, reach)

    def overlapped(self, index: int, pose: Pose) -> Iterator[Occupant]:
        """What a piece would overlap."""
        return self.occupancy.overlapped(index, self.occupancy.solid_at(index, pose))

    def _solid_at_start(self, index: int) -> Solid:
        return self.occupancy.solid_at(index, self.puzzle.pieces[index].start)


def _overlap(solid: Solid, other: Solid) -> bool:
    """However many parts they have."""
    solids: Solids[int] = Solids()
    solids.put(0, other.parts)
    return 0 in solids.overlapped_by(solid)


def _zones_of(puzzle: Puzzle) -> dict[str, Zone]:
    return {area.id: area for area in puzzle.areas if isinstance(area, Zone)}


def _against(code: Objection, piece: Piece, **arguments: Any) -> Problem:
    return Problem(code, Place(piece.line, piece.tag, piece=piece.id), arguments)


def furthest_share(legal: Callable[[float], bool], length: float) -> float:
    """How much of a way that ends illegally a piece can go, to rest against the obstacle."""
    # A piece that already rests against something is the common case, and is settled at once.
    if length <= TOUCH or not legal(TOUCH / length):
        return 0.0
    good = TOUCH / length
    bad = 1.0
    while (bad - good) * length > TOUCH / 2:
        middle = (good + bad) / 2
        if legal(middle):
            good = middle
        else:
            bad = middle
    return good
