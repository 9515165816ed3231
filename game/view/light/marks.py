"""The colours' glyphs, riding along their beams."""

from functools import lru_cache

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.optics import colors
from game.view.camera import Camera
from game.view.light.beams import share_of_fan
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch
from game.view.theme import LIGHT, ink, mix

SPACING = 3.6
SPEED = 0.9
_SMALLEST_SCALE = 14
_MOST_RAYS = 600


class Marks:
    """White light has none. A beam of several colours carries each one's glyph."""

    def __init__(self, rays: Table, camera: Camera) -> None:
        shown = camera.scale >= _SMALLEST_SCALE and len(rays) <= _MOST_RAYS
        marked = (rays["colors"] != colors.WHITE) & (rays["intensity"] >= 1 / 32) & shown
        index, self._color = np.nonzero(rays["colors"][:, None] * marked[:, None] >> np.arange(colors.COUNT) & 1)
        # Glyphs would pile up where a fan has only just begun to open.
        self._first_clear = np.where(share_of_fan(rays, "x0", "y0")[index] < 0.9, SPACING, 0)
        self._rays, self._camera = rays[index], camera
        self._length = np.hypot(self._rays["x1"] - self._rays["x0"], self._rays["y1"] - self._rays["y0"])
        self._stagger = self._color * (3 * SPACING / colors.COUNT) - self._rays["travelled"] + self._length

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        first = (self._stagger + seconds * SPEED) % SPACING + self._first_clear
        counts = np.minimum(np.ceil((self._length - first) / SPACING), 200).astype(int).clip(0)
        each = np.repeat(np.arange(len(counts)), counts)
        along = first[each] + SPACING * (np.arange(len(each)) - (np.cumsum(counts) - counts)[each])
        rays, camera = self._rays[each], self._camera
        radius = min(max(round(camera.scale * 0.135), 4), 12)
        xs = camera.left + (rays["x0"] + along * rays["dx"]) * camera.scale - 2 * radius
        ys = camera.bottom - (rays["y0"] + along * rays["dy"]) * camera.scale - 2 * radius
        spots = zip(self._color[each].tolist(), xs.round().tolist(), ys.round().tolist(), strict=True)
        surface.fblits((_mark(color, radius), (x, y)) for color, x, y in spots)


@lru_cache(maxsize=64)
def _mark(color: int, radius: int) -> pygame.Surface:
    sketch = Sketch(1 / radius)
    sketch.stroke(glyph(color, 1), ink.backdrop, 0.7, 0.75)
    sketch.fill(glyph(color, 1), mix(LIGHT[1 << color], "#ffffff", 0.4))
    return sketch.sprite((2 * radius, 2 * radius), pygame.Rect(0, 0, 4 * radius, 4 * radius)).image
