import locale
from itertools import pairwise

import pygame
import pytest

from game.ui.app.animation import Animator
from game.ui.app.screen import Screen
from game.ui.app.transitions import fade
from game.ui.app.window import Window


class LocaleStandIn:
    """As Python on Windows, it can report a name that is not ASCII, and then refuses to set it."""

    def __init__(self, name):
        self.names = [name]

    def __call__(self, category, name=None):
        if name is not None:
            if not name.isascii():
                raise locale.Error("unsupported locale setting")
            self.names.append(name)
        return self.names[-1]


@pytest.mark.parametrize(
    ("video_driver", "name", "goes_plain"),
    [
        ("windows", "Norwegian Bokmål_Norway.1252", False),
        ("windows", "English_Ireland.1252", False),
        ("x11", "Turkish_Türkiye.1254", False),
        ("x11", "en_IE.UTF-8", True),
    ],
)
def test_the_window_opens_in_any_locale_and_leaves_it_as_it_was(monkeypatch, video_driver, name, goes_plain):
    stand_in = LocaleStandIn(name)
    monkeypatch.setattr(locale, "setlocale", stand_in)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: video_driver)
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = Window((640, 400))
    window.show(Screen(), "Room")
    title = window.native.title
    window.native.destroy()
    assert (title, stand_in.names[-1], "C" in stand_in.names) == ("Room - Beamwright", name, goes_plain)


def test_an_animation_may_end_by_starting_the_next():
    animator = Animator()

    def first():
        yield
        animator.start(animator.pause(1))

    animator.start(first())
    animator.update(0.1)
    assert animator.busy
    for _ in range(2):
        animator.update(1)
    assert not animator.busy


class SlowToPrepare(Screen):
    def __init__(self, steps):
        super().__init__()
        self.steps_left = steps
        self.left_at_each_draw = []

    def prepare(self):
        while self.steps_left:
            self.steps_left -= 1
            yield

    def draw(self, surface):
        self.left_at_each_draw.append(self.steps_left)


def test_no_frame_of_an_arrival_has_two_heavy_jobs(driver):
    window = driver.window
    screen = SlowToPrepare(20)
    clearings = []
    window.on_screen_left = lambda: clearings.append(None)
    window.show(screen, None, fade)
    jobs_so_far = []
    for _ in range(60):
        window.frame(1 / 60)
        jobs_so_far.append(len(clearings) + 20 - screen.steps_left + len(screen.left_at_each_draw))
    assert jobs_so_far[0] == 0
    assert max(later - earlier for earlier, later in pairwise(jobs_so_far)) == 1
    assert (len(clearings), screen.left_at_each_draw[0]) == (1, 0)


@pytest.mark.parametrize(("frame_seconds", "longest"), [(1 / 60, 0.65), (0.1, 0.2)])
def test_a_screen_that_is_never_ready_is_shown_all_the_same(driver, frame_seconds, longest):
    screen = SlowToPrepare(10_000)
    driver.window.show(screen, None, fade)
    driver.wait(longest, round(longest / frame_seconds))
    assert screen.left_at_each_draw


def test_only_its_own_hiding_stops_a_window(driver):
    driver.send(pygame.WINDOWHIDDEN, window=None)
    assert not driver.window.context.sounds.speaker.is_paused
    driver.send(pygame.WINDOWHIDDEN, window=driver.window.native)
    assert driver.window.context.sounds.speaker.is_paused
