"""A gesture is one continuous wish for one piece: a drag, a held key or a spin of the wheel."""

import math
from dataclasses import dataclass

from game.geometry.points import Point, shortest_turn
from game.geometry.pose import Pose
from game.puzzle.model.moves import Move
from game.puzzle.model.piece import Allow
from game.rules.game import Game
from game.rules.moves.reach import onto_rail, resize_toward, slide_toward, turn_toward

FINE = 0.1
SNAP_LENGTH = 0.5
SNAP_ANGLE = 7.5


@dataclass(eq=False)
class Gesture:
    """`wish` follows the input freely; the piece follows the wish as far as the rules let it."""

    game: Game
    index: int
    wish: Pose
    blocked: Pose | None = None

    def pursue(self, kind: Allow, length_step: float = 0, angle_step: float = 0) -> None:
        """Steps round the wish off, and 0 leaves it as it is."""
        game, index, wish = self.game, self.index, self.wish
        piece, pose = game.puzzle.pieces[index], game.board.poses[index]
        move: Move | None
        if kind == Allow.MOVE:
            x, y = onto_rail(piece, (_rounded(wish.x, length_step), _rounded(wish.y, length_step)))
            goal, move = pose._replace(x=x, y=y, placed=True), slide_toward(game, index, (x, y))
        elif kind == Allow.ROTATE:
            goal = pose._replace(angle=_rounded(wish.angle, angle_step) % 360)
            move = turn_toward(game, index, goal.angle)
        else:
            least, most = piece.size_range
            goal = pose._replace(size=max(least, min(_rounded(wish.size, length_step), most)))
            move = resize_toward(game, index, goal.size)
        if move:
            game.play(move, self)
        reached = game.board.poses[index]
        short = math.dist(goal[:2], reached[:2]) + abs(goal.size - reached.size) > 0.01 or not reached.placed
        short = short or abs(shortest_turn(goal.angle - reached.angle)) > 0.01
        self.blocked = goal if short else None


def _rounded(value: float, step: float) -> float:
    return round(round(value / step) * step if step else value, 9)


class Drag:
    """The pointer holding a piece or one of its handles. All points are in room coordinates."""

    def __init__(self, game: Game, index: int, kind: Allow, grip: Point) -> None:
        pose = game.board.poses[index]
        self.kind, self._last = kind, grip
        self.gesture = Gesture(game, index, pose if pose.placed else pose._replace(x=grip[0], y=grip[1]))
        self._size_per_length = game.puzzle.bodies[index].size_per_length

    def follow(self, point: Point, fine: bool, snap: bool) -> None:
        """Motion is relative, so Shift can come and go, and a handle further out turns more finely."""
        wish, gain = self.gesture.wish, FINE if fine else 1.0
        (x0, y0), (x1, y1) = ((x - wish.x, y - wish.y) for x, y in (self._last, point))
        self._last = point
        if self.kind == Allow.MOVE:
            wish = wish._replace(x=wish.x + (x1 - x0) * gain, y=wish.y + (y1 - y0) * gain)
        elif self.kind == Allow.ROTATE:
            turn = math.degrees(math.atan2(x0 * y1 - y0 * x1, x0 * x1 + y0 * y1))
            wish = wish._replace(angle=wish.angle + turn * gain)
        else:
            outward = math.hypot(x1, y1) - math.hypot(x0, y0)
            wish = wish._replace(size=wish.size + outward * self._size_per_length * gain)
        self.gesture.wish = wish
        steps = (SNAP_LENGTH, SNAP_ANGLE) if snap and not fine else (0.01 * gain, 0.1 * gain)
        self.gesture.pursue(self.kind, *steps)

    def spin(self, notches: float, fine: bool, snap: bool) -> None:
        """The wheel turns a piece while it is being carried."""
        gesture = self.gesture
        if gesture.game.puzzle.pieces[gesture.index].allow & Allow.ROTATE:
            step = FINE if fine else SNAP_ANGLE if snap else 1.0
            angle = gesture.game.board.poses[gesture.index].angle + notches * step
            gesture.wish = gesture.wish._replace(angle=angle)
            gesture.pursue(Allow.ROTATE)
