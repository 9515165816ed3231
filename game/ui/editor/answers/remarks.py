"""The panel that tells what the live analysis has found, under its verdict."""

from collections.abc import Sequence

import pygame

from game.geometry.points import Point
from game.solver.remedies.changes import Remedy
from game.ui.editor.answers.findings import Findings, Remark
from game.ui.editor.answers.live_analysis import LiveAnalysis
from game.ui.pack_editor.verdicts import color_of
from game.ui.widgets.button import Button
from game.ui.widgets.labels import WrappedText
from game.ui.widgets.plates import plate
from game.ui.widgets.scroll_panel import ScrollPanel
from game.ui.widgets.widget import Look, Widget, widget_at
from game.view.lettering.headings import heading
from game.view.paint.text import put

_TEXT_SIZE = 13
_HEADING_HEIGHT = 40
_BUTTON_HEIGHT = 28
_PADDING = 10


class Remarks:
    def __init__(self, findings: Findings, analysis: LiveAnalysis, look: Look) -> None:
        self._findings = findings
        self._analysis = analysis
        self._look = look
        self._remedies: dict[Widget, Sequence[Remedy]] = {}
        self.rect = pygame.Rect()
        self.panel = ScrollPanel()

    def lay_out(self, rect: pygame.Rect, look: Look) -> None:
        self.rect = rect
        self._look = look
        padding = _PADDING * look.unit
        top = rect.top + _HEADING_HEIGHT * look.unit
        inside = pygame.Rect(rect.left + padding, top, rect.width - 1.4 * padding, rect.bottom - padding - top)
        self.panel.lay_out(inside, look.unit)
        self.refresh()

    def refresh(self) -> None:
        self._remedies = {}
        top: float = self.panel.inner.top
        for remark in self._findings.remarks():
            widget = self._widget_for(remark, top)
            self._remedies[widget] = remark.remedies
            top = widget.rect.bottom + 4 * self._look.unit
        self.panel.show(list(self._remedies))

    def remedies_at(self, spot: Point) -> Sequence[Remedy]:
        """Those of the button there."""
        widget = widget_at([self.panel], spot)
        return self._remedies.get(widget, ()) if widget else ()

    def draw_frame(self, surface: pygame.Surface) -> None:
        theme = self._look.theme
        unit = self._look.unit
        surface.blit(plate(self.rect.size, theme.backdrop, theme.brass_dark, unit), self.rect)
        words, color = self._headline()
        corner = self.rect.left + _PADDING * unit, self.rect.top + _HEADING_HEIGHT * unit * 0.55
        put(surface, heading(words, 17 * unit, color, theme), midleft=corner)

    def _headline(self) -> tuple[str, str]:
        theme = self._look.theme
        verdict = self._analysis.verdict
        if verdict is None:
            return "Working…" if self._analysis.is_working else "Solver", theme.brass
        return verdict.value.capitalize(), color_of(verdict, theme)

    def _widget_for(self, remark: Remark, top: float) -> Widget:
        inner = self.panel.inner
        unit = self._look.unit
        if remark.remedies and remark.on_click:
            return Button(inner.move_to(top=top, height=_BUTTON_HEIGHT * unit), remark.on_click, text=remark.text)
        return WrappedText(
            (inner.left, top), inner.width, remark.text, remark.color, _TEXT_SIZE * unit, remark.on_click
        )
