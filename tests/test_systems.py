"""What Windows and macOS do otherwise than Linux, as far as it can be shown on any of them."""

from pathlib import Path

import pygame
import pytest

from game import storage
from game.cli.arguments import with_wildcards_expanded
from game.ui.app.screen import Screen
from game.ui.input.gamepad import Gamepads
from game.ui.input.inputs import Inputs


def test_wildcards_are_expanded_but_brackets_are_letters(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b [1].xml", "a [1].xml", "a 1.xml"):
        Path(name).touch()
    assert with_wildcards_expanded(["verify", "* [1].xml", "*.zip"]) == ["verify", "a [1].xml", "b [1].xml", "*.zip"]


@pytest.mark.parametrize(("refusals", "content"), [(3, b"new"), (99, b"old")])
def test_a_save_waits_a_moment_for_a_reader(refusals, content, tmp_path, monkeypatch):
    path = tmp_path / "save"
    path.write_bytes(b"old")
    pauses = []
    replace = Path.replace

    def replace_unless_open(draft, target):
        if len(pauses) < refusals:
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_open)
    monkeypatch.setattr(storage.time, "sleep", pauses.append)
    if content == b"old":
        with pytest.raises(PermissionError):
            storage.write_atomically(path, b"new")
    else:
        storage.write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [content]


def test_a_second_pad_neither_jitters_nor_unplugs_the_first_ones_hold():
    pads = Gamepads()

    def stick(pad, value):
        return pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=0, value=value)

    _, held = pads.take(stick(0, 30_000))
    assert held
    assert pads.take(stick(1, 90)) == (set(), set())
    assert pads.take(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)) == (set(), set())
    assert pads.heading == (30_000, 0)
    assert pads.take(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)) == (held, set())


@pytest.mark.parametrize(("shift", "expected"), [(True, [0.5]), (False, [])])
def test_a_sideways_wheel_counts_only_with_shift(shift, expected):
    screen = Screen()
    notches = []
    screen.scroll = notches.append
    screen.context.fine = shift
    wheel = pygame.Event(pygame.MOUSEWHEEL, precise_x=-0.5, precise_y=0.0)
    Inputs(screen.context, lambda: None).send(wheel, screen, waiting=False)
    assert notches == expected
