"""Lines whose width follows the scale of the interface."""

from collections.abc import Sequence

import pygame

from game.geometry.points import Point


def line_width(width: float, unit: float) -> int:
    return max(round(width * unit), 1)


def draw_hairline(
    surface: pygame.Surface, color: str, spots: Sequence[Point], unit: float, closed: bool = False
) -> None:
    """pygame's smooth lines are only ever one pixel wide, and a dense screen has no need of them."""
    width = line_width(1, unit)
    if width > 1:
        pygame.draw.lines(surface, color, closed, spots, width)
    else:
        pygame.draw.aalines(surface, color, closed, spots)
