"""The settings, and the keys."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.ui.app.screen import Screen
from game.ui.app.window import Window
from game.ui.input.bindings import key_name, rebind
from game.ui.input.controls import REBINDABLE, Action
from game.ui.input.inputs import PRESSES
from game.ui.input.presses import latin_key
from game.ui.menus.menu import Item, Menu, Slider
from game.ui.menus.title import Title

TEXT_SCALES = (1.0, 1.15, 1.3, 1.5)
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def settings_menu(window: Window, back: Callable[[], object], behind: Screen | None) -> Menu:
    settings = window.context.settings
    if isinstance(window.screen, Title):
        behind = window.screen.scene

    def change(field: str, value: object) -> None:
        setattr(settings, field, value)
        window.apply_settings()

    def slider(text: str, field: str) -> Slider:
        return Slider(text, level=partial(getattr, settings, field), set_level=partial(change, field))

    def toggle(text: str, field: str) -> Item:
        is_on = partial(getattr, settings, field)
        return Item(text, choose=lambda: change(field, not is_on()), value=lambda: "On" if is_on() else "Off")

    def next_text_size() -> None:
        larger = [scale for scale in TEXT_SCALES if scale > settings.text_scale]
        change("text_scale", larger[0] if larger else TEXT_SCALES[0])

    def show_keys() -> None:
        window.show(KeyMenu(window, back=partial(window.show, menu), behind=behind))

    items: list[Item | Slider] = [
        slider("Volume", "volume"),
        slider("Effects", "effects"),
        slider("Music", "ambience"),
        Item("Text size", next_text_size, value=lambda: f"{settings.text_scale:.0%}"),
        toggle("Colour glyphs on beams", "patterns"),
        toggle("Coordinates and indices", "coordinates"),
        toggle("Reduced motion", "reduced_motion"),
        toggle("High contrast", "high_contrast"),
        toggle("Fullscreen", "fullscreen"),
        toggle("Open all rooms", "open_all"),
        Item("Show the tips again", lambda: change("taught", []), value=lambda: f"{len(settings.taught)} seen"),
        Item("Keys", show_keys),
        Item("Back", back),
    ]
    menu = Menu("Settings", items, back, behind)
    return menu


class KeyMenu(Menu):
    """It has as many pages as the window needs, so that its text stays at the size that the player chose."""

    column_width = 310

    def __init__(self, window: Window, back: Callable[[], object], behind: Screen | None) -> None:
        self._window = window
        self._waiting_for: Action | None = None
        self._page = 0
        super().__init__("Keys", [self._item_for(REBINDABLE[0])], back, behind)

    def resize(self, size: tuple[int, int]) -> None:
        Screen.resize(self, size)  # for the scale at which to count the rows that fit
        self._fill_page()
        super().resize(size)

    def intercept(self, event: pygame.Event) -> bool:
        """While it waits for a key, Esc, a click or a gamepad's button leaves the binding as it is."""
        if not self._waiting_for or event.type not in PRESSES:
            return False
        if event.type == pygame.KEYDOWN:
            if event.key in _MODIFIERS or event.key == pygame.K_UNKNOWN:
                return True
            if event.key != pygame.K_ESCAPE:
                rebind(self._waiting_for, latin_key(event), self.context.settings)
                self._window.apply_settings()
        self._waiting_for = None
        return True

    def _fill_page(self) -> None:
        columns, lines = self.room_for_rows()
        others = [Item("Use the defaults", self._reset), Item("Back", self._back)]
        pages = math.ceil(len(REBINDABLE) / max(columns * lines - len(others) - 1, 1))
        self._page %= pages
        if pages > 1:
            others.insert(0, Item("More keys", self._turn_page, lambda: f"{self._page + 1} of {pages}"))
        count = math.ceil(len(REBINDABLE) / pages)
        actions = REBINDABLE[self._page * count :][:count]
        self.show_items([*map(self._item_for, actions), *others], columns)

    def _item_for(self, action: Action) -> Item:
        return Item(action.words, partial(self._ask, action), partial(self._shown, action))

    def _turn_page(self) -> None:
        self._page += 1
        self.resize(self.rect.size)

    def _ask(self, action: Action) -> None:
        self._waiting_for = action

    def _shown(self, action: Action) -> str:
        return "Press a key" if action == self._waiting_for else key_name(action, self.context.settings)

    def _reset(self) -> None:
        self.context.settings.keys.clear()
        self._window.apply_settings()
