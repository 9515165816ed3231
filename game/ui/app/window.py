"""The window and its loop."""

import ctypes
import locale
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.resources import ASSETS
from game.text import printable
from game.ui.app.animation import Animator
from game.ui.app.screen import Screen, Shared
from game.ui.app.transitions import Transition
from game.ui.input.inputs import Inputs
from game.ui.widgets.buttons import draw_note
from game.view.theme import ink

LIVELY_RATE, IDLE_RATE = 60, 24
LONGEST_FRAME = 0.25
_IDLE_AFTER = 1.5
_NOTICE_SECONDS = 5
_FAREWELL_SECONDS = 15
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_M_MMAP_THRESHOLD = -3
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
            # glibc would keep the memory of every freed picture, unless big blocks are mapped on their own.
            with suppress(AttributeError):
                ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**21)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplayError from error
        if pygame.display.get_driver() == "x11":
            # X11 shows a surface from shared memory. SDL's default way round, through OpenGL, only adds copies.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        with _plain_locale():
            self.native = pygame.Window("Beamwright", size or _first_size(), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = _SMALLEST
        self.native.set_icon(pygame.image.load(ASSETS / "icon.svg"))
        self.shared, self.screen, self.open = Shared(), Screen(), True
        self.on_frame: list[Callable[[float], None]] = []
        self.on_drop: Callable[[Path], None] = lambda _: None
        self.on_settings: Callable[[], None] = lambda: None
        self._inputs, self._transition = Inputs(self.shared, self._toggle_fullscreen), Animator()
        self._fullscreen = self._minimised = False
        self._quiet = 0.0
        self._canvas: pygame.Surface | None = None
        self._notice = "", 0.0

    def show(self, screen: Screen, title: str | None = None, transition: Transition | None = None) -> None:
        """With no title, the old one stays."""
        canvas, leaving = self.native.get_surface(), self.screen
        leaving.lose_input()
        self._transition.stop()
        self.screen, screen.shared = screen, self.shared
        screen.resize(canvas.size)
        if title is not None:
            with _plain_locale():
                self.native.title = f"{title} - Beamwright" if title else "Beamwright"
        if transition and not self.shared.settings.reduced_motion:
            after = pygame.Surface(canvas.size, depth=32)
            screen.draw(after)
            self._canvas = pygame.Surface(canvas.size, depth=32)
            self._transition.start(transition(self._transition, canvas.convert(after), after, self._canvas))

    def apply_settings(self) -> None:
        settings = self.shared.settings
        self.shared.sounds.set_volumes(settings.volume * settings.effects, settings.volume * settings.ambience)
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            with suppress(pygame.error):
                self.native.set_fullscreen(desktop=True) if settings.fullscreen else self.native.set_windowed()
        self.screen.resize(self.native.get_surface().size)
        self.on_settings()

    def close(self) -> None:
        self.open = False

    def farewell(self, words: str) -> None:
        """Last words, which stay for a while or until a key or a click."""
        with suppress(pygame.error):
            surface = self.native.get_surface()
            surface.fill(ink.backdrop)
            draw_note(surface, printable(words[:600]), ink.bad, self.screen.unit, center=surface.get_rect().center)
            for _ in range(_FAREWELL_SECONDS * 10):
                self.native.flip()
                if pygame.event.get([pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.QUIT, pygame.WINDOWCLOSE]):
                    return
                pygame.time.wait(100)

    def run(self) -> None:
        clock = pygame.Clock()
        while self.open:
            # A hidden room needs no frames. An idle one needs few, but any input ends the wait at once.
            if self._minimised:
                pygame.time.wait(250)
            first = pygame.event.wait(1000 // IDLE_RATE) if self._quiet > _IDLE_AFTER else pygame.Event(pygame.NOEVENT)
            self.frame(min(clock.tick(LIVELY_RATE) / 1000, LONGEST_FRAME), [first] if first.type else [])

    def frame(self, seconds: float, early: Sequence[pygame.Event] = ()) -> None:
        events = [*early, *pygame.event.get()]
        for event, following in zip(events, [*events[1:], None], strict=False):
            # A fast mouse reports many times a frame, and only its last position matters.
            if not (event.type == pygame.MOUSEMOTION and following and following.type == event.type):
                self._dispatch(event)
        for listener in self.on_frame:
            listener(seconds)
        if self._minimised:
            self._quiet = 0.0
            return
        if (size := self.native.get_surface().size) != self.screen.rect.size:
            self._transition.stop()
            self.screen.resize(size)
        self._transition.update(seconds)
        self._canvas = self._canvas if self._transition.busy else None
        if not self._waiting:
            self._inputs.catch_up(self.screen)
        if not self._transition.busy:
            self.screen.router.update(seconds)
            self.screen.update(seconds)
        lively = events or self._waiting or self._inputs.anything_held or self.screen.lively
        self._quiet = 0.0 if lively else self._quiet + seconds
        self._draw(self.native.get_surface(), seconds)
        self.native.flip()

    @property
    def _waiting(self) -> bool:
        return self._transition.busy or self.screen.in_transition

    def _draw(self, surface: pygame.Surface, seconds: float) -> None:
        if self._canvas:
            surface.blit(self._canvas)
        elif surface.get_bitsize() == 32:
            self.screen.draw(surface)
        else:  # the glow is written for 32-bit pixels
            self.screen.draw(deep := pygame.Surface(surface.size, depth=32))
            surface.blit(deep)
        words, left = (self.shared.notice, _NOTICE_SECONDS) if self.shared.notice else self._notice
        self._notice, self.shared.notice = (words, left - seconds), ""
        if left > 0:
            draw_note(surface, words, ink.brass, self.screen.unit, midtop=(surface.width / 2, 78 * self.screen.unit))

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.close()
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED, pygame.WINDOWMAXIMIZED):
            self._minimised = False
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        else:
            if (
                event.type in _POINTER_EVENTS
                and (density := self.native.get_surface().width / self.native.size[0]) != 1
            ):
                event.pos = event.pos[0] * density, event.pos[1] * density  # on a dense display it comes in points
            self._inputs.send(event, self.screen, self._waiting)

    def _toggle_fullscreen(self) -> None:
        self.shared.settings.fullscreen = not self.shared.settings.fullscreen
        self.apply_settings()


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
