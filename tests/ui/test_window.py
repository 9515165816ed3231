import locale

import pygame
import pytest

from game.ui.app.animation import Animator
from game.ui.app.screen import Screen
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
