"""What the window needs of a screen."""

import pygame

from game.optics.bodies import Point
from game.screens.controls import Action


class Screen:
    """Input arrives as actions and pointer events. `fine` means that Shift is down."""

    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 1280, 720)
        self.unit = 1.0
        self.fine = False

    def resize(self, size: tuple[int, int]) -> None:
        self.rect = pygame.Rect((0, 0), size)
        self.unit = max(0.8, min(size[0] / 1280, size[1] / 720))

    def press(self, action: Action) -> None: ...

    def release(self, action: Action) -> None: ...

    def pointer_down(self, spot: Point) -> None: ...

    def pointer_moved(self, spot: Point) -> None: ...

    def pointer_up(self, spot: Point) -> None: ...

    def scroll(self, notches: float) -> None: ...

    def let_go(self) -> None:
        """The window has lost the input, so nothing is held any more."""

    def update(self, seconds: float) -> None: ...

    def draw(self, surface: pygame.Surface) -> None: ...
