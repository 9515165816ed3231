"""The guide to the pieces that the player has met."""

import math
import tomllib
from collections.abc import Callable, Iterable
from functools import partial

import pygame

from game.geometry.points import Point
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.catalog import PIECES
from game.resources import ASSETS
from game.ui.app.screen import Screen
from game.ui.input.controls import Action
from game.ui.widgets.buttons import Button, button_at, draw_buttons, plate
from game.view.paint.text import label, paragraph, put
from game.view.pieces.art import kind_icon
from game.view.theme import ink

_CARD = (560, 104)


class Guide(Screen):
    def __init__(self, puzzles: Iterable[Puzzle], back: Callable[[], object]) -> None:
        super().__init__()
        met = {type(piece) for puzzle in puzzles for piece in puzzle.pieces}
        self._kinds, self._back, self._page = [kind for kind in PIECES if kind in met], back, 0
        self._words = tomllib.loads((ASSETS / "guide.toml").read_text(encoding="utf-8"))

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        unit, (width, height) = self.unit, _CARD
        columns, rows = (
            min(max(int(size[0] / unit / (width + 20)), 1), 2),
            max(int((size[1] / unit - 150) / (height + 8)), 1),
        )
        left = self.rect.centerx - columns * (width + 8) * unit / 2
        spots = (divmod(at, columns) for at in range(columns * rows))
        self._cards = [
            pygame.Rect(left + x * (width + 8) * unit, (80 + y * (height + 8)) * unit, width * unit, height * unit)
            for y, x in spots
        ]
        self._pages = max(math.ceil(len(self._kinds) / len(self._cards)), 1)
        self._page %= self._pages
        middle = pygame.Rect(0, 0, 150 * unit, 42 * unit).move_to(midbottom=(self.rect.centerx, size[1] - 16 * unit))
        self._buttons = [Button(middle, self._back, text="Back")]
        for step, icon in ((-1, "back"), (1, "next")) if self._pages > 1 else ():
            self._buttons.append(
                Button(middle.inflate(-90 * unit, 0).move(step * 115 * unit, 0), partial(self._turn, step), icon)
            )

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.CONFIRM):
            self._back()
        self._turn({Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}.get(action, 0))

    def pointer_down(self, spot: Point) -> None:
        if button := button_at(self._buttons, spot):
            button.action()

    def draw(self, surface: pygame.Surface) -> None:
        unit = self.unit
        surface.fill(ink.backdrop)
        title = "Guide" + (f"  {self._page + 1} / {self._pages}" if self._pages > 1 else "")
        put(surface, label(title, 34 * unit, ink.text, True), midtop=(self.rect.centerx, 16 * unit))
        for kind, card in zip(self._kinds[self._page * len(self._cards) :], self._cards, strict=False):
            surface.blit(plate(card.size, ink.panel, ink.line, unit), card)
            put(surface, kind_icon(kind, round(78 * unit)), center=(card.left + 54 * unit, card.centery))
            name = label(kind.spoken().capitalize(), 18 * unit, ink.text, True)
            corner = put(surface, name, topleft=(card.left + 108 * unit, card.top + 12 * unit)).bottomleft
            words = self._words.get(kind.tag, kind.__doc__)
            put(surface, paragraph(words, 15 * unit, ink.muted, round(card.width - 124 * unit)), topleft=corner)
        draw_buttons(surface, self._buttons, self.shared.pointer, unit)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
