"""The window and its loop."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.resources import ASSETS
from game.screens.controls import Action, action_of
from game.screens.screen import Screen

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 0.25
_SMALLEST = (640, 400)
_LINUX_DRIVERS = {"DISPLAY": "x11", "WAYLAND_DISPLAY": "wayland"}


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "Beamwright")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        if sys.platform == "linux":
            # Left to itself, SDL falls back on a driver that shows nothing, and the game would seem to hang.
            drivers = [driver for variable, driver in _LINUX_DRIVERS.items() if os.environ.get(variable)]
            os.environ.setdefault("SDL_VIDEODRIVER", ",".join(drivers) or "none")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplayError from error
        with _plain_locale():
            self.native = pygame.Window("Beamwright", size or _first_size(), resizable=True)
        self.native.minimum_size = _SMALLEST
        self.native.set_icon(pygame.image.load(ASSETS / "icon.svg"))
        self.screen = Screen()
        self.open = True
        self._held: dict[int, Action] = {}

    def show(self, screen: Screen, title: str = "") -> None:
        self.screen.let_go()
        self._held.clear()
        self.screen = screen
        screen.resize(self.native.get_surface().size)
        with _plain_locale():
            self.native.title = f"{title} - Beamwright" if title else "Beamwright"

    def close(self) -> None:
        self.open = False

    def run(self) -> None:
        clock = pygame.Clock()
        while self.open:
            self.frame(min(clock.tick(FRAMES_PER_SECOND) / 1000, LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        events = pygame.event.get()
        for event, following in zip(events, [*events[1:], None], strict=False):
            # A fast mouse reports many times a frame, and only its last position matters.
            if not (event.type == pygame.MOUSEMOTION and following and following.type == event.type):
                self._dispatch(event)
        self.screen.update(seconds)
        surface = self.native.get_surface()
        if surface.size != self.screen.rect.size:
            self.screen.resize(surface.size)
        self.screen.draw(surface)
        self.native.flip()

    def _dispatch(self, event: pygame.Event) -> None:
        screen = self.screen
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.close()
            case pygame.KEYDOWN:
                screen.fine = bool(event.mod & pygame.KMOD_SHIFT)
                if action := action_of(event):
                    self._held[event.key] = action
                    screen.press(action)
            case pygame.KEYUP:
                screen.fine = bool(event.mod & pygame.KMOD_SHIFT)
                if action := self._held.pop(event.key, None):
                    screen.release(action)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                screen.pointer_down(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                screen.pointer_up(event.pos)
            case pygame.MOUSEMOTION:
                screen.pointer_moved(event.pos)
            case pygame.MOUSEWHEEL:
                screen.scroll(event.precise_y)
            case pygame.WINDOWFOCUSLOST:
                screen.fine = False
                screen.let_go()


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(min(width / 1280, height / 720, 1.0), 0.8 * min(width / 1280, height / 720))
    return round(1280 * scale), round(720 * scale)


@contextmanager
def _plain_locale() -> Iterator[None]:
    """Under a UTF-8 locale, SDL stores a title in a form that X11 tools such as xdotool cannot read."""
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, before)
