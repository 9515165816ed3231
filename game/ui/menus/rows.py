"""The widgets of a menu."""

from collections.abc import Callable
from typing import Protocol

import pygame

from game.geometry.points import Point
from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look, Widget
from game.view.lettering.headings import heading
from game.view.paint.text import label, put

_TEXT_SIZE = 17
_CHOICE_SIZE = 22
_SLIDER_STEPS = 20


class RowOwner(Protocol):
    """What a row needs of its menu."""

    unit: float
    frames_every_row: bool

    @property
    def chosen_row(self) -> "Row": ...

    def point_at(self, row: "Row") -> None: ...

    def acknowledge(self) -> None: ...


class Row(Widget):
    def __init__(self, menu: RowOwner, text: str) -> None:
        super().__init__(pygame.Rect())
        self.text = text
        self._menu = menu

    def confirm(self) -> None: ...

    def adjust(self, direction: int) -> None:
        """Left or Right, as -1 or 1."""

    def pointer_over(self, spot: Point) -> None:
        self._menu.point_at(self)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        if self._menu.chosen_row is self:
            surface.blit(plate(self.rect.size, theme.panel_hot, theme.brass, look.unit), self.rect)
        elif self._menu.frames_every_row:
            surface.blit(plate(self.rect.size, theme.panel, theme.line, look.unit), self.rect)

    @property
    def _inner(self) -> pygame.Rect:
        return self.rect.inflate(-32 * self._menu.unit, 0)

    def _words(self, look: Look, beside: int = 0) -> pygame.Surface:
        return label(self.text, _TEXT_SIZE * look.unit, look.theme.text, width=self._inner.width - beside)


class ItemRow(Row):
    def __init__(
        self, menu: RowOwner, text: str, choose: Callable[[], object], value: Callable[[], str] | None
    ) -> None:
        super().__init__(menu, text)
        self._choose = choose
        self._value = value

    def confirm(self) -> None:
        self._menu.acknowledge()
        self._choose()

    def adjust(self, direction: int) -> None:
        if self._value:
            self.confirm()

    def pointer_down(self, spot: Point) -> None:
        self.pointer_over(spot)
        self.confirm()

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        super().draw(surface, look)
        if self._value:
            value = label(self._value(), 16 * look.unit, look.theme.brass, bold=True)
            put(surface, self._words(look, beside=value.width), midleft=self._inner.midleft)
            put(surface, value, midright=self._inner.midright)
        else:
            color = look.theme.brass_bright if self._menu.chosen_row is self else look.theme.text
            words = heading(self.text, _CHOICE_SIZE * look.unit, color, look.theme, self._inner.width)
            put(surface, words, center=(self.rect.centerx, self.rect.centery - look.unit))


class SliderRow(Row):
    holds_pointer = True

    def __init__(
        self, menu: RowOwner, text: str, level: Callable[[], float], set_level: Callable[[float], None]
    ) -> None:
        super().__init__(menu, text)
        self._level = level
        self._set_level = set_level
        self._pressed_on_bar = False

    @property
    def bar(self) -> pygame.Rect:
        unit = self._menu.unit
        midright = self.rect.right - 22 * unit, self.rect.centery
        return pygame.Rect(0, 0, self.rect.width * 0.42, 5 * unit).move_to(midright=midright)

    def adjust(self, direction: int) -> None:
        self._slide_to(self._level() + direction / 10)

    def pointer_down(self, spot: Point) -> None:
        self.pointer_over(spot)
        self._pressed_on_bar = spot[0] >= self.bar.left - self.rect.height / 2
        self.pointer_dragged(spot)

    def pointer_dragged(self, spot: Point) -> None:
        if self._pressed_on_bar:
            self._slide_to((spot[0] - self.bar.left) / self.bar.width)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        super().draw(surface, look)
        put(surface, self._words(look), midleft=self._inner.midleft)
        bar = self.bar
        filled_width = bar.width * self._level()
        pygame.draw.rect(surface, look.theme.line, bar, border_radius=bar.height)
        pygame.draw.rect(surface, look.theme.brass, bar.move_to(width=filled_width), border_radius=bar.height)
        knob = bar.left + filled_width, bar.centery
        for radius, color in ((9.5, look.theme.backdrop), (8, look.theme.brass), (3, look.theme.brass_dark)):
            pygame.draw.aacircle(surface, color, knob, radius * look.unit)

    def _slide_to(self, level: float) -> None:
        level = round(min(max(level, 0), 1) * _SLIDER_STEPS) / _SLIDER_STEPS
        if level != self._level():
            self._set_level(level)
            self._menu.acknowledge()
