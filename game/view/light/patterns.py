"""The colours' glyphs, riding along their beams."""

from functools import lru_cache

import numpy as np
import pygame

from game.geometry.jit.records import NOTHING, Table
from game.optics import colors
from game.view.camera import Camera
from game.view.light.beams import Beams
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch
from game.view.theme import Theme, mix

# In units. The spacing doubles until there are no more than so many glyphs, or it has doubled twice.
_CLOSEST = 2.6
_MOST_GLYPHS = 48
_CLEAR_OF_PIECES = 0.55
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
        self._length = np.hypot(self._rays["x1"] - self._rays["x0"], self._rays["y1"] - self._rays["y0"])
        self._spacing = _CLOSEST
        while self._length.sum() > _MOST_GLYPHS * self._spacing and self._spacing < 4 * _CLOSEST:
            self._spacing *= 2
        # They keep off the pieces at a ray's ends, and would pile up where a fan has only just begun to open.
        in_a_fan = beams.details["share"][beam] < 0.9
        self._clear_from = np.where(in_a_fan, _CLOSEST, _CLEAR_OF_PIECES) * (self._rays["resumed"] == 0)
        self._clear_until = self._length - _CLEAR_OF_PIECES * (self._rays["hit"] != NOTHING)
        # Counted from the laser, so that a glyph runs on from one ray into the next.
        self._stagger = self._color * (3 * self._spacing / colors.COUNT) - self._rays["travelled"] + self._length

    def draw(self, surface: pygame.Surface, seconds: float, brightness: Table | None) -> None:
        """`brightness` is for each row of the light's table. Dimmed light has no glyphs."""
        first = (self._stagger + seconds * _SPEED - self._clear_from) % self._spacing + self._clear_from
        counts = np.ceil((self._clear_until - first) / self._spacing).clip(0, _MOST_IN_A_FILE).astype(int)
        if brightness is not None:
            counts[brightness[self._rows] < _DIMMEST] = 0

        # From here on, arrays have an entry for each glyph.
        file = np.repeat(np.arange(len(counts)), counts)
        glyphs_before_file = np.cumsum(counts) - counts
        place_in_file = np.arange(len(file)) - glyphs_before_file[file]
        along = first[file] + self._spacing * place_in_file
        rays = self._rays[file]
        camera = self._camera
        radius = min(max(round(camera.scale * 0.15), 5), 13)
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
        sketch.stroke(glyph(color, 1), mix(theme.backdrop, theme.light(1 << color), 0.18), 0.7, 0.85)
        sketch.fill(glyph(color, 1), mix(theme.light(1 << color), theme.highlight, 0.55))
        images.append(sketch.sprite((2 * radius, 2 * radius), pygame.Rect(0, 0, 4 * radius, 4 * radius)).image)
    return images
