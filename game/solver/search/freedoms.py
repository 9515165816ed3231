"""What a player may do with a piece, as numbers with ranges."""

import math
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.pose import Pose
from game.puzzle.model.notches import Notches
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.moves.choices import size_notches_in_room
from game.rules.moves.reach import roaming_box
from game.solver.search.kernels.stepping import count_of_steps, nearest_step
from game.solver.search.kernels.tables import ANGLE, PLACED, RAIL, SIZE, SOCKET, X, Y

# As reports name them.
_WORDS = {X: "x", Y: "y", RAIL: "rail", ANGLE: "angle", SIZE: "size", PLACED: "placed", SOCKET: "socket"}


class Freedom(NamedTuple):
    """With a `step`, it has only `low` plus whole multiples of that. A SOCKET counts through the piece's sockets."""

    piece: int
    kind: int
    low: float
    high: float
    wraps: bool = False
    step: float = 0.0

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

    @property
    def steps(self) -> Table | None:
        """All of its values; None unless it has steps."""
        return self.low + np.arange(self._step_count) * self.step if self.step else None

    @property
    def _step_count(self) -> int:
        return count_of_steps(self.low, self.high, self.step, self.wraps)

    def snapped(self, value: float) -> float:
        """The value itself, or the nearest step."""
        if not self.step:
            return value
        return self.low + nearest_step(value, self.low, self.step, self._step_count, self.wraps) * self.step

    def read(self, puzzle: Puzzle, pose: Pose) -> float:
        piece = puzzle.pieces[self.piece]
        if self.kind == SOCKET:
            socket = puzzle.socket_at(piece, (pose.x, pose.y)) if pose.placed else None
            return float(puzzle.sockets_of(piece).index(socket)) if socket else 0.0
        if self.kind == RAIL:
            return piece.along_rail((pose.x, pose.y))
        if self.kind == ANGLE and not self.wraps:
            return self.snapped(piece.angle_in_range(pose.angle))
        values = {X: pose.x, Y: pose.y, ANGLE: pose.angle, SIZE: pose.size, PLACED: pose.placed}
        return self.snapped(float(values[self.kind]))

    def write(self, puzzle: Puzzle, pose: Pose, value: float) -> Pose:
        piece = puzzle.pieces[self.piece]
        value = self.snapped(value)
        if self.kind == SOCKET:
            x, y = puzzle.sockets_of(piece)[int(value)]
            return pose._replace(x=x, y=y)
        if self.kind == X:
            return pose._replace(x=value)
        if self.kind == Y:
            return pose._replace(y=value)
        if self.kind == RAIL:
            x, y = piece.rail_point(value)
            return pose._replace(x=round(x, 4), y=round(y, 4))
        if self.kind == ANGLE:
            return pose._replace(angle=piece.nearest_angle(value) if self.step else round(value % 360, 9))
        if self.kind == SIZE:
            return pose._replace(size=piece.nearest_size(value) if self.step else value)
        return pose._replace(placed=value > 0.5)


def freedoms_of(puzzle: Puzzle, index: int) -> list[Freedom]:
    piece = puzzle.pieces[index]
    freedoms = []
    if piece.in_tray:
        freedoms.append(Freedom(index, PLACED, 0, 1))
    if piece.track:
        freedoms.append(Freedom(index, RAIL, 0, piece.track.length, wraps=piece.rail_is_a_loop))
    elif piece.sockets and piece.allow & Allow.MOVE:
        freedoms.append(Freedom(index, SOCKET, 0, len(puzzle.sockets_of(piece)) - 1, step=1))
    elif piece.allow & Allow.MOVE:
        left, bottom, right, top = roaming_box(puzzle, piece)
        freedoms += [Freedom(index, X, left, right), Freedom(index, Y, bottom, top)]
    if piece.angle_notches:
        origin = piece.angle_in_range(piece.angle) if piece.angle_range else piece.angle
        freedoms.append(_stepped(index, ANGLE, piece.angle_notches, origin))
    elif piece.allow & Allow.ROTATE:
        first, sweep = piece.angle_range or (0, 360)
        freedoms.append(Freedom(index, ANGLE, first, first + sweep, wraps=not piece.angle_range))
    if sizes := size_notches_in_room(puzzle, piece):
        freedoms.append(_stepped(index, SIZE, sizes, piece.size))
    elif piece.allow & Allow.RESIZE:
        least, most = piece.size_range
        half_diagonal = math.hypot(*puzzle.size_of(piece.room)) / 2
        most_that_fits = min(most, half_diagonal * puzzle.bodies[index].size_per_length)
        freedoms.append(Freedom(index, SIZE, least, max(most_that_fits, piece.size)))
    return freedoms


def _stepped(index: int, kind: int, notches: Notches, origin: float) -> Freedom:
    low = origin + notches.first * notches.spacing
    high = low + 360 if notches.wraps else origin + notches.last * notches.spacing
    return Freedom(index, kind, low, high, notches.wraps, notches.spacing)
