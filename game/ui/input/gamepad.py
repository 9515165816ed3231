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
_PUSHED, _RELEASED = 20_000, 12_000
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
            self._open, self._pushed, self.fine = [pad for pad in self._open if pad.attached()], {}, False
            yield from ((action, False) for action in Action)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in _BUTTONS:
            yield _BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis == pygame.CONTROLLER_AXIS_TRIGGERLEFT:
            self.fine = event.value > _RELEASED
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            before = self._pushed.get(event.axis)
            now = _AXES[event.axis][event.value > 0] if abs(event.value) > (_RELEASED if before else _PUSHED) else None
            self._pushed[event.axis] = now
            yield from ((action, action is now) for action in (before, now) if action and before is not now)
