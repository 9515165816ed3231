"""Gamepads, as presses and releases."""

import math
from collections import defaultdict
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.geometry.points import Point
from game.ui.input.pad_layout import Pad

# An axis counts as pushed further out than it counts as released, so that it cannot flutter.
_PUSHED = 20_000
_RELEASED = 12_000
PAD_EVENTS = range(pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERDEVICEREMOVED + 1)


class _OnePad:
    def __init__(self) -> None:
        self.down: set[Pad] = set()
        self._axes: dict[int, int] = {}

    @property
    def heading(self) -> Point | None:
        right = self._axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        down = self._axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        return (right, down) if math.hypot(right, down) > _RELEASED else None

    def take(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            self.down |= {part for part in Pad if part.button == event.button}
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self.down = {part for part in self.down if part.button != event.button}
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value
            ends = {part for part in Pad if part.axis == event.axis}
            self.down = (self.down - ends) | {part for part in ends if self._is_pushed(part, event.value)}

    def _is_pushed(self, part: Pad, value: int) -> bool:
        return value * part.end > (_RELEASED if part in self.down else _PUSHED)


class Gamepads:
    """Each is followed by itself, so that one which lies idle and jitters cannot let go of what another holds."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pads: dict[int | None, _OnePad] = defaultdict(_OnePad)
        with suppress(pygame.error):
            controller.init()

    @property
    def down(self) -> set[Pad]:
        """On any of them."""
        return {part for pad in self._pads.values() for part in pad.down}

    @property
    def heading(self) -> Point | None:
        """Which way a left stick is pushed, with y down."""
        return next((pad.heading for pad in self._pads.values() if pad.heading), None)

    def take(self, event: pygame.Event) -> tuple[set[Pad], set[Pad]]:
        """What an event releases, and what it presses."""
        before = self.down
        source = event.dict.get("instance_id")
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self._pads.pop(source, None)  # a pad that is unplugged sends no releases
        else:
            self._pads[source].take(event)
        after = self.down
        return before - after, after - before
