"""Moving a piece in steps: by keys, which speed up when held, and by the wheel."""

import math
from typing import NamedTuple

from game.geometry.points import Point
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.ui.handling.carrying import Carry, begin_gesture
from game.ui.handling.gestures import ANGLE_STEP, FINE, SNAP_ANGLE, SNAP_LENGTH, Gesture, goes_by_steps
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.input.held_keys import HeldKeys
from game.ui.input.wheel import Spin

LENGTH_STEP = 0.1
_WHEEL_PAUSE = 0.6  # after which the wheel begins a new step to undo
_SNAPPED_PACE = 0.4  # snapped steps are long, and so are a piece's own, so they repeat more slowly


class StepCounts(NamedTuple):
    """How many steps a key asks for, of each freedom."""

    right: float = 0
    up: float = 0
    turn: float = 0
    grow: float = 0


class KeyStep(NamedTuple):
    freedom: Allow
    counts: StepCounts


STEP_ACTIONS = {
    Action.LEFT: KeyStep(Allow.MOVE, StepCounts(right=-1)),
    Action.RIGHT: KeyStep(Allow.MOVE, StepCounts(right=1)),
    Action.UP: KeyStep(Allow.MOVE, StepCounts(up=1)),
    Action.DOWN: KeyStep(Allow.MOVE, StepCounts(up=-1)),
    Action.TURN_LEFT: KeyStep(Allow.ROTATE, StepCounts(turn=1)),
    Action.TURN_RIGHT: KeyStep(Allow.ROTATE, StepCounts(turn=-1)),
    Action.SHRINK: KeyStep(Allow.RESIZE, StepCounts(grow=-1)),
    Action.GROW: KeyStep(Allow.RESIZE, StepCounts(grow=1)),
}


class Stepper:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._keys = HeldKeys()
        self._last_action: Action | None = None
        self._seconds_since_wheel = math.inf
        self.gesture: Gesture | None = None

    @property
    def is_held(self) -> bool:
        return bool(self._keys.held)

    @property
    def freedom(self) -> Allow | None:
        """What the gesture changes."""
        if not self.gesture:
            return None
        return STEP_ACTIONS[self._last_action].freedom if self._last_action else Allow.ROTATE

    def press(self, action: Action, index: int, fine: bool, snap: bool) -> None:
        # Hops in a row are one carry, so that a piece can pass over others.
        hops_on = isinstance(self.gesture, Carry) and action in DIRECTIONS and self._last_action in DIRECTIONS
        if not self._keys.held and not hops_on:
            self._begin(index, action)
        self._keys.press(action)
        self._step(action, 1, fine, snap)

    def release(self, action: Action) -> None:
        self._keys.release(action)

    def spin(self, spin: Spin, index: int, fine: bool, snap: bool) -> None:
        if self._seconds_since_wheel > _WHEEL_PAUSE or not self.gesture or self.gesture.index != index:
            self._begin(index, None)
        self._seconds_since_wheel = 0.0
        steps = spin.steps_for(self._game.puzzle.pieces[index], is_snapped=snap and not fine)
        self._step(Action.TURN_LEFT, steps, fine, snap)

    def set_down(self) -> None:
        """End a carry, so that the next hop begins another."""
        if isinstance(self.gesture, Carry):
            self.stop()

    def stop(self) -> None:
        self._keys.release_all()
        self.gesture = None

    def update(self, seconds: float, fine: bool, snap: bool) -> None:
        self._seconds_since_wheel += seconds
        for action in self._keys.held:
            has_own_steps = self.gesture and goes_by_steps(self.gesture.piece, STEP_ACTIONS[action].freedom)
            pace = _SNAPPED_PACE if has_own_steps or (snap and not fine) else 1.0
            if repeats := self._keys.repeats_in(seconds * pace, action):
                self._step(action, repeats, fine, snap)

    def _begin(self, index: int, action: Action | None) -> None:
        aim = self._game.board.poses[index]
        # Pushing on against an obstacle carries the aim through it, until the piece hops over.
        if self.gesture and self.gesture.blocked and action == self._last_action:
            aim = self.gesture.aim
        self.gesture = begin_gesture(self._game, index, aim)
        self._last_action = action
        self._seconds_since_wheel = math.inf

    def _step(self, action: Action, count: float, fine: bool, snap: bool) -> None:
        freedom, counts = STEP_ACTIONS[action]
        gesture = self.gesture
        if not gesture or not gesture.piece.allow & freedom:
            return
        if goes_by_steps(gesture.piece, freedom):
            _take_own_steps(gesture, counts, count)
        elif snap and not fine:
            self._move_aim(gesture, counts, length=SNAP_LENGTH * count, angle=SNAP_ANGLE * count)
            gesture.pursue(freedom, SNAP_LENGTH, SNAP_ANGLE)
        else:
            count *= FINE if fine else 1
            self._move_aim(gesture, counts, length=LENGTH_STEP * count, angle=ANGLE_STEP * count)
            gesture.pursue(freedom)

    def _move_aim(self, gesture: Gesture, counts: StepCounts, length: float, angle: float) -> None:
        piece = gesture.piece
        aim = gesture.aim
        width, height = self._game.puzzle.size_of(piece.room)
        least, most = piece.size_range
        x, y = _slid(piece, (aim.x, aim.y), (counts.right, counts.up), length)
        gesture.aim = aim._replace(
            x=min(max(x, 0), width),
            y=min(max(y, 0), height),
            angle=piece.nearest_angle(aim.angle + counts.turn * angle),
            size=min(max(aim.size + counts.grow * length, least), most),
        )


def _take_own_steps(gesture: Gesture, counts: StepCounts, times: float) -> None:
    if counts.turn:
        gesture.turn_by(counts.turn * times)
    elif counts.grow:
        gesture.resize_by(round(counts.grow * times))
    elif isinstance(gesture, Carry):
        for _ in range(round(times)):
            gesture.hop((counts.right, counts.up))


def _slid(piece: Piece, start: Point, direction: Point, distance: float) -> Point:
    """On a rail, an arrow goes whichever way along the rail is more its way."""
    if not piece.rail or direction == (0, 0):
        return start[0] + direction[0] * distance, start[1] + direction[1] * distance
    along = piece.along_rail(start)
    ways = [start, piece.rail_point(along + distance), piece.rail_point(along - distance)]
    return max(ways, key=lambda way: round(way[0] * direction[0] + way[1] * direction[1], 9))
