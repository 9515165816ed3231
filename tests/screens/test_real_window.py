"""The installed loop in a real X window, driven by the X server's own mouse."""

import os
import queue
import shutil
import subprocess
import sys
import threading
import time

import pytest
from helpers import FIRST_LIGHT, ROOT, game_of, saved

from game.screens.play import Play

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        server.terminate()


def test_a_puzzle_is_won_with_the_mouse(display, tmp_path):
    layout = Play(game_of(FIRST_LIGHT), {})
    layout.resize((1280, 720))
    grip, goal = (layout.view.camera.to_screen(*spot) for spot in ((17.128, 4.41), (21, 9)))

    def xdotool(*words):
        return subprocess.run(["xdotool", *map(str, words)], env=display, check=True, capture_output=True, timeout=90)

    command = [sys.executable, ROOT / "main.py", "play", "--verbose", saved(tmp_path, FIRST_LIGHT)]
    with subprocess.Popen(command, env=display, stderr=subprocess.PIPE, text=True) as game:
        try:
            lines = queue.Queue()
            threading.Thread(target=lambda: [lines.put(line) for line in game.stderr], daemon=True).start()
            window = xdotool("search", "--sync", "--name", "room.*Beamwright").stdout.split()[0].decode()
            for (x, y), then in ((grip, "mousedown"), (goal, "mouseup")):
                xdotool("mousemove", "--window", window, round(x), round(y))
                time.sleep(0.2)
                xdotool(then, 1)
            while (line := lines.get(timeout=30)) != "solved room\n":
                assert "Traceback" not in line
        finally:
            game.kill()
