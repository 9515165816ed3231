import json
import subprocess
import sys
import time

import numpy as np
from helpers import ROOT


def show(what, figure):
    print(f"{what:<58}{figure}", flush=True)


def spread(samples_ms):
    return f"median {np.median(samples_ms):.2f} ms, 99th {np.percentile(samples_ms, 99):.2f} ms"


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def command(*words, status=0):
    """The seconds that a real command takes, and its output."""
    seconds, done = timed(
        lambda: subprocess.run([sys.executable, ROOT / "main.py", *words], capture_output=True, text=True)
    )
    assert done.returncode == status, done.stdout + done.stderr
    return seconds, json.loads(done.stdout)["puzzles"] if "--json" in words else done.stdout
