"""Which piece is in which socket."""

from collections import defaultdict

from game.geometry.pins import Pins
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.model.values import SOCKET_SLACK
from game.rules.board import Board


class Plugs:
    """Follows the board. A socket is known by its point, so two sets that share a point share the socket."""

    def __init__(self, puzzle: Puzzle, board: Board) -> None:
        self._puzzle = puzzle
        self._board = board
        self._rooms: dict[str, Pins[int]] = defaultdict(lambda: Pins(SOCKET_SLACK))
        for index in puzzle.plugged:
            self._note_move(index, board.poses[index])
        board.on_moved.append(self._note_move)

    def revise(self, revision: Revision) -> None:
        self._puzzle = revision.after
        for index in (*revision.changed, *revision.dropped):
            if index < len(revision.before.pieces):
                self._rooms[revision.before.pieces[index].room].discard(index)
        for index in revision.changed:
            self._note_move(index, self._board.poses[index])

    def holders(self, room: str, socket: Point) -> list[int]:
        """There is one at most, unless pieces were put there against the rules."""
        return self._rooms[room].at(socket)

    def _note_move(self, index: int, pose: Pose) -> None:
        piece = self._puzzle.pieces[index]
        if not piece.sockets:
            return
        if pose.placed:
            self._rooms[piece.room].put(index, (pose.x, pose.y))
        else:
            self._rooms[piece.room].discard(index)
