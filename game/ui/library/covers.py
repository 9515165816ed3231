"""The pictures that packs are known by. Each is drawn once, and kept as a file."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.rules.game import Game
from game.saves.progress import ALWAYS_OPEN, Progress
from game.storage import write_atomically
from game.view.camera import Camera
from game.view.light.beams import STILL_MOMENT
from game.view.png import png_bytes
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme

_SIZE = (800, 450)
_PIECES_ENOUGH = 30
_MOST_KEPT = 60


def keep_cover(file: Path, progress: Progress, theme: Theme) -> None:
    """The fullest of the rooms that are open from the first, alight but as it starts, so that it spoils nothing."""
    if file.exists():
        return
    first_rooms = progress.pack.main_route[:ALWAYS_OPEN]
    at = max(first_rooms, key=lambda at: min(len(progress.puzzles[at].pieces), _PIECES_ENOUGH))
    puzzle = progress.puzzles[at]
    cover = pygame.Surface(_SIZE, depth=32)
    camera = Camera.fitting(puzzle.width, puzzle.height, cover.get_rect().inflate(-24, -24))
    view = RoomView(Game(puzzle), camera, cover.get_rect(), decor=progress.pack.rooms[at].chapter.decor, theme=theme)
    view.draw(cover, STILL_MOMENT, style=Style(text_scale=0, patterns=False, alight=1.0))
    with suppress(OSError):  # it is tried again when the pack is next opened
        write_atomically(file, png_bytes(cover))


class Covers:
    """Reads one file a frame, so that scrolling stays smooth."""

    def __init__(self) -> None:
        self.is_behind = False
        self._may_read = True
        self._kept: dict[tuple[Path, tuple[int, int]], pygame.Surface | None] = {}

    def begin_frame(self) -> None:
        self.is_behind = False
        self._may_read = True

    def get(self, file: Path, size: tuple[int, int]) -> pygame.Surface | None:
        key = (file, size)
        if key in self._kept:
            cover = self._kept.pop(key)  # to come last in the order of use
        elif self._may_read:
            self._may_read = False
            cover = _read(file, size)
        else:
            self.is_behind = True
            return None
        self._kept[key] = cover
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return cover


def _read(file: Path, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        return pygame.transform.smoothscale(pygame.image.load(file), size)
    except (pygame.error, OSError, ValueError):
        with suppress(OSError):
            file.unlink()  # so that it is drawn afresh when the pack is next opened
        return None
