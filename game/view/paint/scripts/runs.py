"""A run is a stretch of text in one font, script and direction, which HarfBuzz shapes as a whole."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.view.paint.fonts import main_font, open_font, prefix_widths
from game.view.paint.scripts.typefaces import Typeface


class Shaping(NamedTuple):
    typeface: Typeface
    script: str  # its code in ISO 15924, such as "Arab"
    right_to_left: bool


class Run(NamedTuple):
    text: str
    start: int  # the index of its first character in the whole text
    shaping: Shaping
    size: int

    def width(self) -> int:
        return round(self._font().size(self.text)[0] * self._scale())

    def caret_positions(self) -> list[int]:
        """From the run's left edge, before each character and after the last."""
        width = self.width()
        # Part of a joined word can be wider than the whole of it.
        advances = [min(round(each * self._scale()), width) for each in prefix_widths(self._font(), self.text)]
        if self.shaping.right_to_left:
            return [width - advance for advance in advances]
        return advances

    def draw(self, color: str) -> tuple[pygame.Surface, int]:
        """Its picture, and how far down that the baseline lies."""
        font = self._font()
        image = font.render(self.text, True, color)
        baseline = font.get_ascent()
        if image.get_bounding_rect().top == 0:
            baseline += image.height - font.get_height()  # the picture has grown to hold tall marks
        if self.shaping.typeface.is_bitmap:
            image = pygame.transform.smoothscale_by(image, self._scale())
        return image, round(baseline * self._scale())

    def _font(self) -> pygame.Font:
        return _shaping_font(self.shaping, self.size)

    def _scale(self) -> float:
        if self.shaping.typeface.is_bitmap:
            return 0.9 * main_font(self.size).get_height() / self._font().get_height()
        return 1.0


@lru_cache(maxsize=48)
def _shaping_font(shaping: Shaping, size: int) -> pygame.Font:
    font = open_font(shaping.typeface.file, size)
    font.set_script(shaping.script)
    font.set_direction(pygame.DIRECTION_RTL if shaping.right_to_left else pygame.DIRECTION_LTR)
    return font
