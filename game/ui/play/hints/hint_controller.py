"""Giving a hint away a little at a time."""

from collections.abc import Callable
from enum import IntEnum

from game.geometry.pose import Pose
from game.puzzle.model.moves import Step
from game.rules.game import Game
from game.rules.history import Moment
from game.solver.hints.hints import Hint
from game.solver.proof.advice import Claim
from game.ui.play.hints.hint_search import HintSearch
from game.ui.play.hints.hint_words import ONE_WAY, words_of
from game.ui.play.hints.playback import Playback


class Grade(IntEnum):
    """How much has been given away."""

    NONE = 0
    NUDGE = 1
    PIECE = 2
    GHOST = 3
    ANSWER = 4


class HintController:
    """The screen shows its `words`, marks its `piece`, and draws that piece's outline at `ghost`."""

    def __init__(self, game: Game, look_at: Callable[[int], None]) -> None:
        self._game = game
        self._look_at = look_at
        self.words = ""
        self.piece: int | None = None
        self.ghost: Pose | None = None
        self.claim = Claim.NONE  # what is proved of the arrangement on the board
        self.hint: Hint | None = None
        self.search: HintSearch | None = None
        self.playback = Playback(game, look_at)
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
        self._play(self._game.start, steps)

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
            self._withdraw_claim()
            self._grade = min(self._grade, Grade.NUDGE)

    def _withdraw_claim(self) -> None:
        """It was proved of an arrangement that is gone. That one way has a piece at its ghost is still true."""
        if self.claim == Claim.NONE:
            return
        self.claim = Claim.NONE
        if self.ghost and self.ghost.placed:
            self.words = ONE_WAY
        else:
            self._forget_hint()
            self.words = ""

    def _forget_hint(self) -> None:
        self.hint = None
        self.claim = Claim.NONE
        self.piece = None
        self.ghost = None

    def _reveal(self, hint: Hint) -> None:
        self.hint = hint
        self.piece = hint.piece
        self._grade = Grade(max(self._grade + 1, Grade.PIECE))
        self.ghost = hint.ghost if self._grade == Grade.GHOST else None
        if self._grade == Grade.ANSWER:
            start = self._game.start if hint.restart else self._asked_at
            self._play(start, hint.steps)
            return
        self.claim = hint.claim
        self.words = words_of(hint, self._game.puzzle, shows_ghost=self._grade == Grade.GHOST)
        if hint.piece is not None:
            self._look_at(hint.piece)

    def _play(self, start: Moment, steps: list[Step]) -> None:
        self._forget_hint()
        self.words = "Playing the answer. Undo takes it back."
        self._grade = Grade.NUDGE
        self.playback.start(start, steps)
