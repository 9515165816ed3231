import json
import subprocess
import sys
import time
from typing import NamedTuple

import numpy as np
from helpers import ROOT


class FrameTime(NamedTuple):
    """In milliseconds. The thread's own time leaves out what other programs and the display take."""

    thread: float
    wall: float


def show(what, figure):
    print(f"{what:<58}{figure}", flush=True)


def spread(samples_ms):
    return f"median {np.median(samples_ms):.2f} ms, 99th {np.percentile(samples_ms, 99):.2f} ms"


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def frame_time(work):
    thread_start = time.thread_time()
    wall, _ = timed(work)
    return FrameTime(1000 * (time.thread_time() - thread_start), 1000 * wall)


def frame_spread(frames):
    thread, wall = zip(*frames, strict=True)
    return f"thread: {spread(thread)}; wall: {spread(wall)}"


def command(*words, status=0):
    """The seconds that a real command takes, and its output."""
    seconds, done = timed(
        lambda: subprocess.run([sys.executable, ROOT / "main.py", *words], capture_output=True, text=True)
    )
    assert done.returncode == status, done.stdout + done.stderr
    return seconds, json.loads(done.stdout)["puzzles"] if "--json" in words else done.stdout
