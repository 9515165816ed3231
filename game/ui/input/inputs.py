"""From pygame's events to a screen's actions."""

from collections.abc import Callable

import pygame

from game.ui.app.screen import Screen, Shared
from game.ui.input.controls import Action, action_of
from game.ui.input.gamepad import PAD_EVENTS, Gamepads


class Inputs:
    """While `waiting`, only the last press is kept, and it is made when the wait is over."""

    def __init__(self, shared: Shared, toggle_fullscreen: Callable[[], None]) -> None:
        self._shared, self._toggle_fullscreen, self._pads = shared, toggle_fullscreen, Gamepads()
        self._keys: dict[int, Action] = {}
        self._down: set[Action] = set()
        self._kept: Action | None = None

    @property
    def anything_held(self) -> bool:
        return bool(self._down)

    def catch_up(self, screen: Screen) -> None:
        action, self._kept = self._kept, None
        if action:
            screen.press(action)
            if action not in self._down:
                screen.release(action)

    def send(self, event: pygame.Event, screen: Screen, waiting: bool) -> None:
        shared = self._shared
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            shared.fine, shared.on_gamepad = bool(event.mod & pygame.KMOD_SHIFT), False
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            shared.pointer, shared.on_gamepad = event.pos, False
        if not waiting and screen.intercept(event):
            return
        match event.type:
            case pygame.KEYDOWN if action := action_of(event, shared.settings):
                self._keys[event.key] = action
                self._change(action, True, screen, waiting)
            case pygame.KEYUP if event.key in self._keys:
                self._change(self._keys.pop(event.key), False, screen, waiting)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT and not waiting:
                screen.pointer_down(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT and not waiting:
                screen.second_button(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                screen.pointer_up(event.pos)
            case pygame.MOUSEMOTION if not waiting:
                screen.pointer_moved(event.pos)
            case pygame.MOUSEWHEEL if not waiting:
                screen.scroll(event.precise_y)
            case pygame.WINDOWFOCUSLOST:
                shared.fine, self._keys, self._down = False, {}, set()
                screen.let_go()
            case kind if kind in PAD_EVENTS:
                for action, down in self._pads.changes(event):
                    shared.on_gamepad = shared.on_gamepad or down
                    self._change(action, down, screen, waiting)
                shared.fine = self._pads.fine if shared.on_gamepad else shared.fine

    def _change(self, action: Action, down: bool, screen: Screen, waiting: bool) -> None:
        (self._down.add if down else self._down.discard)(action)
        if not down:
            screen.release(action)
        elif action == Action.FULLSCREEN:
            self._toggle_fullscreen()
        elif waiting:
            self._kept = action
        else:
            screen.press(action)
