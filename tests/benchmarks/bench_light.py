"""Lit frames beside those of the last unlit release, in that release's own rooms. It needs git, and the history."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from helpers import ROOT
from timing import show

UNLIT_RELEASE = "5b46dd4"
ROOMS = ("first-light", "plait", "sidestep", "bridge-party", "white-again", "homeward-bound", "grand-optic", "dolls")
ROUNDS = 3
GOAL = 1.5


def frame_costs(checkout, rooms):
    probe = Path(__file__).with_name("turning_frames.py")
    done = subprocess.run([sys.executable, probe, *rooms], cwd=checkout, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def compared(unlit, lit):
    pairs = zip(("wall", "thread", "both cores"), unlit, lit, strict=True)
    return "; ".join(f"{clock} {old:.1f} to {new:.1f} ms ({new / old:.2f})" for clock, old, new in pairs)


def run(scratch):
    archive = scratch / "unlit.zip"
    subprocess.run(["git", "archive", "-o", archive, UNLIT_RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, scratch / "unlit")
    rooms = [next(scratch.glob(f"unlit/puzzles/*/*{name}.xml")) for name in ROOMS]
    # In turn, and the best of each, so that other programs disturb both alike.
    rounds = [[frame_costs(checkout, rooms) for checkout in (scratch / "unlit", ROOT)] for _ in range(ROUNDS)]
    unlit, lit = np.min(rounds, axis=0)
    for name, old, new in zip(ROOMS, unlit, lit, strict=True):
        show(name, compared(old, new))
    show(f"all of them; the goal is {GOAL}", compared(unlit.mean(axis=0), lit.mean(axis=0)))
