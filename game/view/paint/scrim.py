"""The shade that keeps words readable where they lie over a room."""

from functools import lru_cache

import numpy as np
import pygame

from game.view.theme import Theme

# Opacities. At home only masonry lies under the words, and it may run into the room without a seam.
_AT_THE_EDGE = 0.8
_OVER_A_CLOSE_VIEW = 0.86


def draw_scrims(surface: pygame.Surface, clear: pygame.Rect, is_home: bool, theme: Theme) -> None:
    """Above and below the rectangle that is left clear."""
    above = clear.top
    below = surface.height - clear.bottom
    outer, inner = (_AT_THE_EDGE, 0.0) if is_home else (_OVER_A_CLOSE_VIEW, _OVER_A_CLOSE_VIEW)
    if above > 0:
        surface.blit(_scrim(surface.width, above, outer, inner, theme))
    if below > 0:
        surface.blit(_scrim(surface.width, below, inner, outer, theme), (0, clear.bottom))


@lru_cache(maxsize=4)
def _scrim(width: int, height: int, at_top: float, at_bottom: float, theme: Theme) -> pygame.Surface:
    scrim = pygame.Surface((width, height), pygame.SRCALPHA)
    scrim.fill(theme.backdrop)
    # It deepens quickly from its clear side.
    pygame.surfarray.pixels_alpha(scrim)[:] = 255 * np.linspace(at_top**1.6, at_bottom**1.6, height) ** (1 / 1.6)
    return scrim
