"""Looking for a hint without holding up a frame."""

import time

from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.solver.budget import Budget
from game.solver.hints.hint import Hint, Past
from game.solver.hints.hints import HINT_WORK, LONGEST_SEARCH, find_hint, stored_hint
from game.ui.app.background import in_background
from game.ui.app.search_loading import search_is_ready


class HintSearch:
    """One search, on a thread of its own. It shares no game with the window's thread."""

    def __init__(self, puzzle: Puzzle, moment: Moment, past: Past) -> None:
        self._puzzle = puzzle
        self._moment = moment
        self._past = past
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
            stored = stored_hint(self._puzzle, self._moment, Budget(HINT_WORK, cancelled=cancelled), self._past)
            if stored:
                return stored
        while not ready.done():
            if cancelled.wait(timeout=0.05):
                return None
        ready.result()  # raises what the loading raised
        self._budget.deadline = time.monotonic() + LONGEST_SEARCH
        return find_hint(self._puzzle, self._moment, self._budget, self._past)
