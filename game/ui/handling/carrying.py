"""Carrying a piece from socket to socket."""

import math
from collections.abc import Callable

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Resize, Rotate, Slide, Stow, Swap
from game.puzzle.model.piece import Allow
from game.rules.game import Game
from game.rules.moves.reach import drop_at, hop, slide_toward
from game.ui.handling.gestures import Gesture

# A spare that is held this far below the room is in the tray.
_BELOW_THE_ROOM = 0.5
# One that is held this near the middle of another is on it.
_SWAP_REACH = 0.9


class Carry(Gesture):
    """Each socket on the way is only tried: before the next, all that was done is taken back.

    So a piece that is passed over returns to its place, and one that is landed on goes to where the carry began.
    Taking back is done by legal moves, so that a win can be retraced and machinery is never rewound.
    """

    def __init__(self, game: Game, index: int, aim: Pose) -> None:
        super().__init__(game, index, aim)
        self._way_back: list[Move] = []
        self._last_look: tuple[str | None, Move | None] | None = None

    @property
    def is_under_way(self) -> bool:
        return any(move.needs == Allow.MOVE for move in self._way_back)

    @property
    def displaced(self) -> int | None:
        """The piece whose socket it has taken."""
        swap = next((move for move in reversed(self._way_back) if isinstance(move, Swap)), None)
        return self.game.puzzle.index_of[swap.other] if swap else None

    def play(self, move: Move | None) -> bool:
        before = self.pose
        if move is None or not super().play(move):
            return False
        self._way_back.append(_reverse_of(move, before))
        return True

    def stow(self) -> None:
        if self.piece.in_tray and self.pose.placed:
            self._try_instead(lambda: Stow(self.piece.id))
        self._last_look = None

    def pursue(self, kind: Allow, length_step: float = 0, angle_step: float = 0) -> None:
        if kind != Allow.MOVE:
            super().pursue(kind, length_step, angle_step)
        elif self.piece.in_tray and self.aim.y < -_BELOW_THE_ROOM:
            self.stow()
        else:
            self._draw_toward((self.aim.x, self.aim.y))

    def hop(self, direction: Point) -> None:
        start = self.pose.x, self.pose.y

        def next_socket() -> Move | None:
            return hop(self.game, self.index, start, direction) or drop_at(self.game, self.index, start)

        self._try_instead(next_socket)

    def _draw_toward(self, point: Point) -> None:
        """Most motions of the pointer change nothing, which can be seen without taking anything back."""
        look = self._piece_under(point), self._move_toward(point)
        if look != self._last_look:
            self._last_look = look
            self.blocked = None
            self._try_instead(lambda: self._move_toward(point))

    def _move_toward(self, point: Point) -> Move | None:
        """It swaps only with a piece that it is held right over."""
        under = self._piece_under(point)
        if under:
            move = drop_at(self.game, self.index, point)
            if not isinstance(move, Swap) or move.other == under:
                return move
        return slide_toward(self.game, self.index, point)

    def _piece_under(self, point: Point) -> str | None:
        """The id of the nearest piece in a socket, which may be the carried one."""
        pieces = self.game.puzzle.pieces
        near = self.game.referee.pieces_near(self.piece.room, point, _SWAP_REACH)
        poses = self.game.board.poses
        gaps = {
            pieces[each].id: math.dist(point, (poses[each].x, poses[each].y)) for each in near if pieces[each].sockets
        }
        within_reach = [name for name, gap in gaps.items() if gap <= _SWAP_REACH]
        return min(within_reach, key=gaps.__getitem__, default=None)

    def _try_instead(self, choose: Callable[[], Move | None]) -> None:
        """The move is chosen with everything back where the carry began. The piece keeps any turn that it was given."""
        turn = Rotate(self.piece.id, self.pose.angle)
        self._take_back()
        self.play(turn)
        self.play(choose())
        self.play(turn)  # it may not have fitted so where it began

    def _take_back(self) -> None:
        """If machinery has got in the way, the carry goes on from as far back as it gets."""
        way_back = self._way_back
        self._way_back = []
        for move in reversed(way_back):
            if self.game.play(move, self):
                return


def begin_gesture(game: Game, index: int, aim: Pose) -> Gesture:
    """A carry, for a piece that has sockets."""
    kind = Carry if game.puzzle.pieces[index].sockets else Gesture
    return kind(game, index, aim)


def _reverse_of(move: Move, before: Pose) -> Move:
    match move:
        case Swap():
            return move
        case Rotate():
            return Rotate(move.piece, before.angle)
        case Resize():
            return Resize(move.piece, before.size)
    return Slide(move.piece, before.x, before.y) if before.placed else Stow(move.piece)
