"""Prints the cost of 1080p frames in which a lit piece swings, as JSON: python turning_frames.py ROOM...

It runs in a checkout of this release or of the last unlit one, whose modules had other names.
"""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np

FRAMES = 90
WARMING_FRAMES = 45
SWING = 1.5  # degrees each way, so that the light on the floor must really change

sys.path.insert(0, str(Path.cwd()))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
if Path("game/cli/bench.py").exists():
    from game.puzzle.reader import load

    from game.cli import bench

    bench._NUDGE = SWING
else:
    from game.cli.commands import bench
    from game.puzzle.xml.reader import load

    bench._SMALL_TURN = SWING


def clocks():
    return np.array([time.perf_counter(), time.thread_time(), time.process_time()])


def paced(work):
    """Milliseconds a frame: by the wall clock, on this thread, and on all threads until the next frame."""
    if work.__name__ != "frame":
        return None
    samples = []
    for _ in range(WARMING_FRAMES + FRAMES):
        start = clocks()
        work()
        wall, thread, _ = clocks() - start
        time.sleep(max(1 / 60 - wall, 0))
        samples.append([wall, thread, (clocks() - start)[2]])
    wall, thread, process = 1000 * np.array(samples[WARMING_FRAMES:]).T
    # The second core does not work in every frame, so a median would hide its share.
    return [np.median(wall), np.median(thread), np.mean(process)]


bench.require_pygame_ce()
bench.median_ms = paced
print(json.dumps([bench.measure(load(Path(room)))["frame_ms"] for room in sys.argv[1:]]))
