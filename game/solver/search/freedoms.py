"""What a player may do with a piece, as numbers with ranges."""

import math
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.moves.reach import roaming_box
from game.solver.search.kernels.tables import ANGLE, PLACED, RAIL, SIZE, X, Y

_FIELDS = {X: "x", Y: "y", ANGLE: "angle", SIZE: "size"}


class Freedom(NamedTuple):
    piece: int
    kind: int
    low: float
    high: float
    wraps: bool = False

    @property
    def word(self) -> str:
        return _FIELDS.get(self.kind, "rail")

    @property
    def turns(self) -> bool:
        return self.kind == ANGLE

    @property
    def scale(self) -> float:
        """A change that is about as large, to a player, as a unit of length."""
        return 10.0 if self.kind == ANGLE else 1.0

    def read(self, puzzle: Puzzle, pose: Pose) -> float:
        piece = puzzle.pieces[self.piece]
        if self.kind == RAIL:
            return piece.along_rail((pose.x, pose.y))
        if self.kind == ANGLE and not self.wraps:
            return piece.nearest_angle(pose.angle)
        return float(getattr(pose, _FIELDS.get(self.kind, "placed")))

    def write(self, puzzle: Puzzle, pose: Pose, value: float) -> Pose:
        if self.kind == RAIL:
            x, y = puzzle.pieces[self.piece].rail_point(value)
            return pose._replace(x=round(x, 4), y=round(y, 4))
        if self.kind == PLACED:
            return pose._replace(placed=value > 0.5)
        if self.kind == ANGLE:
            return pose._replace(angle=round(value % 360, 9))
        return pose._replace(**{_FIELDS[self.kind]: value})  # type: ignore[arg-type]


def freedoms_of(puzzle: Puzzle, index: int) -> list[Freedom]:
    piece, found = puzzle.pieces[index], []
    if piece.in_tray:
        found.append(Freedom(index, PLACED, 0, 1))
    if piece.track:
        found.append(Freedom(index, RAIL, 0, piece.track.length))
    elif piece.allow & Allow.MOVE:
        left, low, right, high = roaming_box(puzzle, piece)
        found += [Freedom(index, X, left, right), Freedom(index, Y, low, high)]
    if piece.allow & Allow.ROTATE:
        first, sweep = piece.angle_range or (0, 360)
        found.append(Freedom(index, ANGLE, first, first + sweep, wraps=not piece.angle_range))
    if piece.allow & Allow.RESIZE:
        least, most = piece.size_range
        fits = math.hypot(*puzzle.size_of(piece.room)) / 2 * puzzle.bodies[index].size_per_length
        found.append(Freedom(index, SIZE, least, max(min(most, fits), piece.size)))
    return found
