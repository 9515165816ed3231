"""One part of a collage. It is apart from that, so that the first screen need not import any kernel."""

from typing import Protocol

import pygame


class Patch(Protocol):
    @property
    def rect(self) -> pygame.Rect:
        """All that it draws on."""

    def draw(self, surface: pygame.Surface) -> None:
        """It need draw only what lies in the surface's clip."""
