"""The library's screen: a list of packs, and the page of the chosen one."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.saves.library.shelf import Card, Shelf
from game.ui.app.screen import Screen
from game.ui.input.controls import LIST_STEPS, Action
from game.ui.library.covers import Covers
from game.ui.library.entries import Entry
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt, draw_prompts
from game.ui.widgets.plates import icon, plate, rule
from game.ui.widgets.scroll_panel import ScrollPanel
from game.ui.widgets.widget import Widget
from game.view.lettering.headings import heading
from game.view.paint.text import label, put

_SMALLEST_PAGE = (860, 540)
_LARGEST_PAGE = (1200, 760)
_MARGIN = 22
_HEAD = 78
_FOOT = 38
_GAP = 8
_PADDING = 20
_ROW_HEIGHT = 90
_BUTTON_HEIGHT = 42
_BUTTON_WIDTH = 160
_LIST_SHARE = 0.47
_PAGE_STEPS = {Action.TURN_LEFT: -1, Action.TURN_RIGHT: 1}
_HOW_TO_FILL = (
    "Drop a pack on this window: a zip, a folder or one puzzle's file.",
    "Or copy a puzzle's code, which starts with BWP1, and paste it here.",
)


class LibraryCommands(NamedTuple):
    play: Callable[[Card], None]
    remove: Callable[[Card], None]
    paste: Callable[[], None]
    campaign: Callable[[], None]
    back: Callable[[], None]


class LibraryScreen(Screen):
    """Up and Down choose a pack, and Left and Right a button."""

    def __init__(self, shelf: Shelf, commands: LibraryCommands, chosen_key: str = "") -> None:
        super().__init__()
        self._covers = Covers()
        self._commands = commands
        self.entries = [Entry(card, shelf, self._covers, self._click) for card in shelf.cards()]
        self.list = ScrollPanel()
        self._at = next((at for at, entry in enumerate(self.entries) if entry.card.key == chosen_key), 0)
        self._entry_buttons = []
        if self.entries:
            self.chosen.is_chosen = True
            self._entry_buttons = [
                Button(pygame.Rect(), self._play, text="Play"),
                Button(pygame.Rect(), self._remove, text="Remove"),
            ]
        self._head_buttons = [
            Button(pygame.Rect(), commands.paste, text="Paste a puzzle"),
            Button(pygame.Rect(), commands.campaign, text="The campaign"),
            Button(pygame.Rect(), commands.back, text="Back"),
        ]
        self.buttons = [*self._entry_buttons, *self._head_buttons]
        self._focus_on(self.buttons[0])

    @property
    def chosen(self) -> Entry:
        return self.entries[self._at]

    @property
    def neighbour(self) -> Entry:
        """The one to choose if the chosen one goes."""
        is_last = self._at == len(self.entries) - 1
        return self.entries[self._at - 1 if is_last else self._at + 1]

    @property
    def lively(self) -> bool:
        return self._covers.is_behind

    @property
    def is_still(self) -> bool:
        return True

    @property
    def _button_height(self) -> int:
        return self.context.target(_BUTTON_HEIGHT * self.unit)

    def widgets(self) -> list[Widget]:
        return [self.list, *self.buttons]

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        unit = min(self.unit, size[0] / _SMALLEST_PAGE[0], size[1] / _SMALLEST_PAGE[1])
        self.unit = unit
        largest = pygame.Rect(0, 0, _LARGEST_PAGE[0] * unit, _LARGEST_PAGE[1] * unit).move_to(center=self.rect.center)
        self._page = largest.clip(self.rect.inflate(-2 * _MARGIN * unit, -_MARGIN * unit))
        body = self._page.move_to(top=self._page.top + _HEAD * unit, height=self._page.height - (_HEAD + _FOOT) * unit)
        self._pane = body
        if self.entries:
            self._lay_out_list(body.move_to(width=body.width * _LIST_SHARE))
            self._pane = body.move_to(width=body.right - self.list.rect.right - _GAP * unit).move_to(right=body.right)
        inner = self._pane.inflate(-2 * _PADDING * unit, -2 * _PADDING * unit)
        self._entry_page = inner.move_to(height=inner.height - self._button_height - 12 * unit)
        self._line_up(self._entry_buttons, inner.right, inner.bottom - self._button_height)
        self._line_up(self._head_buttons, self._page.right, self._page.top + 14 * unit)

    def press(self, action: Action) -> None:
        if action == Action.BACK:
            self._commands.back()
        elif action == Action.PASTE:
            self._commands.paste()
        elif action == Action.CONFIRM:
            self._focus.action()
        elif action in (Action.LEFT, Action.RIGHT):
            at = self.buttons.index(self._focus) + LIST_STEPS[action]
            self._focus_on(self.buttons[at % len(self.buttons)])
            self.context.sounds.play("tick")
        elif self.entries:
            self._press_for_entries(action)

    def scroll(self, notches: float) -> None:
        self.list.scroll(notches)

    def draw(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        self._covers.begin_frame()
        surface.fill(theme.backdrop)
        self._draw_head(surface)
        surface.blit(plate(self._pane.size, theme.panel, theme.line, self.unit), self._pane)
        if self.entries:
            self.chosen.draw_page(surface, self._entry_page, self.look)
        else:
            self._draw_invitation(surface)
        foot = self._page.move_to(height=_FOOT * self.unit).move_to(bottom=self._page.bottom)
        draw_prompts(surface, self.prompts(), foot, self.look)
        self.draw_widgets(surface)

    def _press_for_entries(self, action: Action) -> None:
        if action == Action.STOW:
            self._remove()
        elif action in LIST_STEPS:
            self._choose((self._at + LIST_STEPS[action]) % len(self.entries))
        elif action in _PAGE_STEPS:
            rows_in_view = self.list.rect.height // self.chosen.rect.height
            at = self._at + _PAGE_STEPS[action] * rows_in_view
            self._choose(min(max(at, 0), len(self.entries) - 1))

    def _click(self, entry: Entry) -> None:
        if entry.is_chosen:
            self._play()
        else:
            self._choose(self.entries.index(entry))

    def _choose(self, at: int) -> None:
        self.chosen.is_chosen = False
        self._at = at
        self.chosen.is_chosen = True
        self.list.reveal(self.chosen)
        self._focus_on(self.buttons[0])
        self.context.sounds.play("tick")

    def _focus_on(self, button: Button) -> None:
        """The button that Enter presses is the brass one."""
        self._focus = button
        for each in self.buttons:
            each.lit = each is button

    def _play(self) -> None:
        self.context.sounds.play("choose")
        self._commands.play(self.chosen.card)

    def _remove(self) -> None:
        self._commands.remove(self.chosen.card)

    def _lay_out_list(self, area: pygame.Rect) -> None:
        self.list.lay_out(area, self.unit)
        row = self.list.inner.move_to(height=_ROW_HEIGHT * self.unit)
        pitch = row.height + round(_GAP * self.unit)
        for at, entry in enumerate(self.entries):
            entry.rect = row.move(0, at * pitch)
        self.list.show(self.entries)
        self.list.reveal(self.chosen)

    def _line_up(self, buttons: list[Button], right: float, top: float) -> None:
        unit = self.unit
        for number, button in enumerate(reversed(buttons)):
            rect = pygame.Rect(0, top, _BUTTON_WIDTH * unit, self._button_height)
            button.rect = rect.move_to(right=right - number * (_BUTTON_WIDTH + _GAP) * unit)

    def _draw_head(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        name = put(surface, heading("Library", 34 * self.unit, theme.brass, theme), topleft=self._page.topleft)
        if self.entries:
            words = f"{len(self.entries)} on the shelf  ·  drop a pack here to add it"
            put(surface, label(words, 15 * self.unit, theme.muted), topleft=name.bottomleft)

    def _draw_invitation(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        unit = self.unit
        x, y = self._pane.center
        title = put(surface, heading("The shelves are bare", 28 * unit, theme.text, theme), midbottom=(x, y))
        put(surface, icon("book", 72 * unit, theme.brass), midbottom=(x, title.top - 12 * unit))
        above = put(surface, rule(round(300 * unit), unit, theme), midtop=(x, y + 4 * unit))
        for line in _HOW_TO_FILL:
            above = put(surface, label(line, 16 * unit, theme.muted), midtop=(x, above.bottom + 10 * unit))

    def prompts(self) -> list[KeyPrompt]:
        if self.context.on_touch:
            return [("Tap", "a pack to choose it, and again to play it")] if self.entries else []
        name_of = self.context.name_of
        prompts = []
        if self.entries:
            prompts.append((name_of(Action.UP, Action.DOWN), "choose"))
        if self.list.hidden_height:
            prompts.append((name_of(*_PAGE_STEPS), "page"))
        prompts += [
            (name_of(Action.LEFT, Action.RIGHT), "buttons"),
            (name_of(Action.CONFIRM), self._focus.text.lower()),
            (name_of(Action.BACK), "back"),
        ]
        return prompts
