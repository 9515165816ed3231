"""Winning a room with the mouse, in a real X window."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

from release.errors import ReleaseError
from release.trial.install import PATIENCE_SECONDS, Install, tool

# The wall fills the middle of the window. Dragged down, it lets the light by.
_ROOM = """
<puzzle format="1" title="Trial">
  <laser x="2" y="9" color="red"/>
  <wall x="16" y="9" width="5" height="4" allow="move"/>
  <target x="30" y="9" needs="red"/>
</puzzle>
"""
_DRAG = (
    "mousemove --window {0} 640 360 sleep 0.3 mousedown 1 sleep 0.3 mousemove --window {0} 640 520 sleep 0.3 mouseup 1"
)
_MOST_DRAGS = 40


def win_a_room(install: Install) -> None:
    (install.scratch / "trial.xml").write_text(_ROOM)
    command = [*install.window_program, "play", "trial.xml", "--size", "1280x720"]
    with _display() as display, _running(command, install, display):
        began = time.monotonic()
        window = _xdotool(display, "search --sync --name Trial.-.Beamwright").split()[0]
        print(f"{time.monotonic() - began:5.1f} s  until a room can be played", flush=True)
        for _ in range(_MOST_DRAGS):
            _xdotool(display, _DRAG.format(window) + " sleep 2")
            if any(install.home.rglob("*won*.json")):
                print(f"{time.monotonic() - began:5.1f} s  until it is won and saved", flush=True)
                return
    raise ReleaseError("the room was never won")


@contextmanager
def _display() -> Iterator[str]:
    command = [tool("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1600x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def _running(command: list[str], install: Install, display: str) -> Iterator[None]:
    # Under Wine, Python does not start if one of its streams is a Unix file.
    pipe = subprocess.PIPE
    environment = install.environment | {"DISPLAY": display}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=install.scratch, env=environment) as game:
        try:
            yield
        finally:
            game.kill()


def _xdotool(display: str, words: str) -> str:
    command = [tool("xdotool"), *words.split()]
    return subprocess.check_output(command, env={"DISPLAY": display}, text=True, timeout=PATIENCE_SECONDS)
