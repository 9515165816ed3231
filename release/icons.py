"""The game's icon, in the forms that Windows and macOS want for a program."""

import sys
from pathlib import Path

import pygame
from PIL import Image

from game.resources import ASSETS

_SIDE = 1024


def write_icon(folder: Path) -> str | None:
    """Returns the file. A Linux program has none: its desktop entry names one."""
    suffix = {"win32": "ico", "darwin": "icns"}.get(sys.platform)
    if suffix is None:
        return None
    file = folder / f"beamwright.{suffix}"
    picture = pygame.image.load_sized_svg(ASSETS / "icon.svg", (_SIDE, _SIDE))
    Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")).save(file)
    return str(file)
