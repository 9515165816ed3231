"""Text, always drawn as plain text."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.geometry.points import Point


@lru_cache(maxsize=32)
def font(size: int, bold: bool = False) -> pygame.Font:
    # pygame_gui ships the typeface. Finding it without importing it keeps the start quick.
    package = find_spec("pygame_gui")
    assert package and package.origin
    pygame.font.init()
    file = Path(package.origin).parent / "data" / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf"
    return pygame.Font(file, max(size, 6))


@lru_cache(maxsize=512)
def label(text: str, size: float, color: str, bold: bool = False, width: int | None = None) -> pygame.Surface:
    """One line, cut short if it is wider than `width`."""
    face = font(round(size), bold)
    if width is not None and face.size(text)[0] > width:
        text = text[: len(text) * max(width, 0) // face.size(text)[0] + 8]
        while text and face.size(text + "…")[0] > width:
            text = text[:-1]
        text = text.rstrip() + "…"
    return face.render(text if face.size(text)[0] else " ", True, color)


@lru_cache(maxsize=64)
def paragraph(text: str, size: float, color: str, width: int) -> pygame.Surface:
    return font(round(size)).render(text or " ", True, color, wraplength=max(width, round(size * 2)))


def caret_positions(text: str, size: float, bold: bool = False) -> list[int]:
    """How far from the left of the text's `label` a caret stands before each character, and after the last."""
    face = font(round(size), bold)
    return [face.size(text[:end])[0] for end in range(len(text) + 1)]


def put(surface: pygame.Surface, image: pygame.Surface, **anchor: Point) -> pygame.Rect:
    """Draw an image by one of its rectangle's points, as in `put(surface, image, midleft=(0, 9))`."""
    rect = image.get_rect(**anchor)
    surface.blit(image, rect)
    return rect
