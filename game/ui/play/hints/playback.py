"""Playing an answer out, a move at a time."""

from collections.abc import Callable

from game.puzzle.model.moves import Move, Step, Wait
from game.rules.board import Poses
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.time.clock import ticks_in
from game.ui.app.animation import Animation, Animator
from game.ui.handling.in_between import pose_between

_SECONDS_A_MOVE = 0.55
_LONGEST_SHOWN_WAIT = 3  # a longer wait is played faster


class Playback:
    """`ghosts` are the outlines of the pieces that are on their way: one, or the two of a swap."""

    def __init__(self, game: Game, look_at: Callable[[int], None]) -> None:
        self._game = game
        self._look_at = look_at
        self._animator = Animator()
        self.ghosts: Poses = {}

    @property
    def busy(self) -> bool:
        return self._animator.busy

    def start(self, moment: Moment, steps: list[Step]) -> None:
        self._animator.start(self._play_out(moment, steps))

    def stop(self) -> None:
        self._animator.stop()
        self.ghosts = {}

    def update(self, seconds: float) -> None:
        self._animator.update(seconds)

    def _play_out(self, start: Moment, steps: list[Step]) -> Animation:
        """It is all one step to undo.

        The answer was proved from one moment with instant moves, so it starts there, and time stands still
        while a piece glides.
        """
        gesture = object()
        self._game.history.apply(start, gesture)
        for step in steps:
            if isinstance(step, Wait):
                yield from self._wait(step)
            else:
                yield from self._glide(step, gesture)

    def _wait(self, wait: Wait) -> Animation:
        ticks_passed = 0
        for share in self._animator.over(min(wait.seconds, _LONGEST_SHOWN_WAIT)):
            ticks_due = round(ticks_in(wait.seconds) * share)
            self._game.advance(ticks_due - ticks_passed)
            ticks_passed = ticks_due
            yield

    def _glide(self, move: Move, gesture: object) -> Animation:
        """Only outlines travel, since the way may be blocked. The pieces follow when they arrive."""
        poses = self._game.board.poses
        ends = {index: end for index, end in self._game.referee.poses_after(move).items() if end.placed}
        self._look_at(self._game.puzzle.index_of[move.piece])
        for share in self._animator.over(_SECONDS_A_MOVE if ends else 0):
            self.ghosts = {index: pose_between(poses[index], end, share) for index, end in ends.items()}
            yield
        self.ghosts = {}
        self._game.play(move, gesture)
        self._game.history.is_shown = True
        self._game.advance(0)
