"""Which events come from fingers on a screen, and what several fingers do together."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.geometry.points import Point

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
FINGERTIP = 44  # its width, in points
_MOUSE_AS_A_FINGER = -1  # SDL_MOUSE_TOUCHID


class Pinch(NamedTuple):
    """What the fingers have done since the last one."""

    middle: Point  # where they are now
    shift: Point  # of their middle
    growth: float  # of the gaps between them, as a factor


def is_echo(event: pygame.Event) -> bool:
    """SDL tells of a finger on the screen as a mouse too, and on macOS of a trackpad as fingers too."""
    if event.type not in FINGER_EVENTS:
        return bool(event.dict.get("touch"))
    is_off_the_window = "window" in event.dict and event.window is None
    return is_off_the_window or event.dict.get("touch_id") == _MOUSE_AS_A_FINGER


def pinch_between(before: Sequence[Point], after: Sequence[Point], fingertip: float) -> Pinch:
    """Two fingers can be no closer than they are wide, so a smaller gap is noise."""
    middle = _middle_of(after)
    shift = middle - _middle_of(before)
    growth = max(_spread_of(after), fingertip / 2) / max(_spread_of(before), fingertip / 2)
    return Pinch((middle.x, middle.y), (shift.x, shift.y), growth)


def _middle_of(spots: Sequence[Point]) -> pygame.Vector2:
    return sum(map(pygame.Vector2, spots), pygame.Vector2()) / len(spots)


def _spread_of(spots: Sequence[Point]) -> float:
    middle = _middle_of(spots)
    return sum(map(middle.distance_to, spots)) / len(spots)
