"""Dense light, kept as a picture in which only the strokes that differ are drawn again."""

import numpy as np
import pygame

from game.geometry.jit.records import NOTHING, Table
from game.view.light.kernels.strokes import STROKE
from game.view.light.kernels.tallies import pair_strokes, tally_strokes
from game.view.paint.pixels import pixels_of


class StillLight:
    """Sums are of whole numbers, so the picture never depends on what it showed before."""

    def __init__(self, clip: pygame.Rect) -> None:
        self._clip = clip
        self._image = pygame.Surface(clip.bottomright, depth=32)
        self._tallies = np.zeros((clip.bottom, clip.right), np.int64)
        self._strokes: Table = np.empty(0, STROKE)

    def show(self, strokes: Table) -> None:
        if strokes is self._strokes:
            return
        stays, is_drawn = _paired(self._strokes, strokes)
        if 2 * np.count_nonzero(stays) >= len(stays):
            self._tally(self._strokes[~stays], -1)
            self._tally(strokes[~is_drawn], 1)
        else:
            self._tallies[self._clip.top :, self._clip.left :] = 0
            self._image.fill(0, self._clip)
            self._tally(strokes, 1)
        self._strokes = strokes

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._image, self._clip, self._clip, pygame.BLEND_RGB_ADD)

    def _tally(self, strokes: Table, sign: int) -> None:
        pixels = pixels_of(self._image)
        tally_strokes(self._tallies, pixels, max(self._clip.left, 0), max(self._clip.top, 0), strokes, sign)


def _paired(old: Table, new: Table) -> tuple[Table, Table]:
    """For each table, which of its strokes the other has too."""
    slots = np.full(4 << len(old).bit_length(), NOTHING, np.int32)
    old_paired = np.zeros(len(old), bool)
    new_paired = np.zeros(len(new), bool)
    pair_strokes(old, new, slots, old_paired, new_paired)
    return old_paired, new_paired
