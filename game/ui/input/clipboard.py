"""The system's clipboard."""

from contextlib import suppress

import pygame


def to_clipboard(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)


def from_clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
