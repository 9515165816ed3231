"""A page's room, playing its solution over and over under the real rules."""

from dataclasses import replace

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Resize, Rotate, Slide, Wait
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.time.clock import Ticker
from game.ui.app.animation import Animation, Animator
from game.ui.handling.in_between import pose_between

_OPENING_SECONDS = 0.9
_SECONDS_A_MOVE = 1.6
_CLOSING_SECONDS = 2.2


class Demonstration:
    def __init__(self, room: Puzzle) -> None:
        self.game = Game(room)
        self.seconds = 0.0
        self._ticker = Ticker()
        self._animator = Animator()
        if room.solution:  # a room without one has a clock of its own
            self._animator.start(self._loop())

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        self._animator.update(seconds)
        self.game.advance(self._ticker.ticks_in(seconds))

    def _loop(self) -> Animation:
        while True:
            yield from self._animator.pause(_OPENING_SECONDS)
            for step in self.game.puzzle.solution or ():
                yield from self._animator.pause(step.seconds) if isinstance(step, Wait) else self._make(step)
            yield from self._animator.pause(_CLOSING_SECONDS)
            self.game.restore(self.game.start)

    def _make(self, move: Move) -> Animation:
        """Little by little. The rules refuse what lies between sockets or steps, so such a piece hops."""
        index = self.game.puzzle.index_of[move.piece]
        start = self.game.board.poses[index]
        end = self.game.referee.poses_after(move)[index]
        gesture = object()
        for share in self._animator.over(_SECONDS_A_MOVE):
            if part := _part_of(move, pose_between(start, end, share)):
                self.game.play(part, gesture)
            yield
        self.game.play(move, gesture)


def _part_of(move: Move, reached: Pose) -> Move | None:
    match move:
        case Slide():
            return replace(move, x=reached.x, y=reached.y)
        case Rotate():
            return replace(move, angle=reached.angle)
        case Resize():
            return replace(move, size=reached.size)
    return None
