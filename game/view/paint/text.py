"""Text in any script, always drawn as plain text."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game.geometry.points import Point
from game.view.paint.fonts import main_font, prefix_widths

if TYPE_CHECKING:
    from game.view.paint.scripts.typesetting import Typesetter

# Latin, Greek, Cyrillic and their punctuation. The main font has all of it, and it needs no shaping or reordering.
_SIMPLE_TEXT = re.compile(r"[\x00-\u03e1\u03f0-\u052f\u1e00-\u1fff\u2010-\u2027\u202f-\u205e\u20a0-\u20c0\u2212]*")


@lru_cache(maxsize=512)
def label(text: str, size: float, color: str, bold: bool = False, width: int | None = None) -> pygame.Surface:
    """One line, cut short if it is wider than `width`."""
    if not is_simple(text):
        return _typesetter(text, size, bold).line(color, width)
    font = main_font(round(size), bold)
    if width is not None:
        text = _cut_short(text, font, width)
    if font.size(text)[0] == 0:
        text = " "  # pygame refuses to draw nothing
    return font.render(text, True, color)


@lru_cache(maxsize=64)
def paragraph(text: str, size: float, color: str, width: int) -> pygame.Surface:
    """As many lines as it takes to stay within `width`."""
    width = max(width, round(size * 2))
    if not is_simple(text):
        return _typesetter(text, size, bold=False).paragraph(color, width)
    return main_font(round(size)).render(text or " ", True, color, wraplength=width)


def text_width(text: str, size: float, bold: bool = False) -> int:
    if not is_simple(text):
        return _typesetter(text, size, bold).width()
    return main_font(round(size), bold).size(text)[0]


def caret_positions(text: str, size: float, bold: bool = False) -> list[int]:
    """How far from the left of the text's `label` a caret stands before each character, and after the last."""
    if not is_simple(text):
        return _typesetter(text, size, bold).caret_positions()
    return prefix_widths(main_font(round(size), bold), text)


def put(surface: pygame.Surface, image: pygame.Surface, **anchor: Point) -> pygame.Rect:
    """Draw an image by one of its rectangle's points, as in `put(surface, image, midleft=(0, 9))`."""
    rect = image.get_rect(**anchor)
    surface.blit(image, rect)
    return rect


def is_simple(text: str) -> bool:
    return _SIMPLE_TEXT.fullmatch(text) is not None


@lru_cache(maxsize=64)
def _typesetter(text: str, size: float, bold: bool) -> "Typesetter":
    # Its Unicode tables take a while to import, and most games never need them.
    from game.view.paint.scripts.typesetting import Typesetter

    return Typesetter(text, round(size), bold)


def _cut_short(text: str, font: pygame.Font, width: int) -> str:
    whole_width = font.size(text)[0]
    if whole_width <= max(width, 0):
        return text
    # Start a little past the likely end, so that a long text is not measured once for each of its letters.
    likely_length = len(text) * max(width, 0) // whole_width
    text = text[: likely_length + 8]
    while text and font.size(text + "…")[0] > width:
        text = text[:-1]
    return text.rstrip() + "…"
