"""A gesture is one continuous handling of one piece: a drag, a held key or a spin of the wheel."""

import math
from dataclasses import dataclass

from game.geometry.points import Point, shortest_turn
from game.geometry.pose import Pose
from game.puzzle.model.moves import Move
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.rules.moves.reach import onto_rail, resize_toward, slide_toward, turn_toward

FINE = 0.1
ANGLE_STEP = 1.0
SNAP_LENGTH = 0.5
SNAP_ANGLE = 7.5
_DRAG_LENGTH = 0.01
_DRAG_ANGLE = 0.1
_CLOSE_ENOUGH = 0.01


@dataclass(eq=False)
class Gesture:
    """`aim` follows the input freely; the piece follows the aim as far as the rules let it.

    `blocked` is the pose that the piece has fallen short of, if it has.
    """

    game: Game
    index: int
    aim: Pose
    blocked: Pose | None = None

    @property
    def piece(self) -> Piece:
        return self.game.puzzle.pieces[self.index]

    @property
    def pose(self) -> Pose:
        return self.game.board.poses[self.index]

    def pursue(self, kind: Allow, length_step: float = 0, angle_step: float = 0) -> None:
        """Steps round the aim off, and 0 leaves it as it is."""
        move: Move | None
        if kind == Allow.MOVE:
            x, y = onto_rail(self.piece, (_rounded(self.aim.x, length_step), _rounded(self.aim.y, length_step)))
            goal = self.pose._replace(x=x, y=y, placed=True)
            move = slide_toward(self.game, self.index, (x, y))
        elif kind == Allow.ROTATE:
            goal = self.pose._replace(angle=_rounded(self.aim.angle, angle_step) % 360)
            move = turn_toward(self.game, self.index, goal.angle)
        else:
            least, most = self.piece.size_range
            goal = self.pose._replace(size=max(least, min(_rounded(self.aim.size, length_step), most)))
            move = resize_toward(self.game, self.index, goal.size)
        if move:
            self.game.play(move, self)
        self.blocked = None if _has_reached(self.pose, goal) else goal


def _rounded(value: float, step: float) -> float:
    if step:
        value = round(value / step) * step
    return round(value, 9)


def _has_reached(pose: Pose, goal: Pose) -> bool:
    length_off = math.dist((pose.x, pose.y), (goal.x, goal.y)) + abs(goal.size - pose.size)
    angle_off = abs(shortest_turn(goal.angle - pose.angle))
    return pose.placed and length_off <= _CLOSE_ENOUGH and angle_off <= _CLOSE_ENOUGH


class Drag:
    """The pointer holding a piece or one of its handles. All points are in room coordinates."""

    def __init__(self, game: Game, index: int, kind: Allow, held_at: Point) -> None:
        pose = game.board.poses[index]
        if not pose.placed:
            pose = pose._replace(x=held_at[0], y=held_at[1])
        self.kind = kind
        self.gesture = Gesture(game, index, pose)
        self._last_point = held_at
        self._size_per_length = game.puzzle.bodies[index].size_per_length

    def follow(self, point: Point, fine: bool, snap: bool) -> None:
        gain = FINE if fine else 1.0
        self.gesture.aim = self._aim_after(point, gain)
        self._last_point = point
        if snap and not fine:
            self.gesture.pursue(self.kind, SNAP_LENGTH, SNAP_ANGLE)
        else:
            self.gesture.pursue(self.kind, _DRAG_LENGTH * gain, _DRAG_ANGLE * gain)

    def spin(self, notches: float, fine: bool, snap: bool) -> None:
        """The wheel turns a piece while it is being carried."""
        gesture = self.gesture
        if not gesture.piece.allow & Allow.ROTATE:
            return
        step = SNAP_ANGLE if snap else ANGLE_STEP
        if fine:
            step = ANGLE_STEP * FINE
        gesture.aim = gesture.aim._replace(angle=gesture.pose.angle + notches * step)
        gesture.pursue(Allow.ROTATE)

    def _aim_after(self, point: Point, gain: float) -> Pose:
        """Motion is relative, so Shift can come and go, and a handle further out turns more finely."""
        aim = self.gesture.aim
        x0, y0 = self._last_point[0] - aim.x, self._last_point[1] - aim.y
        x1, y1 = point[0] - aim.x, point[1] - aim.y
        if self.kind == Allow.MOVE:
            return aim._replace(x=aim.x + (x1 - x0) * gain, y=aim.y + (y1 - y0) * gain)
        if self.kind == Allow.ROTATE:
            turn = math.degrees(math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1))
            return aim._replace(angle=aim.angle + turn * gain)
        outward = math.hypot(x1, y1) - math.hypot(x0, y0)
        return aim._replace(size=aim.size + outward * self._size_per_length * gain)
