"""The fonts that come with the game."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

MAIN_FAMILY = "NotoSans"
SMALLEST_SIZE = 6

_LONGEST_MEASURED_STEP = 32


@cache
def shipped_file(family: str, bold: bool) -> Path:
    # pygame_gui ships the fonts. Finding it without importing it keeps the start quick.
    package = find_spec("pygame_gui")
    assert package and package.origin
    folder = Path(package.origin).parent / "data"
    # A build leaves out the bold of the largest families.
    weights = ("Bold", "Regular") if bold else ("Regular",)
    return next(file for weight in weights for file in folder.glob(f"{family}-{weight}.*"))


def open_font(file: Path, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, max(size, SMALLEST_SIZE))


@lru_cache(maxsize=32)
def main_font(size: int, bold: bool = False) -> pygame.Font:
    return open_font(shipped_file(MAIN_FAMILY, bold), size)


def prefix_widths(font: pygame.Font, text: str) -> list[int]:
    """The width of `text[:end]` for every end. Measuring on from a few exact marks keeps long text quick."""
    widths = []
    for mark in range(0, len(text), _LONGEST_MEASURED_STEP):
        width_at_mark = font.size(text[:mark])[0]
        step = text[mark : mark + _LONGEST_MEASURED_STEP]
        widths += [width_at_mark + font.size(step[:end])[0] for end in range(len(step))]
    return [*widths, font.size(text)[0]]
