"""Hints in play: asking for them without holding up a frame, and giving them away a little at a time."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum

from game.geometry.points import shortest_turn
from game.puzzle.model.moves import Move, Step, Wait
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.time.clock import ticks_in
from game.solver.budget import Budget
from game.solver.planning.hints import HINT_WORK, LONGEST_SEARCH, Hint, find_hint, stored_hint
from game.solver.planning.staging import stage_of
from game.ui.app.animation import Animation, Animator
from game.ui.app.background import in_background
from game.ui.app.search_loading import search_is_ready

_SECONDS_A_MOVE = 0.55


class Grade(IntEnum):
    NONE = 0
    NUDGE = 1
    PIECE = 2
    GHOST = 3
    ANSWER = 4


class HintController:
    def __init__(self, game: Game, look_at: Callable[[int], None]) -> None:
        self._game, self._look_at = game, look_at
        self.grade, self.words, self.ghosted = Grade.NONE, "", False
        self.hint: Hint | None = None
        self.playback, self.played = Animator(), False
        self._search: tuple[Future[Hint | None], Budget] | None = None
        self._asked_at: Moment | None = None
        self._version, self._stage = game.history.version, stage_of(game)

    @property
    def progress(self) -> float | None:
        return min(self._search[1].spent / HINT_WORK, 1) if self._search else None

    def ask(self) -> None:
        game = self._game
        if self._search or self.playback.busy or game.solved:
            return
        if self.grade == Grade.NONE and game.puzzle.nudge:
            self.grade, self.words = Grade.NUDGE, game.puzzle.nudge
        elif self.hint and self.grade >= Grade.PIECE and self._asked_at == game.snapshot():
            self._reveal(self.hint)
        else:
            self._asked_at = moment = game.snapshot()
            budget = Budget(HINT_WORK)

            def search() -> Hint | None:
                if not search_is_ready().done() and (stored := stored_hint(game.puzzle, moment, trim=False)):
                    return stored
                search_is_ready().result()
                budget.deadline = time.monotonic() + LONGEST_SEARCH
                return find_hint(game.puzzle, moment, budget)

            self._search, self.words = (in_background(search), budget), "Thinking…"

    def show_solution(self, steps: list[Step]) -> None:
        self.dismiss()
        self.playback.start(self._play_out(Hint(steps, True, None, None)))

    def dismiss(self) -> None:
        """Stop searching, playing or showing."""
        if self._search:
            self._search[1].cancelled.set()
        self.playback.stop()
        self._search, self.hint, self.words, self.grade = None, None, "", Grade.NONE

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)
        if self._stage != (stage := stage_of(self._game)):
            self._stage = stage
            if self.hint and not self.playback.busy:
                self.dismiss()
                self.grade = Grade.NUDGE
        if self._version != self._game.history.version and not self.playback.busy:
            self._version = self._game.history.version
            # The ghost stays to be matched, but the next hint must start from the new arrangement.
            if self._search:
                self.dismiss()
            self.grade = min(self.grade, Grade.NUDGE)
        if self._search and self._search[0].done():
            hint, self._search = self._search[0].result(), None
            if hint:
                self._reveal(hint)
            else:
                self.words = "No answer was found from here. Try undoing or restarting."

    def _reveal(self, hint: Hint) -> None:
        self.hint, self.grade = hint, Grade(max(self.grade + 1, Grade.PIECE))
        self.ghosted = self.grade == Grade.GHOST
        if self.grade == Grade.ANSWER:
            self.playback.start(self._play_out(hint))
        elif hint.piece is None:
            self.words = "Nothing needs to move just now. Wait and watch."
        else:
            kind = self._game.puzzle.pieces[hint.piece].spoken()
            self.words = f"Look at this {kind}." if self.grade == Grade.PIECE else "It belongs where the outline is."
            self.words = "Restart first. " * hint.restart + self.words
            self._look_at(hint.piece)

    def _play_out(self, hint: Hint) -> Animation:
        """The answer was proved from one moment with instant moves, so it starts there, and time stands still
        while a piece glides. It is all one step to undo."""
        game, gesture = self._game, object()
        self.words, self.grade = "Playing the answer. Undo takes it back.", Grade.NUDGE
        game.history.apply(game.start if hint.restart or not self._asked_at else self._asked_at, gesture)
        for step in hint.steps:
            if isinstance(step, Wait):
                passed = 0
                for share in self.playback.over(min(step.seconds, 3)):
                    game.advance((due := round(ticks_in(step.seconds) * share)) - passed)
                    passed = due
                    yield
            else:
                yield from self._glide(step, gesture)
        self.hint, self._version, self.played = None, game.history.version, True

    def _glide(self, move: Move, gesture: object) -> Animation:
        """Only an outline travels, since the way may be blocked. The piece follows when it arrives."""
        index = self._game.puzzle.index_of[move.piece]
        start = self._game.board.poses[index]
        end, self.ghosted = move.applied_to(start), True
        start = start if start.placed else end._replace(y=0)
        self._look_at(index)
        for share in self.playback.over(_SECONDS_A_MOVE if end.placed else 0):
            x, y, size = (a + (b - a) * share for a, b in ((start.x, end.x), (start.y, end.y), (start.size, end.size)))
            turn = shortest_turn(end.angle - start.angle)
            self.hint = Hint([], False, index, end._replace(x=x, y=y, size=size, angle=start.angle + turn * share))
            yield
        self._game.play(move, gesture)
        self._game.advance(0)
