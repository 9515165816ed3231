"""A screen of choices."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui.app.screen import Screen
from game.ui.input.controls import LIST_STEPS, Action
from game.ui.menus.rows import ItemRow, Row, RowOwner, SliderRow
from game.ui.widgets.plates import rule
from game.view.lettering.headings import heading
from game.view.paint.text import paragraph, put
from game.view.theme import Theme

_ROW_HEIGHT = 42
_GAP = 7
_MARGIN = 15
_WORDS_SIZE = 16
_ROUND_WORDS = 30
_LEAST_WORDS_HEIGHT = 56
_RULE_WIDTH = 300
_SMALLEST_UNIT = 0.2
_MOST_COLUMNS = 3
_WORTH_A_COLUMN = 1.2  # another is added only if everything is then so much larger


@dataclass
class Item:
    """With a `value`, that is shown beside the text."""

    text: str
    choose: Callable[[], object]
    value: Callable[[], str] | None = None

    def row_in(self, menu: RowOwner) -> Row:
        return ItemRow(menu, self.text, self.choose, self.value)


@dataclass
class Slider:
    """Its level goes from 0 to 1."""

    text: str
    level: Callable[[], float]
    set_level: Callable[[float], None]

    def row_in(self, menu: RowOwner) -> Row:
        return SliderRow(menu, self.text, self.level, self.set_level)


@lru_cache(maxsize=4)
def _ruled_heading(text: str, size: float, widest: int, unit: float, theme: Theme) -> pygame.Surface:
    words = heading(text, size * unit, theme.brass, theme, widest)
    line = rule(round(_RULE_WIDTH * unit), unit, theme)
    picture = pygame.Surface((max(words.width, line.width), words.height + line.height), pygame.SRCALPHA)
    put(picture, words, midtop=picture.get_rect().midtop)
    put(picture, line, midbottom=picture.get_rect().midbottom)
    return picture


class Menu(Screen):
    """It shrinks to fit the window, so it never scrolls. The screen `behind` it shows through, blurred.

    Rows for fingers cannot shrink, so they may take more columns.
    """

    column_width = 400
    title_size = 40
    frames_every_row = True  # or else only the chosen one
    divides_its_column = False  # when it takes more for fingers; or else it grows wider
    middle_share = 0.5  # where its middle lies across the window

    def __init__(
        self,
        title: str,
        items: Sequence[Item | Slider],
        back: Callable[[], object],
        behind: Screen | None = None,
    ) -> None:
        super().__init__()
        self.title = title
        self.words = ""  # paragraphs under the title
        self.shortcuts: dict[Action, Callable[[], object]] = {}
        self.rows = [item.row_in(self) for item in items]
        self.chosen_row = self.rows[0]
        self._back = back
        self._behind = behind
        self._blurred: pygame.Surface | None = None
        self._columns = 1
        self._title_midtop = (0.0, 0.0)
        self._widest = 0

    @property
    def _rows_per_column(self) -> int:
        return math.ceil(len(self.rows) / self._columns)

    @property
    def title_height(self) -> float:
        return self.title_size * 1.9

    def room_for_rows(self) -> tuple[int, int]:
        """How many columns and lines fit without shrinking."""
        columns = (self.rect.width / self.unit - _MARGIN) // (self.column_width + _GAP)
        row_height = max(_ROW_HEIGHT, self.context.least_target / self.unit)
        lines = (self.rect.height / self.unit - 2 * _MARGIN - self.title_height) // (row_height + _GAP)
        return max(int(columns), 1), max(int(lines), 1)

    def show_items(self, items: Sequence[Item | Slider], columns: int) -> None:
        """In place of its own, from the next `resize`. The choice stays on the row with the same text, if any."""
        self.rows = [item.row_in(self) for item in items]
        self.chosen_row = next((row for row in self.rows if row.text == self.chosen_row.text), self.rows[0])
        self._columns = columns

    def widgets(self) -> Sequence[Row]:
        return self.rows

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self._lay_out()
        if self._behind:
            self._blurred = self._blurred_picture_of(self._behind)

    def press(self, action: Action) -> None:
        if action == Action.BACK:
            self._back()
        elif action in self.shortcuts:
            self.shortcuts[action]()
        elif action == Action.CONFIRM:
            self.chosen_row.confirm()
        elif action in (Action.LEFT, Action.RIGHT) and self._columns == 1:
            self.chosen_row.adjust(LIST_STEPS[action])
        elif action in (Action.LEFT, Action.RIGHT):
            self._step(LIST_STEPS[action] * self._rows_per_column)
        elif action in LIST_STEPS:
            self._step(LIST_STEPS[action])

    def point_at(self, row: Row) -> None:
        if row is not self.chosen_row:
            self.chosen_row = row
            self.context.sounds.play("tick")

    def acknowledge(self) -> None:
        self.context.sounds.play("choose")

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        if self._blurred:
            surface.blit(self._blurred)
        else:
            surface.fill(self.context.theme.backdrop)

    def title_picture(self, widest: int) -> pygame.Surface:
        return _ruled_heading(self.title, self.title_size, widest, self.unit, self.context.theme)

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_backdrop(surface)
        title_rect = put(surface, self.title_picture(self._widest), midtop=self._title_midtop)
        top = title_rect.bottom + 8 * self.unit
        for words in self._paragraphs(self._widest, self.unit):
            top = put(surface, words, midtop=(self._title_midtop[0], top)).bottom
        self.draw_widgets(surface)

    def _paragraphs(self, widest: int, unit: float) -> list[pygame.Surface]:
        color = self.context.theme.muted
        return [paragraph(line, _WORDS_SIZE * unit, color, widest) for line in self.words.splitlines()]

    def _step(self, count: int) -> None:
        at = self.rows.index(self.chosen_row) + count
        self.point_at(self.rows[at % len(self.rows)])

    def _lay_out(self) -> None:
        columns = self._columns_to_show()
        lines = math.ceil(len(self.rows) / columns)
        unit = self._unit_for(columns)
        self.unit = unit
        row_height = max(_ROW_HEIGHT * unit, self.context.least_target)
        row_pitch = row_height + _GAP * unit
        head_height = self._head_height() * unit
        width = self._width_for(columns) * unit
        column_pitch = width / columns

        left = max(self.rect.width * self.middle_share - width / 2, _MARGIN * unit)
        top = (self.rect.height - head_height - lines * row_pitch) / 2
        self._title_midtop = left + (width - _GAP * unit) / 2, top
        self._widest = round(self._columns * self.column_width * unit)
        for at, row in enumerate(self.rows):
            column, line = divmod(at, lines)
            topleft = left + column * column_pitch, top + head_height + line * row_pitch
            row.rect = pygame.Rect(topleft, (column_pitch - _GAP * unit, row_height))

    def _columns_to_show(self) -> int:
        if not self.context.least_target:
            return self._columns
        choices = range(self._columns, max(self._columns, _MOST_COLUMNS) + 1)
        return max(choices, key=lambda columns: self._unit_for(columns) / _WORTH_A_COLUMN**columns)

    def _unit_for(self, columns: int) -> float:
        """The largest scale at which it fits."""
        lines = math.ceil(len(self.rows) / columns)
        all_but_rows = self._head_height() + lines * _GAP + 2 * _MARGIN
        return min(
            self.unit,
            self.rect.width / (self._width_for(columns) + 2 * _MARGIN),
            self.rect.height / (all_but_rows + lines * _ROW_HEIGHT),
            max((self.rect.height - lines * self.context.least_target) / all_but_rows, _SMALLEST_UNIT),
        )

    def _width_for(self, columns: int) -> float:
        return (self.column_width + _GAP) * (1 if self.divides_its_column else columns)

    def _head_height(self) -> float:
        if not self.words:
            return self.title_height
        words_height = sum(words.height for words in self._paragraphs(self.column_width, unit=1))
        return self.title_height + max(words_height + _ROUND_WORDS, _LEAST_WORDS_HEIGHT)

    def _blurred_picture_of(self, screen: Screen) -> pygame.Surface:
        size = self.rect.size
        screen.context = self.context
        if screen.rect.size != size:
            screen.resize(size)
        picture = pygame.Surface(size, depth=32)
        screen.draw(picture)
        small = pygame.transform.box_blur(pygame.transform.smoothscale_by(picture, 1 / 6), 2)
        small.fill((110, 110, 120), special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, size)
