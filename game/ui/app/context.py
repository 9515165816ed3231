"""What all screens share: the settings, the sounds, and the device that the player has in hand."""

import math
from dataclasses import dataclass, field

import pygame

from game.audio.sounds import Sounds
from game.geometry.points import Point
from game.saves.settings import Settings
from game.ui.input.bindings import key_name, key_of, pad_name
from game.ui.input.controls import FINE_TRIGGER, Action
from game.ui.input.fingers import FINGERTIP
from game.ui.widgets.widget import NOWHERE
from game.view.theme import STANDARD_THEME, Theme

_ARROW_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)


@dataclass
class ScreenContext:
    settings: Settings = field(default_factory=Settings)
    theme: Theme = STANDARD_THEME
    sounds: Sounds = field(default_factory=Sounds)
    fine: bool = False  # Shift or the left trigger is down
    on_gamepad: bool = False
    on_keys: bool = False  # pieces were last handled by the keyboard, and not by the mouse
    on_touch: bool = False  # the last press was a finger's
    has_large_targets: bool = False  # from the end of the first touch on, so that nothing moves under a finger
    density: float = 1.0  # pixels in a point
    fingertip: float = FINGERTIP  # its width, in pixels
    pointer: Point = NOWHERE
    notice: str = ""  # shown over any screen for a few seconds

    @property
    def least_target(self) -> int:
        """The side of the smallest thing that can be pressed, in pixels."""
        return math.ceil(self.fingertip) if self.has_large_targets else 0

    @property
    def pointer_width(self) -> float:
        """In pixels. A mouse has none, until the screen has been touched."""
        return self.fingertip if self.on_touch or self.has_large_targets else 0.0

    def target(self, pixels: float) -> int:
        """This size, or more if a finger needs it."""
        return max(round(pixels), self.least_target)

    def tip_for(self, action: Action, words: str = "") -> str:
        """For a button that does what a key does."""
        words = words or action.words
        return words if self.on_touch else f"{words} ({self.name_of(action)})"

    def name_of(self, *actions: Action) -> str:
        """What to press, on whatever the player last used."""
        if self.on_gamepad:
            return " ".join(dict.fromkeys(pad_name(action, self.settings) for action in actions))
        if tuple(key_of(action, self.settings) for action in actions) == _ARROW_KEYS:
            return "Arrows"
        return " ".join(key_name(action, self.settings) for action in actions)

    @property
    def name_of_fine(self) -> str:
        """What to hold for fine control."""
        return FINE_TRIGGER.words if self.on_gamepad else "Shift"
