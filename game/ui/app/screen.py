"""What the window needs of a screen, and what all screens share."""

from dataclasses import dataclass, field

import pygame

from game.audio.sounds import Sounds
from game.geometry.points import Point
from game.saves.settings import Settings
from game.ui.input.controls import Action, key_name
from game.view.theme import STANDARD_THEME, Theme


@dataclass
class Shared:
    settings: Settings = field(default_factory=Settings)
    theme: Theme = STANDARD_THEME
    sounds: Sounds = field(default_factory=Sounds)
    fine: bool = False  # Shift or the left trigger is down
    on_gamepad: bool = False
    pointer: Point = (-1, -1)
    notice: str = ""  # shown over any screen for a few seconds

    def name_of(self, *actions: Action) -> str:
        """What to press, on whatever the player last used."""
        names = (action.button if self.on_gamepad else key_name(action, self.settings) for action in actions)
        text = " ".join(dict.fromkeys(names))
        return "Arrows" if text == "Left Right Up Down" else text


class Screen:
    """Input arrives as actions and pointer events. `unit` scales the interface; it is 1 at 1280 by 720."""

    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 1280, 720)
        self.unit = 1.0
        self.shared = Shared()

    @property
    def in_transition(self) -> bool:
        return False

    @property
    def lively(self) -> bool:
        """Whether it needs the full frame rate, even with no input."""
        return False

    def resize(self, size: tuple[int, int]) -> None:
        self.rect = pygame.Rect((0, 0), size)
        plain = max(0.8, min(size[0] / 1280, size[1] / 720))
        self.unit = min(plain * self.shared.settings.text_scale, size[0] / 640, size[1] / 440)

    def intercept(self, event: pygame.Event) -> bool:
        """Say whether it takes a raw event for itself."""
        return False

    def press(self, action: Action) -> None: ...

    def release(self, action: Action) -> None: ...

    def pointer_down(self, spot: Point) -> None: ...

    def pointer_moved(self, spot: Point) -> None: ...

    def pointer_up(self, spot: Point) -> None: ...

    def second_button(self, spot: Point) -> None: ...

    def scroll(self, notches: float) -> None: ...

    def let_go(self) -> None:
        """It has lost the input, so nothing is held any more."""

    def update(self, seconds: float) -> None: ...

    def draw(self, surface: pygame.Surface) -> None: ...
