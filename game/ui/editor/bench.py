"""A draft set up for handling: one game that is shown and lit, and a twin in which everything may move."""

from dataclasses import replace

from game.geometry.pose import Pose
from game.puzzle.model.drives import Wired
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.pieces.glass import Glass
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.tiles import Tiles
from game.rules.game import Game
from game.rules.moves.referee import Referee


class DesignersReferee(Referee):
    """Designers may overlap pieces, to build walls and joints. Only what would not load is refused."""

    def _pose_objection(self, index: int, pose: Pose) -> str | None:
        pieces = self.puzzle.pieces
        width, height = self.puzzle.size_of(pieces[index].room)
        if not (0 <= pose.x <= width and 0 <= pose.y <= height):
            return "does not fit in the room"
        if isinstance(pieces[index], Glass | Laser) and pose.placed:
            for other in self.overlapped(index, pose):
                pair = pieces[index], None if isinstance(other, str) else pieces[other]
                if all(isinstance(each, Glass | Laser) for each in pair) and any(
                    isinstance(each, Glass) for each in pair
                ):
                    return "overlaps glass"
        return None


def _freed(piece: Piece) -> Piece:
    allow = Allow.MOVE | Allow.ROTATE * (not isinstance(piece, Chamber)) | Allow.RESIZE * bool(piece.sized_by)
    limits = dict.fromkeys(("min_angle", "max_angle", "min_size", "max_size", "drive", "melts"))
    unwired = {"wire": ()} if isinstance(piece, Wired) else {}
    return piece if isinstance(piece, Tiles) else replace(piece, allow=allow, zone="", **limits, **unwired)  # type: ignore[arg-type]


class Bench:
    """When one piece of the twin moves, the shown one follows, and so do all the `followers` as a group."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.shown = Game(puzzle)
        self.twin = Game(replace(puzzle, pieces=tuple(map(_freed, puzzle.pieces))))
        self.twin.referee = DesignersReferee(self.twin.puzzle, self.twin.board)
        self.twin.board.on_moved.append(self._follow)
        self.followers: list[int] = []
        self.moved: dict[str, Pose] = {}

    def _follow(self, leader: int, pose: Pose) -> None:
        pieces = self.twin.puzzle.pieces
        start = pieces[leader].start
        frame, growth = pose._replace(angle=pose.angle - start.angle), pose.size / start.size
        for index in dict.fromkeys([leader, *self.followers]):
            piece, now = pieces[index], pose
            if index != leader:
                x, y = frame.to_world((piece.x - start.x) * growth, (piece.y - start.y) * growth)
                angle = piece.angle + frame.angle * bool(piece.allow & Allow.ROTATE)
                now = Pose(x, y, angle, piece.size * (growth if piece.sized_by else 1), not piece.in_tray)
            if piece.allow:
                self.moved[piece.id] = now
                self.shown.board.put(index, now._replace(shining=self.shown.board.poses[index].shining))
