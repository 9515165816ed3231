"""Choosing among the room's start, its answer and its other ways, and knowing whether the one on show wins."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from game.editing.answers.rehearsal import Rehearsal, rehearse
from game.editing.answers.showing import View
from game.editing.commands.solutions import solution_in
from game.puzzle.model.moves import Step
from game.solver.budget import MILLION, Budget
from game.ui.app.background import in_background
from game.ui.editor.answers.live_analysis import LiveAnalysis
from game.ui.editor.canvas import Canvas

_REHEARSAL_WORK = 40 * MILLION
_UNWANTED = (View.SHORTCUT, View.ROUTE)


class Views:
    """A rehearsal runs on a thread, so that it never waits behind the solver."""

    def __init__(self, canvas: Canvas, analysis: LiveAnalysis) -> None:
        self._canvas = canvas
        self._analysis = analysis
        self.showing = canvas.showing
        self.rehearsal: Rehearsal | None = None
        self._job: Future[Rehearsal | None] | None = None
        self._budget = Budget()
        self._is_due = False
        self.on_news: Callable[[], None] = lambda: None
        canvas.on_other_steps.append(self._forget_rehearsal)

    def choices(self, view: View) -> list[list[Step]]:
        """The steps of each that there is of this kind. Those of the start and the stored solution are left empty."""
        analysis = self._analysis
        judged = analysis.judgement.analysis if analysis.judgement else None
        match view:
            case View.START:
                return [[]]
            case View.ANSWER if solution_in(self._canvas.draft.source) is not None:
                return [[]]
            case View.FOUND if analysis.answer and analysis.answer.steps and not analysis.answer.is_stored:
                return [analysis.answer.steps]
            case View.SHORTCUT if judged:
                return [shortcut.steps for shortcut in judged.shortcuts]
            case View.ROUTE if judged:
                return [route.steps for route in judged.routes]
            case View.WAY if analysis.count:
                return analysis.count.rivals
        return []

    @property
    def number(self) -> int | None:
        """Which of its kind's choices is on show. None if the solver has not just found it."""
        choices = self.choices(self.showing.view)
        steps = self.showing.steps_with_ids
        return choices.index(steps) if steps in choices else None

    @property
    def unwanted_steps(self) -> list[Step] | None:
        """Those on show, if they are a shortcut or a route that still wins."""
        wins = self.rehearsal and self.rehearsal.wins
        return self.showing.steps_with_ids if wins and self.showing.view in _UNWANTED else None

    @property
    def steps_to_keep(self) -> list[Step] | None:
        """What could be stored as the solution: the steps on show, or else those that the solver found."""
        if self.showing.view in (View.START, View.ANSWER):
            return next(iter(self.choices(View.FOUND)), None)
        return self.showing.steps_with_ids if self.rehearsal and self.rehearsal.wins else None

    def show(self, view: View, number: int = 0) -> None:
        if choices := self.choices(view):
            self._canvas.show(view, choices[number % len(choices)])

    def show_next(self, view: View, step: int = 1) -> None:
        number = self.number if view is self.showing.view else None
        self.show(view, 0 if number is None else number + step)

    def update(self) -> None:
        """One rehearsal runs at a time, since reading a large file cannot be stopped, and slows the window."""
        draft = self._canvas.draft
        if self._job and self._job.done():
            if not self._budget.is_cancelled:
                self._take(self._job.result())
            self._job = None
        if self._is_due and not self._job and not draft.broken:
            self._is_due = False
            self._budget = Budget(_REHEARSAL_WORK)
            steps = self.showing.steps_with_ids
            self._job = in_background(partial(rehearse, draft.data, draft.path, steps, self._budget))

    def _take(self, rehearsal: Rehearsal | None) -> None:
        self.rehearsal = rehearsal
        if rehearsal:
            self._canvas.take(rehearsal)
        self.on_news()

    def _forget_rehearsal(self) -> None:
        self._budget.cancelled.set()
        self.rehearsal = None
        self._is_due = self._canvas.is_arranged
        self.on_news()
