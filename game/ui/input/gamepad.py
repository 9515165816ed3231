"""Gamepads, as presses and releases of actions."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.ui.input.controls import Action

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_START: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.NEXT_PIECE,
    pygame.CONTROLLER_BUTTON_Y: Action.UNDO,
    pygame.CONTROLLER_BUTTON_BACK: Action.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.TURN_LEFT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.TURN_RIGHT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Action.SNAP,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.STOW,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
}
# What each axis does when pushed to its negative and its positive end.
_AXES: dict[int, tuple[Action | None, Action]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (Action.PREVIOUS_PIECE, Action.NEXT_PIECE),
    pygame.CONTROLLER_AXIS_RIGHTY: (Action.GROW, Action.SHRINK),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Action.TRAY),
}
# An axis counts as pushed further out than it counts as released, so that it cannot flutter.
_PUSHED = 20_000
_RELEASED = 12_000
PAD_EVENTS = range(pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERDEVICEREMOVED + 1)


class Gamepads:
    def __init__(self) -> None:
        self.fine = False
        self._open: list[controller.Controller] = []
        self._pushed: dict[int, Action | None] = {}
        with suppress(pygame.error):
            controller.init()

    def changes(self, event: pygame.Event) -> Iterator[tuple[Action, bool]]:
        """The actions that an event presses or releases."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            yield from self._release_everything()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in _BUTTONS:
            yield _BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis == pygame.CONTROLLER_AXIS_TRIGGERLEFT:
            self.fine = event.value > _RELEASED
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            yield from self._move_axis(event.axis, event.value)

    def _release_everything(self) -> Iterator[tuple[Action, bool]]:
        """A pad that is unplugged sends no releases."""
        self._open = [pad for pad in self._open if pad.attached()]
        self._pushed.clear()
        self.fine = False
        for action in Action:
            yield action, False

    def _move_axis(self, axis: int, value: int) -> Iterator[tuple[Action, bool]]:
        before = self._pushed.get(axis)
        threshold = _RELEASED if before else _PUSHED
        negative, positive = _AXES[axis]
        now = None
        if value > threshold:
            now = positive
        elif value < -threshold:
            now = negative
        self._pushed[axis] = now
        if before and before != now:
            yield before, False
        if now and now != before:
            yield now, True
