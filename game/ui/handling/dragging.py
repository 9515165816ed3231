"""Moving a piece with the pointer."""

import math

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow
from game.rules.game import Game
from game.ui.handling.carrying import begin_gesture
from game.ui.handling.gestures import ANGLE_STEP, FINE, SNAP_ANGLE, SNAP_LENGTH, goes_by_steps
from game.ui.input.wheel import Spin, WholeNotches

_DRAG_LENGTH = 0.01
_DRAG_ANGLE = 0.1


class Drag:
    """The pointer holding a piece or one of its handles. All points are in room coordinates."""

    def __init__(self, game: Game, index: int, kind: Allow, held_at: Point) -> None:
        pose = game.board.poses[index]
        if not pose.placed:
            pose = pose._replace(x=held_at[0], y=held_at[1])
        self.kind = kind
        self.room = game.puzzle.pieces[index].room  # in which the pointer moves
        self.is_tethered = kind == Allow.ROTATE  # by a line to the pointer
        self.gesture = begin_gesture(game, index, pose)
        self._may_click = game.board.poses[index].placed and kind != Allow.RESIZE
        self.point = held_at  # where the pointer last was
        self._size_per_length = game.puzzle.bodies[index].size_per_length
        self._snapped_steps = WholeNotches()

    def follow(self, point: Point, fine: bool, snap: bool) -> None:
        self._move_aim(point, fine)
        self._pursue(fine, snap)

    def click(self, backwards: bool) -> None:
        """It turns a piece that has steps by one, clockwise. From the end of a range it goes to the other end."""
        if self._may_click and goes_by_steps(self.gesture.piece, Allow.ROTATE):
            self.gesture.turn_by(1 if backwards else -1, cycling=True)

    def spin(self, spin: Spin, fine: bool, snap: bool) -> None:
        """The wheel turns a piece while it is being carried."""
        gesture = self.gesture
        if not gesture.piece.allow & Allow.ROTATE:
            return
        self._may_click = False
        is_snapped = snap and not fine
        steps = spin.steps_for(gesture.piece, is_snapped)
        if goes_by_steps(gesture.piece, Allow.ROTATE):
            gesture.turn_by(steps)
        elif not is_snapped:
            self._turn_by(steps * ANGLE_STEP * (FINE if fine else 1), angle_step=0)
        elif whole_steps := self._snapped_steps.after(steps):
            self._turn_by(whole_steps * SNAP_ANGLE, SNAP_ANGLE)

    def _turn_by(self, degrees: float, angle_step: float) -> None:
        gesture = self.gesture
        gesture.aim = gesture.aim._replace(angle=gesture.pose.angle + degrees)
        gesture.pursue(Allow.ROTATE, angle_step=angle_step)

    def _gain(self, fine: bool) -> float:
        return FINE if fine and not goes_by_steps(self.gesture.piece, self.kind) else 1.0

    def _move_aim(self, point: Point, fine: bool) -> None:
        self.gesture.aim = self._aim_after(point, self._gain(fine))
        self.point = point

    def _pursue(self, fine: bool, snap: bool) -> None:
        if snap and not fine:
            self.gesture.pursue(self.kind, SNAP_LENGTH, SNAP_ANGLE)
        else:
            gain = self._gain(fine)
            self.gesture.pursue(self.kind, _DRAG_LENGTH * gain, _DRAG_ANGLE * gain)

    def _aim_after(self, point: Point, gain: float) -> Pose:
        """Motion is relative, so Shift can come and go, and a handle further out turns more finely."""
        aim = self.gesture.aim
        x0 = self.point[0] - aim.x
        y0 = self.point[1] - aim.y
        x1 = point[0] - aim.x
        y1 = point[1] - aim.y
        if self.kind == Allow.MOVE:
            return aim._replace(x=aim.x + (x1 - x0) * gain, y=aim.y + (y1 - y0) * gain)
        if self.kind == Allow.ROTATE:
            turn = math.degrees(math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1))
            return aim._replace(angle=aim.angle + turn * gain)
        outward = math.hypot(x1, y1) - math.hypot(x0, y0)
        return aim._replace(size=aim.size + outward * self._size_per_length * gain)
