"""What a player may do with a piece, as numbers with ranges."""

import math
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.moves.reach import roaming_box
from game.solver.search.kernels.tables import ANGLE, PLACED, RAIL, SIZE, X, Y

# As reports name them.
_WORDS = {X: "x", Y: "y", RAIL: "rail", ANGLE: "angle", SIZE: "size", PLACED: "placed"}


class Freedom(NamedTuple):
    piece: int
    kind: int
    low: float
    high: float
    wraps: bool = False

    @property
    def word(self) -> str:
        return _WORDS[self.kind]

    @property
    def turns(self) -> bool:
        return self.kind == ANGLE

    @property
    def scale(self) -> float:
        """A change that is about as large, to a player, as a unit of length."""
        return 10.0 if self.turns else 1.0

    def read(self, puzzle: Puzzle, pose: Pose) -> float:
        piece = puzzle.pieces[self.piece]
        if self.kind == RAIL:
            return piece.along_rail((pose.x, pose.y))
        if self.kind == ANGLE and not self.wraps:
            return piece.nearest_angle(pose.angle)
        values = {X: pose.x, Y: pose.y, ANGLE: pose.angle, SIZE: pose.size, PLACED: pose.placed}
        return float(values[self.kind])

    def write(self, puzzle: Puzzle, pose: Pose, value: float) -> Pose:
        if self.kind == X:
            return pose._replace(x=value)
        if self.kind == Y:
            return pose._replace(y=value)
        if self.kind == RAIL:
            x, y = puzzle.pieces[self.piece].rail_point(value)
            return pose._replace(x=round(x, 4), y=round(y, 4))
        if self.kind == ANGLE:
            return pose._replace(angle=round(value % 360, 9))
        if self.kind == SIZE:
            return pose._replace(size=value)
        return pose._replace(placed=value > 0.5)


def freedoms_of(puzzle: Puzzle, index: int) -> list[Freedom]:
    piece = puzzle.pieces[index]
    freedoms = []
    if piece.in_tray:
        freedoms.append(Freedom(index, PLACED, 0, 1))
    if piece.track:
        freedoms.append(Freedom(index, RAIL, 0, piece.track.length))
    elif piece.allow & Allow.MOVE:
        left, bottom, right, top = roaming_box(puzzle, piece)
        freedoms += [Freedom(index, X, left, right), Freedom(index, Y, bottom, top)]
    if piece.allow & Allow.ROTATE:
        first, sweep = piece.angle_range or (0, 360)
        freedoms.append(Freedom(index, ANGLE, first, first + sweep, wraps=not piece.angle_range))
    if piece.allow & Allow.RESIZE:
        least, most = piece.size_range
        half_diagonal = math.hypot(*puzzle.size_of(piece.room)) / 2
        most_that_fits = min(most, half_diagonal * puzzle.bodies[index].size_per_length)
        freedoms.append(Freedom(index, SIZE, least, max(most_that_fits, piece.size)))
    return freedoms
