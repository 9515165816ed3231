"""Checks for the commands that draw."""

from typing import TYPE_CHECKING

import pygame

from game.cli.status import CommandError

if TYPE_CHECKING:
    from game.ui.app.window import Window


def require_pygame_ce() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise CommandError(
            "beamwright: the old pygame has overwritten pygame-ce; run "
            '"pip uninstall pygame" and then "pip install --force-reinstall pygame-ce"'
        )


def open_window(size: tuple[int, int] | None) -> "Window":
    require_pygame_ce()
    from game.ui.app.window import NoDisplayError, Window

    try:
        return Window(size)
    except NoDisplayError:
        raise CommandError("beamwright: there is no display to open a window on; run it on a desktop") from None
