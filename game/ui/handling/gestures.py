"""A gesture is one continuous handling of one piece: a drag, a held key or a spin of the wheel."""

import math
from dataclasses import dataclass, field

from game.geometry.points import shortest_turn
from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Stow
from game.puzzle.model.notches import Notches
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.rules.moves.reach import onto_rail, resize_by_steps, resize_toward, slide_toward, turn_by_steps, turn_toward
from game.ui.input.wheel import WholeNotches

FINE = 0.1
ANGLE_STEP = 1.0
SNAP_LENGTH = 0.5
SNAP_ANGLE = 7.5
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
    _whole_steps: WholeNotches = field(default_factory=WholeNotches)

    @property
    def piece(self) -> Piece:
        return self.game.puzzle.pieces[self.index]

    @property
    def pose(self) -> Pose:
        return self.game.board.poses[self.index]

    def play(self, move: Move | None) -> bool:
        """Says whether anything moved."""
        if move is None:
            return False
        ends = self.game.referee.poses_after(move)
        if all(self.game.board.poses[index] == end for index, end in ends.items()):
            return False
        return self.game.play(move, self) is None

    def stow(self) -> None:
        self.play(Stow(self.piece.id))

    def pursue(self, kind: Allow, length_step: float = 0, angle_step: float = 0) -> None:
        """Steps round the aim off, and 0 leaves it as it is. A piece's own steps come before them."""
        piece = self.piece
        if kind == Allow.MOVE:
            x, y = onto_rail(piece, (_rounded(self.aim.x, length_step), _rounded(self.aim.y, length_step)))
            goal = self.pose._replace(x=x, y=y, placed=True)
            self.play(slide_toward(self.game, self.index, (x, y)))
        elif kind == Allow.ROTATE:
            notches = piece.angle_notches
            angle = notches.nearest(self.aim.angle) if notches else _rounded(self.aim.angle, angle_step) % 360
            goal = self.pose._replace(angle=angle)
            self.play(turn_toward(self.game, self.index, angle))
        else:
            size = self.aim.size if piece.size_notches else _rounded(self.aim.size, length_step)
            goal = self.pose._replace(size=piece.nearest_size(size))
            self.play(resize_toward(self.game, self.index, goal.size))
        self.blocked = None if _has_reached(self.pose, goal) else goal

    def turn_by(self, steps: float, cycling: bool = False) -> None:
        """By the piece's own steps, anticlockwise, past any at which it does not fit."""
        whole_steps = self._whole_steps.after(steps)
        notches = self.piece.angle_notches
        if notches and whole_steps:
            tried = self.pose._replace(angle=_notch_after(notches, self.pose.angle, whole_steps))
            self._step(turn_by_steps(self.game, self.index, whole_steps, cycling=cycling), tried)

    def resize_by(self, steps: int) -> None:
        """By the piece's own steps, past any at which it does not fit."""
        if notches := self.piece.size_notches:
            tried = self.pose._replace(size=_notch_after(notches, self.pose.size, steps))
            self._step(resize_by_steps(self.game, self.index, steps), tried)

    def _step(self, move: Move | None, tried: Pose) -> None:
        has_moved = self.play(move)
        self.blocked = None if has_moved or tried == self.pose else tried
        self.aim = self.aim._replace(angle=self.pose.angle, size=self.pose.size)


def goes_by_steps(piece: Piece, kind: Allow) -> bool:
    """Whether it has sockets or steps for this freedom."""
    stops = {Allow.MOVE: piece.sockets, Allow.ROTATE: piece.angle_step, Allow.RESIZE: piece.size_step}
    return bool(stops[kind])


def _notch_after(notches: Notches, value: float, steps: int) -> float:
    return notches[notches.within(notches.number_of(value) + steps)]


def _rounded(value: float, step: float) -> float:
    if step:
        value = round(value / step) * step
    return round(value, 9)


def _has_reached(pose: Pose, goal: Pose) -> bool:
    length_off = math.dist((pose.x, pose.y), (goal.x, goal.y)) + abs(goal.size - pose.size)
    angle_off = abs(shortest_turn(goal.angle - pose.angle))
    return pose.placed and length_off <= _CLOSE_ENOUGH and angle_off <= _CLOSE_ENOUGH
