"""Scrolling a panel with a finger."""

import math

from game.ui.widgets.scroll_panel import ScrollPanel

# In seconds.
_SPEED_MEMORY = 0.05
_COASTING = 0.3
_LEAST_SPEED = 30  # in pixels a second, at the interface's scale


class Swipe:
    """The content goes with the finger. Let go on the move, it coasts to a stop."""

    def __init__(self, panel: ScrollPanel, held_at: float) -> None:
        self._panel = panel
        self._held_at = held_at
        self._speed = 0.0

    @property
    def is_moving(self) -> bool:
        return abs(self._speed) > _LEAST_SPEED * self._panel.unit

    def follow(self, y: float, seconds: float) -> None:
        distance = self._held_at - y
        self._held_at = y
        self._panel.scroll_to(self._panel.offset + distance)
        if seconds:
            self._speed = self._speed + (distance / seconds - self._speed) * -math.expm1(-seconds / _SPEED_MEMORY)

    def coast(self, seconds: float) -> None:
        wanted = self._panel.offset + self._speed * seconds
        self._panel.scroll_to(wanted)
        is_at_an_end = self._panel.offset != wanted
        self._speed *= 0 if is_at_an_end else math.exp(-seconds / _COASTING)
