"""The bar above the room: which arrangement is on show, where on its timeline, and what a move there means."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.editing.answers.showing import View
from game.editing.answers.steps import Stop
from game.geometry.points import Point
from game.ui.editor.answers.views import Views
from game.ui.editor.canvas import Canvas
from game.ui.widgets.button import Button
from game.ui.widgets.labels import TextLine
from game.ui.widgets.widget import Look, Widget
from game.view.paint.lines import line_width
from game.view.paint.text import label, put
from game.view.theme import Theme

HEIGHT = 56
_ROW_HEIGHT = 30
_TAB_WIDTH = 122
_GAP = 3
_TIMELINE_WIDTH = 300
_TABS = {
    View.START: ("Start", "The room as the player finds it"),
    View.ANSWER: ("Answer", "The room at the answer that you have kept"),
    View.FOUND: ("Found", "The answer that the solver found"),
    View.SHORTCUT: ("Shortcut", "A way to win that fails the room"),
    View.ROUTE: ("Route", "A way to win that skips fixed pieces"),
    View.WAY: ("Way", "Another way to fill the sockets"),
}


class ViewBar:
    def __init__(self, canvas: Canvas, views: Views) -> None:
        self._canvas = canvas
        self._views = views
        self.rect = pygame.Rect()

    def widgets(self) -> list[Widget]:
        unit = self._canvas.unit
        row = self.rect.move_to(height=_ROW_HEIGHT * unit)
        timeline_width = min(_TIMELINE_WIDTH * unit, row.width * 0.4) if self._canvas.has_a_timeline else 0
        widgets = self._tabs(row.move_to(width=row.width - timeline_width))
        if self._canvas.has_a_timeline:
            widgets += self._timeline(row.move_to(width=timeline_width).move_to(right=row.right))
        return [*widgets, *self._caption(self.rect.clip(self.rect.move(0, row.height)))]

    def _tabs(self, row: pygame.Rect) -> list[Widget]:
        views = self._views
        shown = views.showing.view
        nowhere = pygame.Rect()
        buttons = []
        for view, (name, tip) in _TABS.items():
            count = len(views.choices(view))
            if not count and view not in (shown, View.ANSWER):
                continue
            if not count:
                tip = "There is none yet. Press Test and win the room, or keep the solver's answer"
            tab = Button(
                nowhere,
                partial(views.show_next, view),
                text=self._tab_text(view, name, count),
                tip="" if view is shown else tip,  # or it would hide the line under the tabs
                lit=view is shown,
            )
            tab.enabled = bool(count) or view is shown
            buttons.append(tab)
            if view is shown and count > 1:
                buttons.append(Button(nowhere, partial(views.show_next, view, -1), icon="back", tip="The one before"))
                buttons.append(Button(nowhere, partial(views.show_next, view), icon="next", tip="The next one"))
        widths = [_TAB_WIDTH if button.text else _ROW_HEIGHT + 4 for button in buttons]
        scale = min(self._canvas.unit, row.width / sum(widths))
        left: float = row.left
        for button, width in zip(buttons, widths, strict=True):
            button.rect = row.move_to(left=left, width=(width - _GAP) * scale)
            left += width * scale
        return [*buttons]

    def _tab_text(self, view: View, name: str, count: int) -> str:
        """The answer counts as the first way, so that the tab agrees with the solver's panel."""
        before = 1 if view is View.WAY else 0
        total = before + count
        if total <= 1:
            return name
        number = self._views.number if view is self._views.showing.view else None
        return f"{total} {name.lower()}s" if number is None else f"{name} {before + number + 1}/{total}"

    def _timeline(self, row: pygame.Rect) -> list[Widget]:
        canvas = self._canvas
        stops = canvas.showing.stops
        number = canvas.showing.stop_number
        square = row.move_to(width=row.height)
        earlier = Button(square, partial(canvas.go_to, number - 1), icon="back", tip="A step back", enabled=number > 0)
        later = Button(square.move_to(right=row.right), partial(canvas.go_to, number + 1), icon="next", tip="A step on")
        later.enabled = number < len(stops) - 1
        return [earlier, Timeline(row.inflate(-2 * square.width, 0), canvas), later]

    def _caption(self, line: pygame.Rect) -> list[Widget]:
        canvas = self._canvas
        theme = canvas.context.theme
        size = 13 * canvas.unit
        if not canvas.is_arranged:
            return [TextLine(line, "Moving a piece changes where it starts.", theme.muted, size)]
        outcome, color = self._outcome(theme)
        width = label(outcome, size, color, bold=True).width + round(8 * canvas.unit)
        if canvas.showing.view is View.ANSWER:
            meaning = "Moving a player's piece changes the kept answer. All else changes the room."
        else:
            meaning = "Moving a player's piece only tries it out. All else changes the room."
        rest = line.clip(line.move(width, 0))
        return [
            TextLine(line.move_to(width=width), outcome, color, size, True),
            TextLine(rest, meaning, theme.muted, size),
        ]

    def _outcome(self, theme: Theme) -> tuple[str, str]:
        rehearsal = self._views.rehearsal
        is_wanted = self._views.showing.view in (View.ANSWER, View.FOUND)
        if rehearsal is None:
            return "Not played yet.", theme.muted
        if rehearsal.wins:
            return ("This wins.", theme.good) if is_wanted else ("This wins too.", theme.bad)
        words = "A step of this is illegal." if rehearsal.objection else "This does not win."
        return words, theme.bad if is_wanted else theme.good


@dataclass(eq=False)
class Timeline(Widget):
    """A brass rule, with a lozenge for each stage as it is set and a stud for the end of each wait."""

    canvas: Canvas
    holds_pointer = True

    def pointer_down(self, spot: Point) -> None:
        numbers = range(len(self.canvas.showing.stops))
        nearest = min(numbers, key=lambda number: abs(self._x_of(number) - spot[0]))
        if nearest != self.canvas.showing.stop_number:
            self.canvas.go_to(nearest)

    def pointer_dragged(self, spot: Point) -> None:
        self.pointer_down(spot)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        unit = look.unit
        showing = self.canvas.showing
        y = self.rect.bottom - 7 * unit
        for last, color in ((len(showing.stops) - 1, theme.line), (showing.stop_number, theme.brass)):
            pygame.draw.line(surface, color, (self._x_of(0), y), (self._x_of(last), y), line_width(2, unit))
        for number in range(len(showing.stops)):
            x = self._x_of(number)
            is_shown = number == showing.stop_number
            color = theme.brass if number < showing.stop_number else theme.faint
            color = theme.brass_bright if is_shown else color
            reach = (6.5 if is_shown else 4.5) * unit
            if showing.stops[number].is_set:
                pygame.draw.polygon(surface, color, [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])
            else:
                pygame.draw.aacircle(surface, color, (x, y), reach * 0.8)
        words = label(_name_of(showing.stop, showing.stops[-1].stage + 1), 12 * unit, theme.text, width=self.rect.width)
        put(surface, words, midtop=self.rect.midtop)

    def _x_of(self, number: int) -> float:
        track = self.rect.inflate(-28 * self.canvas.unit, 0)
        return track.left + track.width * number / (len(self.canvas.showing.stops) - 1)


def _name_of(stop: Stop, stages: int) -> str:
    if stop.is_the_end:
        return "The end"
    stage = f"Stage {stop.stage + 1} of {stages}"
    return f"{stage}, as set" if stop.is_set else f"{stage}, after {stop.waited:.3g} s"
