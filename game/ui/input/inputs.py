"""From pygame's events to a screen's widgets, and to its own methods for what they leave."""

from collections.abc import Callable
from functools import partial

import pygame

from game.ui.app.context import ScreenContext
from game.ui.app.screen import Screen
from game.ui.input.controls import FINE_MODIFIER, FINE_TRIGGER, LIST_STEPS, Action
from game.ui.input.fingers import FINGER_EVENTS
from game.ui.input.gamepad import PAD_EVENTS, Gamepads
from game.ui.input.pad_layout import Pad
from game.ui.input.presses import action_of, bind_by_place, pad_action_of
from game.ui.input.touch import Touch

POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_HANDLING = {*LIST_STEPS, Action.TURN_LEFT, Action.TURN_RIGHT, Action.SHRINK, Action.GROW}


class Inputs:
    """While `waiting`, only the last press is kept, and it is made when the wait is over."""

    def __init__(self, context: ScreenContext, toggle_fullscreen: Callable[[], None]) -> None:
        self._context = context
        self._toggle_fullscreen = toggle_fullscreen
        self.touch = Touch(partial(self._deliver, waiting=False))
        self._pads = Gamepads()
        self._actions_of_held_keys: dict[int, Action] = {}
        self._actions_of_held_buttons: dict[Pad, Action] = {}
        self._held: set[Action] = set()
        self._kept: Action | None = None

    @property
    def anything_held(self) -> bool:
        return bool(self._held) or self.touch.busy

    def catch_up(self, screen: Screen) -> None:
        action = self._kept
        if action is None:
            return
        self._kept = None
        self._press(action, screen, waiting=False)
        if action not in self._held:
            screen.release(action)

    def send(self, event: pygame.Event, screen: Screen, waiting: bool) -> None:
        if self.touch.is_down and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            return  # there is one pointer, and a finger has it
        self._note_device(event)
        if event.type in FINGER_EVENTS:
            self.touch.take(event, screen, waiting)
        else:
            self._deliver(event, screen, waiting)

    def _deliver(self, event: pygame.Event, screen: Screen, waiting: bool) -> None:
        if event.type in POINTER_EVENTS:
            self._context.pointer = event.pos
        if not waiting and (screen.router.take_typing(event) or screen.intercept(event)):
            return
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._send_key(event, screen, waiting)
        elif event.type in PAD_EVENTS:
            self._send_pad(event, screen, waiting)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._context.fine = False
            self._actions_of_held_keys.clear()
            self._held.clear()
            self.touch.forget_fingers(screen)
            screen.lose_input()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            if not screen.router.pointer_up():
                screen.pointer_up(event.pos)
        elif not waiting:
            self._send_pointer(event, screen)

    def _note_device(self, event: pygame.Event) -> None:
        """Only a press ends touch, since some systems move the mouse to where a finger was."""
        context = self._context
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN):
            context.on_touch = event.type == pygame.FINGERDOWN
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            context.fine = bool(event.mod & FINE_MODIFIER)
            context.on_gamepad = False
        elif event.type in (*POINTER_EVENTS, pygame.FINGERDOWN):
            context.on_keys &= event.type == pygame.MOUSEMOTION
            context.on_gamepad = False

    def _send_key(self, event: pygame.Event, screen: Screen, waiting: bool) -> None:
        if event.type == pygame.KEYUP:
            if action := self._actions_of_held_keys.pop(event.key, None):
                self._release(action, screen)
            return
        bind_by_place(event, self._context.settings)
        if action := action_of(event, self._context.settings, screen.scope):
            self._context.on_keys |= action in _HANDLING
            self._actions_of_held_keys[event.key] = action
            self._held.add(action)
            self._press(action, screen, waiting)

    def _send_pad(self, event: pygame.Event, screen: Screen, waiting: bool) -> None:
        released, pressed = self._pads.take(event)
        for part in released:
            if action := self._actions_of_held_buttons.pop(part, None):
                self._release(action, screen)
        if pressed:
            self._context.on_gamepad = True
            self._context.on_touch = False
        if self._context.on_gamepad:
            self._context.fine = FINE_TRIGGER in self._pads.down
        for part in pressed:
            if action := pad_action_of(part, screen.scope, with_trigger=FINE_TRIGGER in self._pads.down):
                self._actions_of_held_buttons[part] = action
                self._held.add(action)
                self._press(action, screen, waiting)
        if screen.popup and (heading := self._pads.heading):
            screen.popup.point_toward(heading)

    def _send_pointer(self, event: pygame.Event, screen: Screen) -> None:
        router = screen.router
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if not router.pointer_down(event.pos, screen.unit):
                    screen.pointer_down(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                if not router.second_button(event.pos):
                    screen.second_button(event.pos)
            case pygame.MOUSEMOTION:
                if not router.pointer_moved(event.pos):
                    screen.pointer_moved(event.pos)
            case pygame.MOUSEWHEEL:
                notches = self._notches_of(event)
                if notches and not router.scroll(notches, self._context.pointer):
                    screen.scroll(notches)

    def _notches_of(self, wheel: pygame.Event) -> float:
        """With Shift down, macOS reports the wheel as going sideways, with up as left."""
        if self._context.fine and not wheel.precise_y:
            return -float(wheel.precise_x)
        return float(wheel.precise_y)

    def _press(self, action: Action, screen: Screen, waiting: bool) -> None:
        if action == Action.FULLSCREEN:
            self._toggle_fullscreen()
        elif waiting:
            self._kept = action
        elif not screen.router.press(action):
            screen.press(action)

    def _release(self, action: Action, screen: Screen) -> None:
        self._held.discard(action)
        screen.release(action)
