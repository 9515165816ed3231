"""The shade that keeps words readable where they lie over a room."""

from functools import lru_cache

import numpy as np
import pygame

from game.view.theme import Theme

# Opacities. At home only masonry lies under the words.
_OVER_MASONRY = 0.74
_OVER_A_CLOSE_VIEW = 0.86
_FADE = 0.17  # of a scrim's height


def draw_scrims(surface: pygame.Surface, clear: pygame.Rect, is_home: bool, theme: Theme) -> None:
    """Above and below the rectangle that is left clear. At home they fade into it, and otherwise they have edges."""
    above = clear.top
    below = surface.height - clear.bottom
    if above > 0:
        surface.blit(_scrim(surface.width, above, is_home, theme, is_above=True))
    if below > 0:
        surface.blit(_scrim(surface.width, below, is_home, theme, is_above=False), (0, clear.bottom))


@lru_cache(maxsize=4)
def _scrim(width: int, height: int, is_home: bool, theme: Theme, is_above: bool) -> pygame.Surface:
    scrim = pygame.Surface((width, height), pygame.SRCALPHA)
    scrim.fill(theme.backdrop)
    outward = np.linspace(1, 0, height) if is_above else np.linspace(0, 1, height)
    opacity = _OVER_MASONRY * np.minimum(outward / _FADE, 1) if is_home else _OVER_A_CLOSE_VIEW
    pygame.surfarray.pixels_alpha(scrim)[:] = 255 * opacity
    return scrim
