"""The settings, and the keys."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ui.app.screen import Screen
from game.ui.app.window import Window
from game.ui.input.controls import REBINDABLE, Action, key_name, rebind
from game.ui.menus.menu import Item, Menu

TEXT_SCALES = (1.0, 1.15, 1.3, 1.5)
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def settings_menu(window: Window, back: Callable[[], object], behind: Screen | None) -> Menu:
    settings = window.shared.settings

    def change(name: str, value: object) -> None:
        setattr(settings, name, value)
        window.apply_settings()

    def slider(text: str, name: str) -> Item:
        return Item(text, level=lambda: getattr(settings, name), set_level=partial(change, name))

    def toggle(text: str, name: str) -> Item:
        return Item(
            text, lambda: change(name, not getattr(settings, name)), lambda: "On" if getattr(settings, name) else "Off"
        )

    def next_size() -> None:
        change("text_scale", next((scale for scale in TEXT_SCALES if scale > settings.text_scale), TEXT_SCALES[0]))

    items = [
        slider("Volume", "volume"),
        slider("Effects", "effects"),
        slider("Ambience", "ambience"),
        Item("Text size", next_size, lambda: f"{settings.text_scale:.0%}"),
        toggle("Colour glyphs on beams", "patterns"),
        toggle("Reduced motion", "reduced_motion"),
        toggle("Fullscreen", "fullscreen"),
        toggle("Open all rooms", "open_all"),
        Item("Keys", lambda: window.show(KeyMenu(window, lambda: window.show(menu), behind))),
        Item("Back", back),
    ]
    menu = Menu("Settings", items, back, behind)
    return menu


class KeyMenu(Menu):
    width = 320

    def __init__(self, window: Window, back: Callable[[], object], behind: Screen | None) -> None:
        self._window = window
        self._waiting_for: Action | None = None
        items = [Item(action.words, partial(self._ask, action), partial(self._shown, action)) for action in REBINDABLE]
        super().__init__(
            "Keys", [*items, Item("Use the defaults", self._reset), Item("Back", back)], back, behind, columns=2
        )

    def intercept(self, event: pygame.Event) -> bool:
        if not self._waiting_for or event.type not in (
            pygame.KEYDOWN,
            pygame.MOUSEBUTTONDOWN,
            pygame.CONTROLLERBUTTONDOWN,
        ):
            return False
        if event.type == pygame.KEYDOWN and (event.key in _MODIFIERS or not event.key):
            return True
        if event.type == pygame.KEYDOWN and event.key != pygame.K_ESCAPE:
            rebind(self._waiting_for, event.key, self.shared.settings)
            self._window.apply_settings()
        self._waiting_for = None
        return True

    def _ask(self, action: Action) -> None:
        self._waiting_for = action

    def _shown(self, action: Action) -> str:
        return "Press a key" if action == self._waiting_for else key_name(action, self.shared.settings)

    def _reset(self) -> None:
        self.shared.settings.keys.clear()
        self._window.apply_settings()
