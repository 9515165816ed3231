"""Hints in play: asking for them without holding up a frame, and giving them away a little at a time."""

import time
from collections.abc import Callable
from enum import IntEnum

from game.geometry.points import shortest_turn
from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Step, Wait
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.time.clock import ticks_in
from game.solver.budget import Budget
from game.solver.planning.hints import HINT_WORK, LONGEST_SEARCH, Hint, find_hint, stored_hint
from game.ui.app.animation import Animation, Animator
from game.ui.app.background import in_background
from game.ui.app.search_loading import search_is_ready

_SECONDS_A_MOVE = 0.55
_LONGEST_SHOWN_WAIT = 3  # a longer wait is played faster


class Grade(IntEnum):
    """How much has been given away."""

    NONE = 0
    NUDGE = 1
    PIECE = 2
    GHOST = 3
    ANSWER = 4


class HintSearch:
    """One search, on a thread of its own. It shares no game with the window's thread."""

    def __init__(self, puzzle: Puzzle, moment: Moment) -> None:
        self._puzzle = puzzle
        self._moment = moment
        self._budget = Budget(HINT_WORK)
        self.outcome = in_background(self._run)

    @property
    def progress(self) -> float:
        return min(self._budget.spent / HINT_WORK, 1)

    def cancel(self) -> None:
        self._budget.cancelled.set()

    def _run(self) -> Hint | None:
        ready = search_is_ready()
        cancelled = self._budget.cancelled
        # While the search is still being compiled, the stored solution has to do.
        if not ready.done():
            stored = stored_hint(self._puzzle, self._moment, Budget(HINT_WORK, cancelled=cancelled))
            if stored:
                return stored
        while not ready.done():
            if cancelled.wait(timeout=0.05):
                return None
        ready.result()  # raises what the loading raised
        self._budget.deadline = time.monotonic() + LONGEST_SEARCH
        return find_hint(self._puzzle, self._moment, self._budget)


class HintController:
    """The screen shows its `words`, marks its `piece`, and draws that piece's outline at `ghost`."""

    def __init__(self, game: Game, look_at: Callable[[int], None]) -> None:
        self._game = game
        self._look_at = look_at
        self.words = ""
        self.piece: int | None = None
        self.ghost: Pose | None = None
        self.hint: Hint | None = None
        self.search: HintSearch | None = None
        self.playback = Animator()
        self.has_played_answer = False
        self._grade = Grade.NONE
        self._asked_at = game.start
        self._seen_version = game.history.version
        self._seen_stage = game.machinery.stage

    @property
    def progress(self) -> float | None:
        """Of the search, from 0 to 1, if one is running."""
        return self.search.progress if self.search else None

    def ask(self) -> None:
        game = self._game
        if self.search or self.playback.busy or game.solved:
            return
        self._notice_changes()
        if self._grade == Grade.NONE and game.puzzle.nudge:
            self._grade = Grade.NUDGE
            self.words = game.puzzle.nudge
        elif self.hint and self._grade >= Grade.PIECE and self._asked_at == game.snapshot():
            self._reveal(self.hint)
        else:
            self._asked_at = game.snapshot()
            self.search = HintSearch(game.puzzle, self._asked_at)
            self.words = "Thinking…"

    def show_solution(self, steps: list[Step]) -> None:
        self.dismiss()
        self.playback.start(self._play_out(self._game.start, steps))

    def dismiss(self) -> None:
        """Stop searching, playing or showing."""
        if self.search:
            self.search.cancel()
        self.search = None
        self.playback.stop()
        self._forget_hint()
        self.words = ""
        self._grade = Grade.NONE

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)
        if self.playback.busy:
            return
        self._notice_changes()
        if self.search and self.search.outcome.done():
            hint = self.search.outcome.result()
            self.search = None
            if hint:
                self._reveal(hint)
            else:
                self.words = "No answer was found from here. Try undoing or restarting."

    def _notice_changes(self) -> None:
        game = self._game
        if self._seen_stage != game.machinery.stage:
            self._seen_stage = game.machinery.stage
            if self.hint:
                self.dismiss()
                self._grade = Grade.NUDGE
        if self._seen_version != game.history.version:
            self._seen_version = game.history.version
            # The ghost stays to be matched, but the next hint must start from the new arrangement.
            if self.search:
                self.dismiss()
            self._grade = min(self._grade, Grade.NUDGE)

    def _forget_hint(self) -> None:
        self.hint = None
        self.piece = None
        self.ghost = None

    def _reveal(self, hint: Hint) -> None:
        self.hint = hint
        self.piece = hint.piece
        self._grade = Grade(max(self._grade + 1, Grade.PIECE))
        self.ghost = hint.ghost if self._grade == Grade.GHOST else None
        if self._grade == Grade.ANSWER:
            start = self._game.start if hint.restart else self._asked_at
            self.playback.start(self._play_out(start, hint.steps))
        elif hint.piece is None:
            self.words = "Nothing needs to move just now. Wait and watch."
        else:
            self.words = " ".join(self._sentences_about(hint.piece, hint.restart))
            self._look_at(hint.piece)

    def _sentences_about(self, index: int, restart: bool) -> list[str]:
        sentences = ["Restart first."] if restart else []
        if self._grade == Grade.PIECE:
            sentences.append(f"Look at this {self._game.puzzle.pieces[index].spoken()}.")
        else:
            sentences.append("It belongs where the outline is.")
        return sentences

    def _play_out(self, start: Moment, steps: list[Step]) -> Animation:
        """It is all one step to undo.

        The answer was proved from one moment with instant moves, so it starts there, and time stands still
        while a piece glides.
        """
        gesture = object()
        self.words = "Playing the answer. Undo takes it back."
        self._grade = Grade.NUDGE
        self._game.history.apply(start, gesture)
        for step in steps:
            if isinstance(step, Wait):
                yield from self._wait(step)
            else:
                yield from self._glide(step, gesture)
        self._forget_hint()
        self.has_played_answer = True

    def _wait(self, wait: Wait) -> Animation:
        ticks_passed = 0
        for share in self.playback.over(min(wait.seconds, _LONGEST_SHOWN_WAIT)):
            ticks_due = round(ticks_in(wait.seconds) * share)
            self._game.advance(ticks_due - ticks_passed)
            ticks_passed = ticks_due
            yield

    def _glide(self, move: Move, gesture: object) -> Animation:
        """Only an outline travels, since the way may be blocked. The piece follows when it arrives."""
        index = self._game.puzzle.index_of[move.piece]
        start = self._game.board.poses[index]
        end = self._game.referee.poses_after(move)[index]
        if not start.placed:
            start = end._replace(y=0)  # it rises from the tray
        self.piece = index
        self._look_at(index)
        for share in self.playback.over(_SECONDS_A_MOVE if end.placed else 0):
            self.ghost = _between(start, end, share)
            yield
        self._game.play(move, gesture)
        self._game.advance(0)


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return end._replace(
        x=start.x + (end.x - start.x) * share,
        y=start.y + (end.y - start.y) * share,
        angle=start.angle + shortest_turn(end.angle - start.angle) * share,
        size=start.size + (end.size - start.size) * share,
    )
