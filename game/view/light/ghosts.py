"""Light that is no longer there."""

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.camera import Camera
from game.view.light.glow import draw_glow, strokes
from game.view.theme import Theme

_GAIN = 0.2
_PALENESS = 0.35
# In pixels.
_HALO = 2.5
_CORE = 0.9
# No more is drawn than would cross the room this many times, so that a ghost never becomes a fog.
_MOST_CROSSINGS = 30


def draw_ghost(
    surface: pygame.Surface, clip: pygame.Rect, rays: Table, strength: float, camera: Camera, theme: Theme
) -> None:
    lengths = np.hypot(rays["x1"] - rays["x0"], rays["y1"] - rays["y0"]) * camera.scale
    rays = rays[: lengths.cumsum().searchsorted(_MOST_CROSSINGS * clip.width) + 1]
    thin_lines = strokes(
        theme.light_rgb[rays["colors"]] * (1 - _PALENESS) + 255 * _PALENESS,
        x0=camera.left + rays["x0"] * camera.scale,
        y0=camera.bottom - rays["y0"] * camera.scale,
        x1=camera.left + rays["x1"] * camera.scale,
        y1=camera.bottom - rays["y1"] * camera.scale,
        halo=_HALO,
        core=_CORE,
        gain0=_GAIN * strength,
        cut0=1,
        cut1=1,
    )
    draw_glow(surface, clip, thin_lines)
