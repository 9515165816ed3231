"""The window and its loop."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

import pygame

from game.resources import ASSETS
from game.text import printable
from game.ui.app.animation import Animation, Animator
from game.ui.app.context import ScreenContext
from game.ui.app.screen import Screen
from game.ui.app.transitions import Transition
from game.ui.app.workarounds import locale_for_titles, open_display
from game.ui.input.fingers import is_echo
from game.ui.input.inputs import POINTER_EVENTS, PRESSES, Inputs
from game.ui.widgets.plates import draw_note
from game.view.memo import Memo

LIVELY_RATE = 60
IDLE_RATE = 24
LONGEST_FRAME = 0.25
_IDLE_AFTER = 1.5
_LEAST_PREPARING = 0.15
_MOST_PREPARING = 0.6
_SLOW_FRAME = 1 / 30
_NOTICE_SECONDS = 5
_FAREWELL_SECONDS = 15
_SMALLEST = (640, 400)
_CLOSING_EVENTS = (pygame.QUIT, pygame.WINDOWCLOSE)
_HIDING_EVENTS = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING_EVENTS = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED, pygame.WINDOWMAXIMIZED)


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.native = _open_native(size)
        self.context = ScreenContext()
        self.screen = Screen()
        self.open = True
        self.on_frame: list[Callable[[float], None]] = []
        self.on_drop: Callable[[Path], None] = lambda _: None
        self.on_settings: Callable[[], None] = lambda: None
        self.on_screen_left: Callable[[], object] = lambda: None  # called later, in a frame with time to spare
        self._inputs = Inputs(self.context, self._toggle_fullscreen)
        self._transition = Animator()
        self._transition_picture: pygame.Surface | None = None
        self._transition_surfaces = Memo(_three_surfaces)  # fresh ones would cost most of a frame
        self._has_left_a_screen = False
        self._fullscreen = False
        self._minimised = False
        self._quiet_seconds = 0.0
        self._notice = ""
        self._notice_seconds_left = 0.0

    def show(self, screen: Screen, title: str | None = None, transition: Transition | None = None) -> None:
        """With no title, the old one stays."""
        self.screen.lose_input()
        self._inputs.touch.leave_screen()
        self._transition.stop()
        self._quiet_seconds = 0.0
        self._has_left_a_screen = True
        self.screen = screen
        screen.context = self.context
        self._fit_screen()
        if title is not None:
            with locale_for_titles():
                self.native.title = f"{title} - Beamwright" if title else "Beamwright"
        if transition and not self.context.settings.reduced_motion:
            self._transition.start(self._arriving_by(transition))

    def apply_settings(self) -> None:
        settings = self.context.settings
        self.context.sounds.set_volumes(settings.volume * settings.effects, settings.volume * settings.ambience)
        if settings.fullscreen != self._fullscreen:
            self._set_fullscreen(settings.fullscreen)
        self._fit_screen()
        self.on_settings()

    def close(self) -> None:
        self.open = False

    def farewell(self, words: str) -> None:
        """Last words, which stay for a while or until a key or a click."""
        with suppress(pygame.error):
            surface = self.native.get_surface()
            theme = self.context.theme
            surface.fill(theme.backdrop)
            draw_note(surface, printable(words[:600]), theme.bad, self.screen.look, center=surface.get_rect().center)
            for _ in range(_FAREWELL_SECONDS * 10):
                self.native.flip()
                if pygame.event.get([pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, *_CLOSING_EVENTS]):
                    return
                pygame.time.wait(100)

    def run(self) -> None:
        clock = pygame.Clock()
        while self.open:
            early_events = self._rest()
            seconds = clock.tick(LIVELY_RATE) / 1000
            self.frame(min(seconds, LONGEST_FRAME), early_events)

    def frame(self, seconds: float, early_events: Sequence[pygame.Event] = ()) -> None:
        """Input, then time, then the picture."""
        events = _without_stale_motion([each for each in (*early_events, *pygame.event.get()) if not is_echo(each)])
        for event in events:
            self._dispatch(event)
        self._follow_fingers(seconds)
        if any(event.type in (*PRESSES, pygame.FINGERUP) for event in events):
            self._place_input_method()
        for listener in self.on_frame:
            listener(seconds)
        self._conduct()
        if self._minimised:
            self._quiet_seconds = 0.0
            return
        if self._is_asleep and not events:
            return
        self._update(seconds)
        if events or self._transition.busy or self._inputs.anything_held or self.screen.lively:
            self._quiet_seconds = 0.0
        else:
            self._quiet_seconds += seconds
        surface = self.native.get_surface()
        self._draw_screen(surface)
        self._draw_notice(surface, seconds)
        self.native.flip()

    def _conduct(self) -> None:
        sounds = self.context.sounds
        sounds.speaker.is_paused = self._minimised
        if self._minimised:
            sounds.hum(0)
        sounds.music.mood = self.screen.mood or sounds.music.mood._replace(loudness=1.0)

    @property
    def _is_asleep(self) -> bool:
        """Whether there is nothing new to draw."""
        has_notice = bool(self.context.notice) or self._notice_seconds_left > 0
        return self.screen.is_still and self._quiet_seconds > _IDLE_AFTER and not has_notice

    def _rest(self) -> list[pygame.Event]:
        """A hidden window needs no frames, and an idle one few. Input ends an idle rest at once, and is returned."""
        if self._minimised:
            pygame.time.wait(250)
        elif self._is_asleep:
            pygame.time.wait(1000 // IDLE_RATE)  # waiting for an event would poll a thousand times a second
        elif self._quiet_seconds > _IDLE_AFTER:
            event = pygame.event.wait(1000 // IDLE_RATE)
            if event.type != pygame.NOEVENT:
                return [event]
        return []

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type in _CLOSING_EVENTS:
            self.close()
        elif event.type in _HIDING_EVENTS:
            # Another window of this process is hidden as it is destroyed.
            self._minimised |= event.dict.get("window", self.native) is self.native
        elif event.type in _SHOWING_EVENTS:
            self._minimised = False
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        else:
            if event.type in POINTER_EVENTS:
                event.pos = self._in_pixels(event.pos)
            self._inputs.send(event, self.screen, waiting=self._transition.busy)

    def _follow_fingers(self, seconds: float) -> None:
        touch = self._inputs.touch
        touch.update(seconds, self.screen)
        if self.context.on_touch and not self.context.has_large_targets and not touch.is_down:
            self.context.has_large_targets = True
            self._fit_screen()

    def _place_input_method(self) -> None:
        """It shows its candidates by the field that has the focus, whose place it wants in points."""
        if field := self.screen.router.focus:
            pygame.key.set_text_input_rect([round(pixels / self._density) for pixels in field.rect])

    @property
    def _density(self) -> float:
        return self.native.get_surface().width / self.native.size[0]

    def _in_pixels(self, position: tuple[int, int]) -> tuple[float, float]:
        """On a dense display, the pointer's position comes in points."""
        return position[0] * self._density, position[1] * self._density

    def _fit_screen(self) -> None:
        self.context.density = self._density
        self.screen.resize(self.native.get_surface().size)

    def _update(self, seconds: float) -> None:
        if self.native.get_surface().size != self.screen.rect.size:
            self._transition.stop()
            self._fit_screen()
        self._transition.update(seconds)
        if not self._transition.busy:
            self._transition_picture = None
            self._clear_up()
            self._inputs.catch_up(self.screen)
        if not self._transition.busy:  # the kept press may have started another
            self.screen.router.update(seconds)
            self.screen.update(seconds)

    def _arriving_by(self, transition: Transition) -> Animation:
        """The old picture stays for a few frames while the new screen gets ready. That then draws in every frame."""
        before, after, canvas = self._transition_surfaces(self.screen.rect.size)
        before.blit(self.native.get_surface())
        self._transition_picture = before
        began = self._transition.seconds
        yield
        for frames, _ in enumerate(self._getting_ready(after), start=1):
            waited = self._transition.seconds - began
            # Where frames are slow anyway, spreading the work only makes the wait longer.
            longest = pygame.math.clamp(frames * _SLOW_FRAME, _LEAST_PREPARING, _MOST_PREPARING)
            if waited >= longest:
                self.screen.draw(after)
                break
            yield
        self._transition_picture = canvas
        for _ in transition(self._transition, before, after, canvas):
            self.screen.draw(after)
            yield

    def _getting_ready(self, picture: pygame.Surface) -> Animation:
        """Each of these takes most of a frame."""
        yield  # this one has made the screen
        self._clear_up()
        yield
        yield from self.screen.prepare()
        yield
        self.screen.draw(picture)
        yield

    def _clear_up(self) -> None:
        if self._has_left_a_screen:
            self._has_left_a_screen = False
            self.on_screen_left()

    def _draw_screen(self, surface: pygame.Surface) -> None:
        if self._transition_picture:
            surface.blit(self._transition_picture)
        elif surface.get_bitsize() == 32:
            self.screen.draw(surface)
        else:  # the glow is written for 32-bit pixels
            deep = pygame.Surface(surface.size, depth=32)
            self.screen.draw(deep)
            surface.blit(deep)

    def _draw_notice(self, surface: pygame.Surface, seconds: float) -> None:
        if self.context.notice:
            self._notice = self.context.notice
            self._notice_seconds_left = _NOTICE_SECONDS
            self.context.notice = ""
        if self._notice_seconds_left > 0:
            self._notice_seconds_left -= seconds
            midtop = surface.width / 2, 78 * self.screen.unit
            draw_note(surface, self._notice, self.context.theme.brass, self.screen.look, midtop=midtop)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        with suppress(pygame.error):
            if fullscreen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def _toggle_fullscreen(self) -> None:
        self.context.settings.fullscreen = not self.context.settings.fullscreen
        self.apply_settings()


