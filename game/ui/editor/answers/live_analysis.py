"""The reader and the solver, looking over the designer's shoulder from another process."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game.editing.draft import Draft
from game.editing.review import (
    Answer,
    Count,
    Faults,
    Judgement,
    count_ways,
    find_answer,
    find_faults,
    find_mistakes,
    judge,
    map_wins,
    mark_walls,
    offer_remedies,
)
from game.problems import Problem
from game.puzzle.model.moves import Step
from game.puzzle.pieces.walls import Wall
from game.solver.analysis.heatmap import Heatmap
from game.solver.analysis.verdict import Verdict
from game.solver.jobs import Job, WorkerCrashedError
from game.solver.remedies.narrowing import Offer
from game.ui.app.search_loading import search_is_ready
from game.ui.pack_editor.assistant import Assistant

_PAUSE_SECONDS = 0.3

Result = TypeVar("Result")


class LiveAnalysis:
    """One job runs at a time, and a change cancels it. The search starts when the designer pauses."""

    def __init__(self, draft: Draft, assistant: Assistant) -> None:
        self._draft = draft
        self._assistant = assistant
        self._job: tuple[Job[Any], Callable[[Any], None]] | None = None
        self.on_news: Callable[[], None] = lambda: None
        self.forget()
        # Before anything else follows a change, so that no finding outlives the text that it is about.
        draft.on_change.insert(0, lambda _: self.forget())

    def forget(self) -> None:
        if self._job:
            self._job[0].cancel()
        self._job = None
        self._waited = 0.0
        self.faults: Faults | None = None
        self.mistakes: list[Problem] | None = None
        self.answer: Answer | None = None
        self.count: Count | None = None
        self.offers: list[Offer] | None = None
        self._walls: dict[tuple[Step, ...], list[Wall]] = {}  # by the steps that they stop
        self.judgement: Judgement | None = None
        self.heatmaps: dict[str, Heatmap] = {}  # by the piece's id in the file
        self.has_crashed = False
        self.on_news()

    @property
    def is_working(self) -> bool:
        return self._job is not None or self._next_job(None, None) is not None

    @property
    def verdict(self) -> Verdict | None:
        has_errors = bool(self._draft.broken or (self.faults and self.faults.problems))
        answer = self.answer
        if has_errors or (answer and (answer.stored_one_fails or answer.obstacles)):
            return Verdict.FAILED
        if answer and answer.steps is None:
            return Verdict.UNSURE
        return self.judgement.analysis.verdict if self.judgement else None

    def walls_against(self, steps: list[Step] | None) -> list[Wall] | None:
        """None until they have been looked for."""
        return None if steps is None else self._walls.get(tuple(steps))

    def update(self, seconds: float, heatmap_of: str | None, unwanted: list[Step] | None) -> None:
        """It looks for walls that would stop the `unwanted` steps."""
        self._waited += seconds
        if self._job and self._job[0].done():
            self._take_result(*self._job)
        if self._job:
            return
        # Compiling the search would hold up the worker, and with it the problems of every edit.
        may_search = self._waited >= _PAUSE_SECONDS and search_is_ready().done()
        if (self.faults is None or may_search) and (start := self._next_job(heatmap_of, unwanted)):
            start()

    def _next_job(self, heatmap_of: str | None, unwanted: list[Step] | None) -> Callable[[], None] | None:
        if self._draft.broken or self.has_crashed:
            return None
        if self.faults is None:
            return partial(self._start, self._take_faults, find_faults)
        if self.faults.problems or not self.faults.is_a_puzzle:
            return None
        if self.mistakes is None:
            return partial(self._start, self._take_mistakes, find_mistakes)
        if self.answer is None:
            return partial(self._start, self._take_answer, find_answer)
        steps = self.answer.steps
        if steps is None:
            return None
        if unwanted is not None and tuple(unwanted) not in self._walls:
            return partial(self._start, partial(self._walls.__setitem__, tuple(unwanted)), mark_walls, steps, unwanted)
        if self.count is None:
            return partial(self._start, self._take_count, count_ways, steps)
        if self.offers is None and self.count.census and self.count.census.rivals:
            return partial(self._start, self._take_offers, offer_remedies, steps, self.count.census)
        if self.judgement is None:
            return partial(self._start, self._take_judgement, judge, steps)
        if heatmap_of and heatmap_of not in self.heatmaps:
            return partial(self._start, partial(self.heatmaps.__setitem__, heatmap_of), map_wins, steps, heatmap_of)
        return None

    def _start(self, take: Callable[[Result], None], work: Callable[..., Result], *values: Any) -> None:
        self._job = self._assistant.submit(work, self._draft.data, self._draft.path, *values), take

    def _take_result(self, job: Job[Result], take: Callable[[Result], None]) -> None:
        self._job = None
        try:
            take(job.result())
        except WorkerCrashedError:
            self.has_crashed = True
        self.on_news()

    def _take_faults(self, faults: Faults) -> None:
        self.faults = faults

    def _take_mistakes(self, mistakes: list[Problem]) -> None:
        self.mistakes = mistakes

    def _take_count(self, count: Count) -> None:
        self.count = count

    def _take_offers(self, offers: list[Offer]) -> None:
        self.offers = offers

    def _take_answer(self, answer: Answer) -> None:
        self.answer = answer

    def _take_judgement(self, judgement: Judgement) -> None:
        self.judgement = judgement
