"""The guide to the pieces that the player has met."""

import math
import tomllib
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import pygame

from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.pieces.targets import Target
from game.resources import ASSETS
from game.ui.app.screen import Screen
from game.ui.input.controls import DIRECTIONS, LIST_STEPS, Action
from game.ui.widgets.button import Button
from game.ui.widgets.plates import plate
from game.view.paint.text import label, paragraph, put
from game.view.piece_icons import clear_target_icon, kind_icon, socket_icon, steps_icon
from game.view.theme import Theme

_CARD_WIDTH = 560
_CARD_HEIGHT = 104
_GAP = 8

Picture = Callable[[int, Theme], pygame.Surface]  # given its side in pixels


class Entry(NamedTuple):
    name: str
    words: str
    picture: Picture


class _Feature(NamedTuple):
    """Something that a piece may have, whatever its kind."""

    name: str
    key: str  # in guide.toml
    applies_to: Callable[[Piece], object]
    picture: Picture


_FEATURES = (
    _Feature("Socket", "sockets", lambda piece: piece.sockets, socket_icon),
    _Feature("Steps", "steps", lambda piece: piece.angle_step or piece.size_step, steps_icon),
    _Feature("See-through target", "clear", lambda piece: isinstance(piece, Target) and piece.clear, clear_target_icon),
)


class Guide(Screen):
    def __init__(self, puzzles: Iterable[Puzzle], back: Callable[[], object]) -> None:
        super().__init__()
        self._words: dict[str, str] = tomllib.loads((ASSETS / "guide.toml").read_text(encoding="utf-8"))
        self.entries = self._entries_for([piece for puzzle in puzzles for piece in puzzle.pieces])
        self._back = back
        self._page = 0
        self._page_count = 1
        self._cards: list[pygame.Rect] = []

    def words_for(self, kind: type[Piece]) -> str:
        """A kind that guide.toml lacks is told of by the first paragraph of its class's description."""
        description = (kind.__doc__ or "").split("\n\n")[0]
        return self._words.get(kind.tag, " ".join(description.split()))

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        self._cards = self._lay_out_cards()
        self._page_count = max(math.ceil(len(self.entries) / len(self._cards)), 1)
        self._page %= self._page_count

    def widgets(self) -> list[Button]:
        unit = self.unit
        middle = pygame.Rect(0, 0, 150 * unit, 42 * unit)
        middle = middle.move_to(midbottom=(self.rect.centerx, self.rect.bottom - 16 * unit))
        buttons = [Button(middle, self._back, text="Back")]
        if self._page_count > 1:
            narrow = middle.inflate(-90 * unit, 0)
            buttons.append(Button(narrow.move(-115 * unit, 0), partial(self._turn_page, -1), icon="back"))
            buttons.append(Button(narrow.move(115 * unit, 0), partial(self._turn_page, 1), icon="next"))
        return buttons

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.CONFIRM):
            self._back()
        elif action in DIRECTIONS:
            self._turn_page(LIST_STEPS[action])

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        surface.fill(theme.backdrop)
        title = f"Guide  {self._page + 1} / {self._page_count}" if self._page_count > 1 else "Guide"
        put(surface, label(title, 34 * self.unit, theme.text, bold=True), midtop=(self.rect.centerx, 16 * self.unit))
        first = self._page * len(self._cards)
        for entry, card in zip(self.entries[first:], self._cards, strict=False):
            self._draw_card(surface, entry, card)
        self.draw_widgets(surface)

    def _entries_for(self, pieces: list[Piece]) -> list[Entry]:
        met = set(map(type, pieces))
        kinds = [kind for kind in PIECES if kind in met]
        features = [feature for feature in _FEATURES if any(map(feature.applies_to, pieces))]
        entries = [Entry(kind.spoken().capitalize(), self.words_for(kind), partial(kind_icon, kind)) for kind in kinds]
        return entries + [Entry(feature.name, self._words[feature.key], feature.picture) for feature in features]

    def _lay_out_cards(self) -> list[pygame.Rect]:
        unit = self.unit
        columns = 2 if self.rect.width / unit >= 2 * (_CARD_WIDTH + 20) else 1
        lines = max(int((self.rect.height / unit - 150) / (_CARD_HEIGHT + _GAP)), 1)
        left = self.rect.centerx - columns * (_CARD_WIDTH + _GAP) * unit / 2
        cards = []
        for line in range(lines):
            for column in range(columns):
                topleft = left + column * (_CARD_WIDTH + _GAP) * unit, (80 + line * (_CARD_HEIGHT + _GAP)) * unit
                cards.append(pygame.Rect(topleft, (_CARD_WIDTH * unit, _CARD_HEIGHT * unit)))
        return cards

    def _draw_card(self, surface: pygame.Surface, entry: Entry, card: pygame.Rect) -> None:
        theme = self.context.theme
        unit = self.unit
        surface.blit(plate(card.size, theme.panel, theme.line, unit), card)
        put(surface, entry.picture(round(78 * unit), theme), center=(card.left + 54 * unit, card.centery))
        name = label(entry.name, 18 * unit, theme.text, bold=True)
        name_rect = put(surface, name, topleft=(card.left + 108 * unit, card.top + 12 * unit))
        words = paragraph(entry.words, 15 * unit, theme.muted, round(card.width - 124 * unit))
        put(surface, words, topleft=name_rect.bottomleft)

    def _turn_page(self, step: int) -> None:
        self._page = (self._page + step) % self._page_count
