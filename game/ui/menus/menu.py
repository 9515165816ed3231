"""A screen of choices."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.geometry.points import Point
from game.ui.app.screen import Screen
from game.ui.input.controls import Action
from game.ui.widgets.buttons import plate
from game.view.paint.text import label, paragraph, put
from game.view.theme import ink

_ROW, _GAP = 42, 7


@dataclass
class Item:
    text: str
    choose: Callable[[], object] = lambda: None
    value: Callable[[], str] | None = None
    # A slider's level from 0 to 1, and how to set it.
    level: Callable[[], float] | None = None
    set_level: Callable[[float], None] = lambda _: None


class Menu(Screen):
    """It shrinks to fit the window, so it never scrolls."""

    width, across = 400, 0.5  # of a column; and where the middle lies, as a share of the window
    title_size = 34

    def __init__(
        self,
        title: str,
        items: Sequence[Item],
        back: Callable[[], object],
        behind: Screen | None = None,
        columns: int = 1,
    ) -> None:
        super().__init__()
        self.title, self.words, self.items, self.chosen = title, "", list(items), 0
        self._back, self._behind, self._columns = back, behind, columns
        self._sliding: int | None = None

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self._rows = math.ceil(len(self.items) / self._columns)
        head = self.title_size * 2 + (66 if self.words else 0)
        wide, high = self._columns * (self.width + _GAP), head + self._rows * (_ROW + _GAP)
        unit = self.unit = min(self.unit, size[0] / (wide + 30), size[1] / (high + 30))
        left, self._top = max(size[0] * self.across - wide * unit / 2, 15 * unit), (size[1] - high * unit) / 2
        self._middle = left + (wide - _GAP) * unit / 2
        corners = (divmod(at, self._rows) for at in range(len(self.items)))
        self.rects = [
            pygame.Rect(
                left + column * (self.width + _GAP) * unit,
                self._top + (head + row * (_ROW + _GAP)) * unit,
                self.width * unit,
                _ROW * unit,
            )
            for column, row in corners
        ]
        if self._behind:
            self._picture = pygame.Surface(size, depth=32)
            self._behind.shared = self.shared
            if self._behind.rect.size != size:
                self._behind.resize(size)
            self._behind.draw(self._picture)
            small = pygame.transform.box_blur(pygame.transform.smoothscale_by(self._picture, 1 / 6), 2)
            small.fill((110, 110, 120), special_flags=pygame.BLEND_RGB_MULT)
            self._picture = pygame.transform.smoothscale(small, size)

    def press(self, action: Action) -> None:
        item = self.items[self.chosen]
        sideways = {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0)
        step = {Action.UP: -1, Action.PREVIOUS_PIECE: -1, Action.DOWN: 1, Action.NEXT_PIECE: 1}.get(action, 0)
        if action == Action.BACK:
            self._back()
        elif item.level and sideways:
            self._slide(item, item.level() + sideways / 10)
        elif action == Action.CONFIRM or (sideways and item.value and self._columns == 1):
            self.shared.sounds.play("choose")
            item.choose()
        elif step or sideways:
            self._point_at((self.chosen + step + sideways * self._rows * (self._columns > 1)) % len(self.items))

    def pointer_moved(self, spot: Point) -> None:
        if self._sliding is not None:
            bar = self._bar(self.rects[self._sliding])
            self._slide(self.items[self._sliding], (spot[0] - bar.left) / bar.width)
        else:
            self._point_at(next((at for at, rect in enumerate(self.rects) if rect.collidepoint(spot)), self.chosen))

    def pointer_down(self, spot: Point) -> None:
        self.pointer_moved(spot)
        rect = self.rects[self.chosen]
        if rect.collidepoint(spot) and not self.items[self.chosen].level:
            self.press(Action.CONFIRM)
        elif self._bar(rect).inflate(24 * self.unit, rect.height).collidepoint(spot):
            self._sliding = self.chosen
            self.pointer_moved(spot)

    def pointer_up(self, spot: Point) -> None:
        self.let_go()

    def let_go(self) -> None:
        self._sliding = None

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        surface.blit(self._picture) if self._behind else surface.fill(ink.backdrop)

    def draw(self, surface: pygame.Surface) -> None:
        unit, widest = self.unit, round(self._columns * self.width * self.unit)
        self.draw_backdrop(surface)
        title = put(
            surface, label(self.title, self.title_size * unit, ink.text, True, widest), midtop=(self._middle, self._top)
        )
        if self.words:
            put(
                surface,
                paragraph(self.words, 16 * unit, ink.muted, widest),
                midtop=(self._middle, title.bottom + 8 * unit),
            )
        for at, (item, rect) in enumerate(zip(self.items, self.rects, strict=True)):
            hot, inner = at == self.chosen, rect.inflate(-32 * unit, 0)
            surface.blit(
                plate(rect.size, ink.panel_hot if hot else ink.panel, ink.brass if hot else ink.line, unit), rect
            )
            text = label(item.text, 17 * unit, ink.text, hot and not (item.value or item.level), inner.width)
            put(surface, text, **{"midleft": inner.midleft} if item.value or item.level else {"center": rect.center})
            if item.value:
                put(surface, label(item.value(), 16 * unit, ink.brass, True), midright=inner.midright)
            if item.level:
                bar = self._bar(rect)
                pygame.draw.rect(surface, ink.line, bar, border_radius=bar.height)
                pygame.draw.rect(
                    surface, ink.brass, (bar.topleft, (bar.width * item.level(), bar.height)), border_radius=bar.height
                )
                pygame.draw.aacircle(surface, ink.brass, (bar.left + bar.width * item.level(), bar.centery), 8 * unit)

    def _bar(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect(0, 0, rect.width * 0.42, 5 * self.unit).move_to(
            midright=(rect.right - 22 * self.unit, rect.centery)
        )

    def _slide(self, item: Item, level: float) -> None:
        if item.level and (level := min(max(round(level * 20) / 20, 0), 1)) != item.level():
            item.set_level(level)
            self.shared.sounds.play("choose")

    def _point_at(self, at: int) -> None:
        if at != self.chosen:
            self.chosen = at
            self.shared.sounds.play("tick")