def _open_native(size: tuple[int, int] | None) -> pygame.Window:
    try:
        open_display()
    except pygame.error as error:
        raise NoDisplayError from error
    with locale_for_titles():
        native = pygame.Window("Beamwright", size or _first_size(), resizable=True, allow_high_dpi=True)
    native.minimum_size = _SMALLEST
    native.set_icon(pygame.image.load(ASSETS / "icon.svg"))
    pygame.key.stop_text_input()  # until a field has the focus, or an input method would swallow Q and E
    return native


def _three_surfaces(size: tuple[int, int]) -> list[pygame.Surface]:
    return [pygame.Surface(size, depth=32) for _ in range(3)]


def _first_size() -> tuple[int, int]:
    """1280 by 720 if that fits, and on a large desktop four fifths of what would fit."""
    width, height = pygame.display.get_desktop_sizes()[0]
    fitting_scale = min(width / 1280, height / 720)
    scale = max(min(fitting_scale, 1.0), 0.8 * fitting_scale)
    return round(1280 * scale), round(720 * scale)


def _without_stale_motion(events: Sequence[pygame.Event]) -> list[pygame.Event]:
    """A fast mouse reports many times a frame, and only its last position matters."""
    kept = []
    for event, following in zip_longest(events, events[1:]):
        is_stale = following is not None and event.type == following.type == pygame.MOUSEMOTION
        if not is_stale:
            kept.append(event)
    return kept
