"""The panel that tells what the live analysis has found."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame

from game.editing.draft import Draft
from game.editing.review import Answer, Arrangement, Judgement
from game.problems import Problem
from game.solver.analysis.analysis import Analysis
from game.solver.analysis.verdict import Verdict
from game.ui.editor.answers.live_analysis import LiveAnalysis
from game.ui.widgets.labels import WrappedText
from game.ui.widgets.scroll_panel import ScrollPanel
from game.ui.widgets.widget import Look
from game.view.paint.text import label, put
from game.view.theme import Theme
from game.wording.sentences import sentence

_TEXT_SIZE = 13
_HEADING_HEIGHT = 34


class Remark(NamedTuple):
    text: str
    color: str
    arrangement: Arrangement | None = None  # shown as outlines when the remark is clicked


def with_line(problem: Problem) -> str:
    return f"line {problem.place.line}: {sentence(problem)}"


class Remarks:
    def __init__(self, draft: Draft, analysis: LiveAnalysis, look: Look) -> None:
        self._draft = draft
        self._analysis = analysis
        self._look = look
        self.rect = pygame.Rect()
        self.panel = ScrollPanel()
        self.chosen: Remark | None = None
        analysis.on_news = self._refresh

    def lay_out(self, rect: pygame.Rect, look: Look) -> None:
        self.rect = rect
        self._look = look
        self.panel.lay_out(rect.clip(rect.move(0, _HEADING_HEIGHT * look.unit)), look.unit)
        self._refresh()

    def draw_heading(self, surface: pygame.Surface) -> None:
        theme = self._look.theme
        unit = self._look.unit
        surface.fill(theme.line, self.rect.move_to(height=1))
        words = "solver: working…" if self._analysis.is_working else "solver"
        heading = label(words, _TEXT_SIZE * unit, theme.brass, bold=True)
        put(surface, heading, topleft=(self.rect.left, self.rect.top + 8 * unit))

    def _choose(self, remark: Remark) -> None:
        self.chosen = None if remark == self.chosen else remark
        self._refresh()

    def _refresh(self) -> None:
        remarks = list(self._remarks(self._look.theme))
        if self.chosen not in remarks:
            self.chosen = None
        inner = self.panel.inner
        top: float = inner.top
        widgets = []
        for remark in remarks:
            widget = WrappedText(
                (inner.left, top),
                inner.width,
                remark.text,
                remark.color,
                _TEXT_SIZE * self._look.unit,
                on_click=partial(self._choose, remark) if remark.arrangement else None,
                chosen=remark == self.chosen,
            )
            widgets.append(widget)
            top = widget.rect.bottom + 4 * self._look.unit
        self.panel.show(widgets)

    def _remarks(self, theme: Theme) -> Iterator[Remark]:
        analysis = self._analysis
        faults = analysis.faults
        for problem in self._draft.broken or (faults.problems if faults else []):
            yield Remark(with_line(problem), theme.bad)
        if faults and not faults.problems and not faults.is_a_puzzle:
            yield Remark("Add a laser, a target, and a piece that the player is allowed to handle.", theme.muted)
        if analysis.answer:
            yield from _on_answer(analysis.answer, theme)
        if analysis.judgement:
            yield from _on_judgement(analysis.judgement, theme)
        if analysis.has_crashed:
            yield Remark("The solver stopped unexpectedly. It will try again after the next edit.", theme.bad)


def _on_answer(answer: Answer, theme: Theme) -> Iterator[Remark]:
    if answer.stored_one_fails:
        yield Remark("The stored solution no longer wins.", theme.bad)
    if answer.steps is None:
        yield from (Remark(with_line(problem), theme.bad) for problem in answer.obstacles)
        if answer.was_only_not_found:
            yield Remark("No answer was found. That is no proof that there is none.", theme.bad)
    elif answer.is_stored:
        yield Remark("The stored solution wins.", theme.good, answer.arrangement)
    else:
        yield Remark("An answer was found. Click to see it.", theme.good, answer.arrangement)


def _on_judgement(judgement: Judgement, theme: Theme) -> Iterator[Remark]:
    analysis = judgement.analysis
    yield from on_verdict(analysis, theme)
    for shortcut, arrangement in zip(analysis.shortcuts, judgement.shortcut_arrangements, strict=True):
        yield Remark(f"Shortcut: {sentence(shortcut.statement)}. Click to see it.", theme.bad, arrangement)
    for flaw in analysis.flaws:
        yield Remark(with_line(flaw), theme.bad)
    for note in analysis.notes:
        yield Remark(with_line(note), theme.text)
    for route, arrangement in zip(analysis.routes, judgement.route_arrangements, strict=True):
        yield Remark(f"Note: {sentence(route.note)}. Click to see it.", theme.text, arrangement)
    if analysis.difficulty is not None:
        yield Remark(f"Difficulty {analysis.difficulty}.", theme.text)
    if analysis.planless is not None:
        yield Remark(f"A player with no plan wins {analysis.planless:.0%} of tries.", theme.text)
    for window, piece_id in zip(analysis.windows, judgement.window_ids, strict=True):
        width = f"{window.width:.2f}°" if window.freedom.turns else f"{window.width:.2f}"
        yield Remark(
            f"{piece_id} wins over {width} of {window.freedom.word}", theme.muted if window.fair else theme.bad
        )


def on_verdict(analysis: Analysis, theme: Theme) -> Iterator[Remark]:
    """A failure needs no words of its own, since its faults follow."""
    if analysis.verdict is Verdict.PROVED:
        yield Remark("Proved: there is no shortcut.", theme.good)
    elif analysis.verdict is Verdict.PASSED:
        yield Remark("Passed: the search won it unaided, and found no shortcut.", theme.good)
    elif analysis.verdict is Verdict.UNSURE:
        yield from (Remark(f"Unsure: {sentence(doubt)}.", theme.brass) for doubt in analysis.problems)
