"""Moving a piece in steps: by keys, which speed up when held, and by the wheel."""

import math

from game.geometry.points import Point
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.ui.input.controls import Action
from game.ui.play.gestures import FINE, SNAP_ANGLE, SNAP_LENGTH, Gesture

LENGTH_STEP = 0.1
ANGLE_STEP = 1.0
REPEAT_DELAY = 0.3
WHEEL_PAUSE = 0.6

# What each action changes, and by how many steps in x, y, angle and size.
STEP_ACTIONS: dict[Action, tuple[Allow, tuple[float, float, float, float]]] = {
    Action.LEFT: (Allow.MOVE, (-1, 0, 0, 0)),
    Action.RIGHT: (Allow.MOVE, (1, 0, 0, 0)),
    Action.UP: (Allow.MOVE, (0, 1, 0, 0)),
    Action.DOWN: (Allow.MOVE, (0, -1, 0, 0)),
    Action.TURN_LEFT: (Allow.ROTATE, (0, 0, 1, 0)),
    Action.TURN_RIGHT: (Allow.ROTATE, (0, 0, -1, 0)),
    Action.SHRINK: (Allow.RESIZE, (0, 0, 0, -1)),
    Action.GROW: (Allow.RESIZE, (0, 0, 0, 1)),
}


def steps_by(held: float) -> int:
    """How many repeats a key has made after this long: 8 a second at first, rising to 80."""
    late = max(held - REPEAT_DELAY, 0.0)
    return int(8 * late + 18 * late**2 if late < 2 else 88 + 80 * (late - 2))


class Stepper:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._held: dict[Action, float] = {}
        self._last: Action | None = None
        self._wheel_rest = math.inf
        self.gesture: Gesture | None = None

    def press(self, action: Action, index: int, fine: bool, snap: bool) -> None:
        if not self._held:
            self._begin(index, action)
        self._held[action] = 0.0
        self._step(action, 1, fine, snap)

    def release(self, action: Action) -> None:
        self._held.pop(action, None)

    def spin(self, notches: float, index: int, fine: bool, snap: bool) -> None:
        if self._wheel_rest > WHEEL_PAUSE or not self.gesture or self.gesture.index != index:
            self._begin(index, None)
        self._wheel_rest = 0.0
        self._step(Action.TURN_LEFT, notches, fine, snap)

    def stop(self) -> None:
        self._held.clear()
        self.gesture = None

    def update(self, seconds: float, fine: bool, snap: bool) -> None:
        self._wheel_rest += seconds
        pace = 0.4 if snap and not fine else 1.0
        for action, held in self._held.items():
            self._held[action] = held + seconds * pace
            if steps := steps_by(self._held[action]) - steps_by(held):
                self._step(action, steps, fine, snap)

    def _begin(self, index: int, action: Action | None) -> None:
        # Pushing on against an obstacle carries the wish through it, until the piece hops over.
        pushing = self.gesture if self.gesture and self.gesture.blocked and action == self._last else None
        self.gesture = Gesture(self._game, index, pushing.wish if pushing else self._game.board.poses[index])
        self._last, self._wheel_rest = action, math.inf

    def _step(self, action: Action, count: float, fine: bool, snap: bool) -> None:
        kind, (right, up, turn, grow) = STEP_ACTIONS[action]
        gesture, puzzle = self.gesture, self._game.puzzle
        if not gesture or not (piece := puzzle.pieces[gesture.index]).allow & kind:
            return
        snapping = snap and not fine
        length, angle = (SNAP_LENGTH, SNAP_ANGLE) if snapping else (LENGTH_STEP, ANGLE_STEP)
        count *= FINE if fine else 1
        wish, (least, most) = gesture.wish, piece.size_range
        x, y = _slid(piece, (wish.x, wish.y), (right, up), length * count)
        gesture.wish = wish._replace(
            x=min(max(x, 0), puzzle.size_of(piece.room)[0]),
            y=min(max(y, 0), puzzle.size_of(piece.room)[1]),
            angle=piece.nearest_angle(wish.angle + turn * angle * count),
            size=min(max(wish.size + grow * length * count, least), most),
        )
        gesture.pursue(kind, *((length, angle) if snapping else (0, 0)))


def _slid(piece: Piece, start: Point, direction: Point, distance: float) -> Point:
    """On a rail, an arrow goes whichever way along the rail is more its way."""
    if not piece.rail or direction == (0, 0):
        return start[0] + direction[0] * distance, start[1] + direction[1] * distance
    along = piece.along_rail(start)
    ways = [start, piece.rail_point(along + distance), piece.rail_point(along - distance)]
    return max(ways, key=lambda way: round(way[0] * direction[0] + way[1] * direction[1], 9))
