"""Gamepads, as presses and releases."""

import math
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.geometry.points import Point
from game.ui.input.pad_layout import Pad

# An axis counts as pushed further out than it counts as released, so that it cannot flutter.
_PUSHED = 20_000
_RELEASED = 12_000
PAD_EVENTS = range(pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERDEVICEREMOVED + 1)


class Gamepads:
    def __init__(self) -> None:
        self.down: set[Pad] = set()
        self._open: list[controller.Controller] = []
        self._axes: dict[int, int] = {}
        with suppress(pygame.error):
            controller.init()

    @property
    def heading(self) -> Point | None:
        """Which way the left stick is pushed, with y down."""
        right = self._axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        down = self._axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        return (right, down) if math.hypot(right, down) > _RELEASED else None

    def take(self, event: pygame.Event) -> tuple[set[Pad], set[Pad]]:
        """What an event releases, and what it presses."""
        before = self.down
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self.down = set()  # a pad that is unplugged sends no releases
            self._axes.clear()
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self.down = before | {part for part in Pad if part.button == event.button}
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self.down = {part for part in before if part.button != event.button}
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value
            ends = {part for part in Pad if part.axis == event.axis}
            self.down = (before - ends) | {part for part in ends if self._is_pushed(part, event.value)}
        return before - self.down, self.down - before

    def _is_pushed(self, part: Pad, value: int) -> bool:
        return value * part.end > (_RELEASED if part in self.down else _PUSHED)
