"""The real command in a real X window, driven by the X server's own mouse and keyboard."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from helpers import FIRST_LIGHT, ROOT, game_of, saved
from waiting import PATIENCE

from game.cli import main
from game.editing.draft import Draft
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.ui.app.context import ScreenContext
from game.ui.editor.editor import Editor
from game.ui.pack_editor.assistant import Assistant
from game.ui.play.play import Play

_MUST_RUN = sys.platform == "linux" and os.environ.get("CI")
pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not _MUST_RUN, reason="needs Xvfb and xdotool"
)
SIZE = (1280, 720)
# Two minutes in the game. By then a lost click is far likelier than a slow disk.
_MOST_LOOKS = 1200


class Desk:
    def __init__(self, env, title, game):
        self._env = env
        self._game = game
        self._window = self.xdotool("search", "--sync", "--name", f"{title}.*Beamwright").split()[0]

    def let_pass(self, seconds):
        """Of the game's own time, which runs slow on a busy machine."""
        print(seconds, file=self._game.stdin, flush=True)
        assert self._game.stdout.readline() == "passed\n"

    def xdotool(self, *words):
        self.let_pass(0.25)
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._env, text=True, timeout=PATIENCE)

    def until(self, path, text):
        for _ in range(_MOST_LOOKS):
            self.let_pass(0.1)
            if path.exists() and text in path.read_text():
                return
        pytest.fail(f"{text} never appeared in:\n{path.read_text()}")

    def point(self, spot):
        self.xdotool("mousemove", "--window", self._window, round(spot[0]), round(spot[1]))

    def drag(self, start, end):
        self.point(start)
        self.xdotool("mousedown", 1)
        self.point(end)
        self.xdotool("mouseup", 1)

    def click(self, spot):
        self.point(spot)
        self.xdotool("click", 1)


@contextmanager
def desk_for(title, log, *words):
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as display, log.open("w") as errors:
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        env |= {"PYTHONPATH": str(ROOT), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, ROOT / "tests" / "watched_game.py", *words]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
        with subprocess.Popen(command, env=env, text=True, **pipes) as game:
            try:
                yield Desk(env, title, game)
            finally:
                game.kill()
                display.terminate()


def laid_out(screen):
    """A twin of what the other process shows, to find out where things are."""
    screen.resize(SIZE)
    return screen


def test_a_puzzle_is_won_with_the_mouse(tmp_path):
    camera, log = laid_out(Play(game_of(FIRST_LIGHT), {})).view.camera, tmp_path / "log"
    with desk_for("room", log, "play", "--verbose", saved(tmp_path, FIRST_LIGHT)) as desk:
        desk.drag(camera.to_screen(17.128, 4.41), camera.to_screen(21, 9))
        desk.until(log, "solved room\n")


def test_a_puzzle_with_a_prism_a_rail_and_a_door_is_built_from_nothing(driver, tmp_path):
    path = tmp_path / "new.xml"
    twin = laid_out(Editor(Draft(path), {}, ScreenContext(), Assistant()))
    at, palette = twin.canvas.viewport.camera.to_screen, {button.tip: button.rect.center for button in twin.widgets()}

    def inspector(name):
        twin.draft.take_outside_change()
        twin.canvas.select([twin.draft.contents.label_named(name)])
        return twin.inspector.form

    with desk_for("new.xml", tmp_path / "log", "edit", path) as desk:

        def place(kind, x, y):
            desk.click(palette[kind])
            desk.click(at(x, y))
            desk.until(path, f"<{kind} ")

        def type_in(name, field, text):
            desk.click(inspector(name).field((0, field)).rect.center)
            desk.xdotool("key", "ctrl+a", *text, "Return")
            desk.until(path, f'{field}="{text}"')

        place("laser", 3, 9)
        desk.click(inspector("laser1").toggle((0, "color"), "green").rect.center)
        desk.until(path, 'color="green"')
        place("target", 28, 9)
        place("door", 22, 9)
        type_in("door1", "angle", "90")
        place("switch", 18.3, 3)
        desk.click(inspector("switch1").toggle((0, "latch"), "flag").rect.center)
        desk.until(path, 'latch="true"')
        desk.xdotool("key", "w")
        desk.click(at(22, 9))
        desk.until(path, 'wire="switch1"')
        place("prism", 12, 14)
        type_in("prism1", "angle", "90")
        desk.xdotool("key", "r")
        desk.until(path, 'rail="8,14 16,14"')
        desk.drag(at(16, 14), at(12, 14))
        desk.until(path, 'rail="8,14 12,14"')
        desk.drag(at(8, 14), at(12, 9))
        desk.until(path, 'rail="12,9 12,14"')

        at = laid_out(Play(Game(load(path)), {})).view.camera.to_screen
        desk.xdotool("key", "F5")
        desk.drag(at(12, 14), at(12, 8))
        desk.let_pass(2)
        desk.drag(at(12, 9), at(12, 14))
        desk.let_pass(2)
        desk.xdotool("key", "Return")  # skips the celebration
        desk.xdotool("key", "Return")
        desk.until(path, "<solution>")
    assert "<wait" in path.read_text()
    assert main(["verify", str(path)]) == 0
