"""Starting and idling, as seen from outside. It needs Linux, X11 and xdotool."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from helpers import ROOT
from timing import command, show

from game.puzzle.packs.opening import open_pack


def window_called(name, game):
    while not (found := subprocess.run(["xdotool", "search", "--name", name], capture_output=True).stdout.split()):
        assert game.poll() is None, "the game has ended"
        time.sleep(0.02)
    return found[0].decode()


def share_of_a_core(process, seconds=6):
    def used():
        return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return f"{(used() - before) / seconds:.1%} of a core"


def run(scratch):
    if not (os.environ.get("DISPLAY") and shutil.which("xdotool")):
        print("This section needs an X11 display and xdotool. Try it under xvfb-run.", flush=True)
        return
    show("--help", f"{np.median([command('--help')[0] for _ in range(5)]):.2f} s")
    words = [
        sys.executable,
        ROOT / "main.py",
        "play",
        open_pack(None).rooms[2].path,
        "--size",
        "1920x1080",
    ]
    for name, cache in (("very first start", {"NUMBA_CACHE_DIR": str(scratch / "empty")}), ("later start", {})):
        start = time.perf_counter()
        with subprocess.Popen(words, env=os.environ | cache, start_new_session=True) as game:
            window_called("Beamwright", game)
            shown = time.perf_counter() - start
            window = window_called(" - Beamwright", game)
            show(f"{name}: window, playable room", f"{shown:.2f} s, {time.perf_counter() - start:.2f} s")
            if not cache:
                time.sleep(4)
                show("an idle room", share_of_a_core(game))
                subprocess.run(["xdotool", "windowunmap", "--sync", window], check=True)
                time.sleep(1)
                show("hidden", share_of_a_core(game))
            os.killpg(game.pid, 9)
