"""The colours' glyphs, riding along their beams."""

from functools import lru_cache

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.optics import colors
from game.view.camera import Camera
from game.view.light.beams import Beams
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch
from game.view.theme import Theme, mix

_SPACING = 3.6  # units
_SPEED = 0.9  # units a second
_FAINTEST = 1 / 32
_DIMMEST = 0.6
_MOST_IN_A_FILE = 200


class Patterns:
    """White light has none. Any other ray carries a file of glyphs for each of its colours."""

    def __init__(self, beams: Beams, camera: Camera, theme: Theme) -> None:
        self._camera = camera
        self._theme = theme
        rays = beams.rays[beams.details["row"]]
        is_patterned = (rays["colors"] != colors.WHITE) & (rays["intensity"] >= _FAINTEST)
        has_color = (rays["colors"][:, None] >> np.arange(colors.COUNT) & 1).astype(bool)

        # From here on, arrays have an entry for each file.
        beam, self._color = np.nonzero(has_color & is_patterned[:, None])
        self._rays = rays[beam]
        self._rows = beams.details["row"][beam]
        # Glyphs would pile up where a fan has only just begun to open.
        self._first_clear = np.where(beams.details["share"][beam] < 0.9, _SPACING, 0)
        self._length = np.hypot(self._rays["x1"] - self._rays["x0"], self._rays["y1"] - self._rays["y0"])
        # Counted from the laser, so that a glyph runs on from one ray into the next.
        self._stagger = self._color * (3 * _SPACING / colors.COUNT) - self._rays["travelled"] + self._length

    def draw(self, surface: pygame.Surface, seconds: float, brightness: Table | None) -> None:
        """`brightness` is for each row of the light's table. Dimmed light has no glyphs."""
        first = (self._stagger + seconds * _SPEED) % _SPACING + self._first_clear
        counts = np.ceil((self._length - first) / _SPACING).clip(0, _MOST_IN_A_FILE).astype(int)
        if brightness is not None:
            counts[brightness[self._rows] < _DIMMEST] = 0

        # From here on, arrays have an entry for each glyph.
        file = np.repeat(np.arange(len(counts)), counts)
        glyphs_before_file = np.cumsum(counts) - counts
        place_in_file = np.arange(len(file)) - glyphs_before_file[file]
        along = first[file] + _SPACING * place_in_file
        rays = self._rays[file]
        camera = self._camera
        radius = min(max(round(camera.scale * 0.135), 4), 12)
        lefts = camera.left + (rays["x0"] + along * rays["dx"]) * camera.scale - 2 * radius
        tops = camera.bottom - (rays["y0"] + along * rays["dy"]) * camera.scale - 2 * radius

        images = _glyph_images(radius, self._theme)
        glyphs = zip(self._color[file].tolist(), lefts.round().tolist(), tops.round().tolist(), strict=True)
        surface.fblits((images[color], (left, top)) for color, left, top in glyphs)


@lru_cache(maxsize=16)
def _glyph_images(radius: int, theme: Theme) -> list[pygame.Surface]:
    """By colour, each four radii wide."""
    images = []
    for color in range(colors.COUNT):
        sketch = Sketch(1 / radius)
        sketch.stroke(glyph(color, 1), theme.backdrop, 0.7, 0.75)
        sketch.fill(glyph(color, 1), mix(theme.light(1 << color), theme.highlight, 0.4))
        images.append(sketch.sprite((2 * radius, 2 * radius), pygame.Rect(0, 0, 4 * radius, 4 * radius)).image)
    return images
