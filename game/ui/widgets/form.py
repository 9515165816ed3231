"""A scrolling form of text fields and toggles, made from plain data."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import pygame

from game.geometry.points import Point
from game.ui.widgets.plates import plate
from game.ui.widgets.scroll_panel import ScrollPanel
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Look, Widget, widget_at
from game.view.paint.text import label, put
from game.view.theme import mix

_LINE_HEIGHT = 27
_TEXT_SIZE = 13
_LABEL_SHARE = 0.42  # of the width, where a label stands beside its field
_LONGEST_LABEL_BESIDE = 13  # in letters
_MOST_TOGGLES_ACROSS = 4


@dataclass(frozen=True)
class TextRow:
    """A `wide` row has its label on a line of its own. Keys are unique in a form."""

    key: Hashable
    label: str
    text: str
    on_commit: Callable[[str], object]
    doc: str = ""
    wide: bool = False
    selects_all: bool = False  # at the first click


@dataclass(frozen=True)
class Toggle:
    """It shows its `label`, or else its name."""

    name: str
    on: bool
    on_toggle: Callable[[], object]
    label: str = ""


@dataclass(frozen=True)
class ToggleRow:
    key: Hashable
    label: str
    toggles: Sequence[Toggle]
    doc: str = ""
    wide: bool = False


Row = TextRow | ToggleRow


@dataclass(frozen=True)
class Section:
    heading: str
    rows: Sequence[Row]


@dataclass(eq=False)
class _Heading(Widget):
    text: str

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        words = label(self.text, _TEXT_SIZE * look.unit, look.theme.brass, bold=True, width=self.rect.width)
        put(surface, words, midleft=self.rect.midleft)


@dataclass(eq=False)
class _RowBackground(Widget):
    """It lies behind all of a row, and shows the row's label."""

    row: Row
    label_size: tuple[int, int]

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        width, height = self.label_size
        words = label(self.row.label, _TEXT_SIZE * look.unit, look.theme.muted, width=width)
        put(surface, words, midleft=(self.rect.left, self.rect.top + height / 2))


@dataclass(eq=False)
class ToggleButton(Widget):
    toggle: Toggle

    def pointer_down(self, spot: Point) -> None:
        self.toggle.on_toggle()

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        hot = look.hovered is self
        fill = theme.panel_hot if hot else theme.panel
        if self.toggle.on:
            fill = mix(theme.panel, theme.brass, 0.4)
        edge = theme.brass if hot or self.toggle.on else theme.line
        surface.blit(plate(self.rect.size, fill, edge, look.unit * 0.6), self.rect)
        text = self.toggle.label or self.toggle.name
        words = label(text, _TEXT_SIZE * look.unit, theme.text, width=self.rect.width - 4)
        put(surface, words, center=self.rect.center)


class Form(ScrollPanel):
    def __init__(self) -> None:
        super().__init__()
        self.sections: Sequence[Section] = ()
        self._fields: dict[Hashable, TextField] = {}
        self._toggles: dict[tuple[Hashable, str], ToggleButton] = {}
        self._backgrounds: list[_RowBackground] = []

    @property
    def typing(self) -> bool:
        return any(field.focused for field in self._fields.values())

    def field(self, key: Hashable) -> TextField:
        return self._fields[key]

    def toggle(self, key: Hashable, name: str) -> ToggleButton:
        return self._toggles[key, name]

    def doc_at(self, spot: Point) -> str:
        background = widget_at(self._backgrounds, spot)
        if self.contains(spot) and isinstance(background, _RowBackground):
            return background.row.doc
        return ""

    def lay_out(self, rect: pygame.Rect, unit: float) -> None:
        super().lay_out(rect, unit)
        self.show_sections(self.sections)

    def show_sections(self, sections: Sequence[Section]) -> None:
        """A row whose key is still there keeps its field, with the focus and what has been typed in it."""
        self.sections = sections
        self._forget_fields_not_in(sections)
        self._toggles = {}
        self._backgrounds = []
        widgets: list[Widget] = []
        line = self.inner.move_to(height=round(_LINE_HEIGHT * self.unit))
        for section in sections:
            widgets.append(_Heading(line, section.heading))
            line = line.move(0, line.height)
            for row in section.rows:
                background, controls = self._lay_out_row(row, line)
                self._backgrounds.append(background)
                widgets += [background, *controls]
                line = line.move_to(top=background.rect.bottom)
        self.show(widgets)

    def _forget_fields_not_in(self, sections: Sequence[Section]) -> None:
        keys = {row.key for section in sections for row in section.rows if isinstance(row, TextRow)}
        for key in self._fields.keys() - keys:
            self._fields.pop(key).cancel()

    def _lay_out_row(self, row: Row, line: pygame.Rect) -> tuple[_RowBackground, Sequence[Widget]]:
        if row.wide or len(row.label) > _LONGEST_LABEL_BESIDE:
            label_width = line.width
            area = line.move(0, line.height)
        else:
            label_width = round(line.width * _LABEL_SHARE)
            area = line.move_to(left=line.left + label_width, width=line.width - label_width)
        controls: Sequence[Widget]
        if isinstance(row, TextRow):
            controls = [self._place_field(row, area)]
            lines = 1
        else:
            controls = self._place_toggles(row, area)
            lines = math.ceil(len(row.toggles) / _MOST_TOGGLES_ACROSS)
        whole = line.union(area.move_to(height=lines * line.height))
        return _RowBackground(whole, row, (label_width, line.height)), controls

    def _place_field(self, row: TextRow, area: pygame.Rect) -> TextField:
        if row.key not in self._fields:
            self._fields[row.key] = TextField(area, row.text, row.on_commit)
        field = self._fields[row.key]
        field.rect = area.inflate(-2, -2)
        field.on_commit = row.on_commit
        field.selects_all = row.selects_all
        field.set_value(row.text)
        return field

    def _place_toggles(self, row: ToggleRow, area: pygame.Rect) -> list[ToggleButton]:
        across = min(len(row.toggles), _MOST_TOGGLES_ACROSS)
        buttons = []
        for at, toggle in enumerate(row.toggles):
            line, column = divmod(at, across)
            topleft = area.left + column * area.width // across, area.top + line * area.height
            button = ToggleButton(pygame.Rect(topleft, (area.width // across, area.height)).inflate(-2, -2), toggle)
            self._toggles[row.key, toggle.name] = button
            buttons.append(button)
        return buttons
