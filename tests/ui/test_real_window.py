"""The real command in a real X window, driven by the X server's own mouse and keyboard."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from helpers import FIRST_LIGHT, ROOT, game_of, saved

from game.cli import main
from game.editing.draft import Draft
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.ui.app.screen import ScreenContext
from game.ui.editor.editor import Editor
from game.ui.play.play import Play

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"), reason="needs Xvfb and xdotool"
)
SIZE = (1280, 720)


class Desk:
    def __init__(self, env, title):
        self._env = env
        self._window = self.xdotool("search", "--sync", "--name", f"{title}.*Beamwright").split()[0]

    def xdotool(self, *words):
        time.sleep(0.25)
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._env, check=True, capture_output=True, text=True, timeout=120).stdout

    def point(self, spot):
        self.xdotool("mousemove", "--window", self._window, round(spot[0]), round(spot[1]))

    def drag(self, start, end):
        self.point(start)
        self.xdotool("mousedown", 1)
        self.point(end)
        self.xdotool("mouseup", 1)

    def click(self, spot):
        self.point(spot)
        self.xdotool("mousedown", 1, "sleep", 0.1, "mouseup", 1)


@contextmanager
def desk_for(title, log, *words):
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as display, log.open("w") as errors:
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        with subprocess.Popen([sys.executable, ROOT / "main.py", *words], env=env, stderr=errors) as game:
            try:
                yield Desk(env, title)
            finally:
                game.kill()
                display.terminate()


def until(path, text, poke=lambda: time.sleep(0.1)):
    for _ in range(200):
        if path.exists() and text in path.read_text():
            return
        poke()
    pytest.fail(f"{text} never appeared in:\n{path.read_text()}")


def laid_out(screen):
    """A twin of what the other process shows, to find out where things are."""
    screen.resize(SIZE)
    return screen


def test_a_puzzle_is_won_with_the_mouse(tmp_path):
    camera, log = laid_out(Play(game_of(FIRST_LIGHT), {})).view.camera, tmp_path / "log"
    with desk_for("room", log, "play", "--verbose", saved(tmp_path, FIRST_LIGHT)) as desk:
        desk.drag(camera.to_screen(17.128, 4.41), camera.to_screen(21, 9))
        until(log, "solved room\n")


def test_a_puzzle_with_a_prism_a_rail_and_a_door_is_built_from_nothing(driver, tmp_path):
    path = tmp_path / "new.xml"
    twin = laid_out(Editor(Draft(path), {}, ScreenContext()))
    at, palette = twin.canvas.viewport.camera.to_screen, {button.tip: button.rect.center for button in twin.widgets()}

    def inspector(name):
        twin.draft.take_outside_change()
        twin.canvas.select([twin.draft.contents.label_named(name)])
        return twin.inspector.form

    with desk_for("new.xml", tmp_path / "log", "edit", path) as desk:

        def place(kind, x, y):
            desk.click(palette[kind])
            desk.click(at(x, y))
            until(path, f"<{kind} ")

        def type_in(name, field, text):
            desk.click(inspector(name).field((0, field)).rect.center)
            desk.xdotool("key", "ctrl+a", *text, "Return")
            until(path, f'{field}="{text}"')

        place("laser", 3, 9)
        desk.click(inspector("laser1").toggle((0, "color"), "green").rect.center)
        until(path, 'color="green"')
        place("target", 28, 9)
        place("door", 22, 9)
        type_in("door1", "angle", "90")
        place("switch", 18.3, 3)
        desk.click(inspector("switch1").toggle((0, "latch"), "flag").rect.center)
        until(path, 'latch="true"')
        desk.xdotool("key", "w")
        desk.click(at(22, 9))
        until(path, 'wire="switch1"')
        place("prism", 12, 14)
        type_in("prism1", "angle", "90")
        desk.xdotool("key", "r")
        until(path, 'rail="8,14 16,14"')
        desk.drag(at(16, 14), at(12, 14))
        until(path, 'rail="8,14 12,14"')
        desk.drag(at(8, 14), at(12, 9))
        until(path, 'rail="12,9 12,14"')

        at = laid_out(Play(Game(load(path)), {})).view.camera.to_screen
        desk.xdotool("key", "F5", "sleep", 1)
        desk.drag(at(12, 14), at(12, 8))
        time.sleep(2)
        desk.drag(at(12, 9), at(12, 14))
        until(path, "<solution>", lambda: desk.xdotool("key", "Return"))
    assert "<wait" in path.read_text()
    assert main(["verify", str(path)]) == 0
