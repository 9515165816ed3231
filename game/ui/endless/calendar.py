"""The calendar of daily rooms."""

from calendar import day_abbr, day_name, month_name
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

import pygame

from game.geometry.points import Point
from game.saves.generated.daily import WEEKDAY_LEVELS
from game.saves.generated.stored_room import Outcome
from game.ui.app.screen import Screen
from game.ui.input.controls import DIRECTIONS, TAB_STEPS, Action
from game.ui.input.wheel import WholeNotches
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt, draw_prompts
from game.ui.widgets.plates import icon, plate
from game.ui.widgets.widget import Look, Widget
from game.view.lettering.headings import heading
from game.view.paint.text import label, put
from game.view.theme import mix
from game.wording.generating import solved_count

_WEEK = 7
_MOST_WEEKS = 6
_CELL = (104, 70)
_GAP = 7
_HEAD = 140  # above the first week
_FOOT = 40
_MARGIN = 15
_DAY_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -_WEEK, Action.DOWN: _WEEK, **TAB_STEPS}
_MONTH_STEPS = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}


def day_words(day: date) -> str:
    return f"{day_name[day.weekday()]} {day.day} {month_name[day.month]} {day.year}"


class Calendar(Screen):
    """It shows the month of the chosen day, which is never after today."""

    def __init__(
        self,
        chosen: date,
        today: Callable[[], date],
        month_of: Callable[[date], Mapping[date, Outcome]],
        enter: Callable[[date], None],
        back: Callable[[], object],
    ) -> None:
        super().__init__()
        self.today = today()
        self._notches = WholeNotches()
        self.chosen = min(chosen, self.today)
        self.month = month_of(self.chosen)
        self._read_today = today
        self._month_of = month_of
        self._enter = enter
        self._back = back
        self._page = pygame.Rect()

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        width = _WEEK * (_CELL[0] + _GAP) - _GAP
        height = _HEAD + _MOST_WEEKS * (_CELL[1] + _GAP) + _FOOT
        self.unit = min(self.unit, size[0] / (width + 2 * _MARGIN), size[1] / (height + 2 * _MARGIN))
        self._page = pygame.Rect(0, 0, width * self.unit, height * self.unit).move_to(center=self.rect.center)

    def widgets(self) -> list[Widget]:
        side = self.context.target(40 * self.unit)
        corner = pygame.Rect(0, 0, side, side).move_to(right=self._page.right, top=self._page.top + 10 * self.unit)
        later = corner.move(-1.6 * side, 0)
        earlier = later.move(-1.15 * side, 0)
        has_later = self.today not in self.month
        return [
            Button(corner, self._back, icon="close", tip="Back"),
            Button(earlier, partial(self._turn_page, -1), icon="back", tip="The month before"),
            Button(later, partial(self._turn_page, 1), icon="next", tip="The month after", enabled=has_later),
            *(DayCell(self._cell_of(day), day, self) for day in self.month),
        ]

    def press(self, action: Action) -> None:
        if action == Action.BACK:
            self._back()
        elif action == Action.CONFIRM:
            self.play_chosen()
        elif action in _MONTH_STEPS:
            self._turn_page(_MONTH_STEPS[action])
        elif action in _DAY_STEPS:
            self._choose_by_ordinal(self.chosen.toordinal() + _DAY_STEPS[action])

    def scroll(self, notches: float) -> None:
        if steps := self._notches.after(notches):
            self._turn_page(-1 if steps > 0 else 1)

    def choose(self, day: date) -> None:
        day = min(day, self.today)
        if day != self.chosen:
            self.chosen = day
            self.context.sounds.play("tick")
        if day not in self.month:
            self.month = self._month_of(day)

    def play_chosen(self) -> None:
        self.context.sounds.play("choose")
        self._enter(self.chosen)

    def update(self, seconds: float) -> None:
        """Midnight may pass, or the clock be put back."""
        self.today = self._read_today()
        self.choose(self.chosen)

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(self.context.theme.backdrop)
        self._draw_head(surface)
        foot = self._page.move_to(height=_FOOT * self.unit).move_to(bottom=self._page.bottom)
        draw_prompts(surface, self.prompts(), foot, self.look)
        self.draw_widgets(surface)

    def prompts(self) -> list[KeyPrompt]:
        if self.context.on_touch:
            return [("Tap", "a day to play it")]
        name_of = self.context.name_of
        return [
            (name_of(*DIRECTIONS), "choose"),
            (name_of(*_MONTH_STEPS), "month"),
            (name_of(Action.CONFIRM), "play"),
            (name_of(Action.BACK), "back"),
        ]

    def _draw_head(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        unit = self.unit
        name = heading(f"{month_name[self.chosen.month]} {self.chosen.year}", 34 * unit, theme.brass, theme)
        name_rect = put(surface, name, topleft=self._page.topleft)
        outcomes = list(self.month.values())
        count = solved_count(len(outcomes) - outcomes.count(Outcome.UNSOLVED), outcomes.count(Outcome.SHOWN))
        put(surface, label(f"A new room every day  ·  {count}", 16 * unit, theme.muted), topleft=name_rect.bottomleft)
        for weekday, level in enumerate(WEEKDAY_LEVELS):
            cell = self._cell_at(weekday, 0)
            level_rect = put(surface, label(level, 13 * unit, theme.muted), midbottom=cell.move(0, -6 * unit).midtop)
            put(surface, label(day_abbr[weekday], 16 * unit, theme.text, bold=True), midbottom=level_rect.midtop)

    def _turn_page(self, step: int) -> None:
        """To the nearest day of the next month, or of the last."""
        edge = max(self.month) if step > 0 else min(self.month)
        self._choose_by_ordinal(edge.toordinal() + step)

    def _choose_by_ordinal(self, ordinal: int) -> None:
        self.choose(date.fromordinal(max(ordinal, 1)))

    def _cell_of(self, day: date) -> pygame.Rect:
        week, weekday = divmod(day.replace(day=1).weekday() + day.day - 1, _WEEK)
        return self._cell_at(weekday, week)

    def _cell_at(self, weekday: int, week: int) -> pygame.Rect:
        width, height = _CELL
        left = self._page.left + weekday * (width + _GAP) * self.unit
        top = self._page.top + (_HEAD + week * (height + _GAP)) * self.unit
        return pygame.Rect(left, top, width * self.unit, height * self.unit)


@dataclass(eq=False)
class DayCell(Widget):
    day: date
    calendar: Calendar

    @property
    def _has_come(self) -> bool:
        return self.day <= self.calendar.today

    def pointer_over(self, spot: Point) -> None:
        if self._has_come:
            self.calendar.choose(self.day)

    def pointer_down(self, spot: Point) -> None:
        if self._has_come:
            self.calendar.choose(self.day)
            self.calendar.play_chosen()

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        unit = look.unit
        outcome = self.calendar.month[self.day]
        inner = self.rect.inflate(-22 * unit, -14 * unit)
        surface.blit(self._plate(outcome, look), self.rect)
        number = label(str(self.day.day), 20 * unit, theme.text if self._has_come else theme.faint, bold=True)
        put(surface, number, topleft=inner.topleft)
        if self.day == self.calendar.today:
            put(surface, label("today", 13 * unit, theme.brass, bold=True), topright=inner.move(0, 5 * unit).topright)
        if outcome is Outcome.EARNED:
            self._draw_mark(surface, inner, "tick", "solved", theme.good, unit)
        elif outcome is Outcome.SHOWN:
            self._draw_mark(surface, inner, "eye", "shown", theme.brass, unit)

    def _plate(self, outcome: Outcome, look: Look) -> pygame.Surface:
        theme = look.theme
        if not self._has_come:
            return plate(self.rect.size, theme.backdrop, theme.panel, look.unit)
        is_chosen = self.day == self.calendar.chosen
        fill = theme.panel_hot if is_chosen else theme.panel
        if outcome is Outcome.EARNED:
            fill = mix(fill, theme.good, 0.16)
        return plate(self.rect.size, fill, theme.brass if is_chosen else theme.line, look.unit)

    @staticmethod
    def _draw_mark(surface: pygame.Surface, area: pygame.Rect, name: str, words: str, color: str, unit: float) -> None:
        mark = put(surface, icon(name, 20 * unit, color), bottomleft=area.bottomleft)
        put(surface, label(words, 13 * unit, color), midleft=mark.move(5 * unit, 0).midright)
