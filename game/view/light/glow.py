"""Glowing strokes: everything that shines is made of them."""

import numpy as np
import pygame
from numpy.typing import ArrayLike

from game.geometry.jit.records import Table
from game.view.light.kernels.strokes import STROKE, add_strokes
from game.view.paint.pixels import pixels_of


def strokes(rgb: Table, **fields: ArrayLike) -> Table:
    """One stroke for each row of `rgb`. With no end given they are dots, and evenly bright by default."""
    defaults = {"x1": fields["x0"], "y1": fields["y0"], "gain1": fields["gain0"], "period": 1.0}
    table: Table = np.zeros(len(rgb), STROKE)
    table["red"], table["green"], table["blue"] = rgb.T
    for name, values in (defaults | fields).items():
        table[name] = values
    return table


def brightened(table: Table, factors: ArrayLike) -> Table:
    table = table.copy()
    table["gain0"] *= factors
    table["gain1"] *= factors
    return table


def draw_glow(surface: pygame.Surface, clip: pygame.Rect, *tables: Table) -> None:
    clip = clip.clip(surface.get_clip())
    pixels = pixels_of(surface)
    for table in tables:
        add_strokes(pixels, clip.left, clip.top, clip.right, clip.bottom, table)
