"""What SDL and the C library must be told, on one system or another, before and as the window opens."""

import ctypes
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

_LINUX_DRIVERS = {"DISPLAY": "x11", "WAYLAND_DISPLAY": "wayland"}
# From glibc's malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8
_BIG_BLOCK_BYTES = 2**22
_SPARE_BYTES = 2**24


def open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "Beamwright")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows leaves an input method's candidates to us
    if sys.platform == "linux":
        _allow_only_visible_drivers()
        _give_freed_pictures_back()
    pygame.display.init()
    if _on_x11():
        # X11 shows a surface from shared memory. SDL's default way round, through OpenGL, only adds copies.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


@contextmanager
def locale_for_titles() -> Iterator[None]:
    """Under a UTF-8 locale, SDL stores a title in a form that X11 tools such as xdotool cannot read."""
    original = _restorable_locale() if _on_x11() else None
    if original is None:
        yield
        return
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, original)


def _restorable_locale() -> str | None:
    """Python can neither read nor set some locales whose names are not ASCII. Such a one is left alone."""
    try:
        name = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, name)
    except (locale.Error, ValueError):
        return None
    return name


def _on_x11() -> bool:
    return pygame.display.get_driver() == "x11"


def _allow_only_visible_drivers() -> None:
    """Left to itself, SDL falls back on a driver that shows nothing, and the game would seem to hang."""
    drivers = [driver for variable, driver in _LINUX_DRIVERS.items() if os.environ.get(variable)]
    os.environ.setdefault("SDL_VIDEODRIVER", ",".join(drivers) or "none")


def _give_freed_pictures_back() -> None:
    """glibc would keep the memory of every freed picture, unless big blocks are mapped on their own.

    It keeps some to spare for the tables of a large room's light, since fresh memory costs a millisecond a megabyte.
    All threads share one heap, or each would keep that much.
    """
    with suppress(AttributeError):  # another C library
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _BIG_BLOCK_BYTES)
        mallopt(_M_TRIM_THRESHOLD, _SPARE_BYTES)
        mallopt(_M_ARENA_MAX, 1)
