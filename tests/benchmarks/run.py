"""Benchmarks: python tests/benchmarks/run.py [SECTION ...]. Those that open a window need a display.

side_by_side/run.py compares this checkout with another.
"""

import gc
import importlib
import os
import sys
import tempfile
import time
from pathlib import Path

SECTIONS = (
    "memory",
    "tracer",
    "frames",
    "light",
    "aids",
    "starting",
    "solver",
    "proofs",
    "generator",
    "analysis",
    "scale",
)

if __name__ == "__main__":
    gc.set_threshold(50_000)  # as the program does
    here = Path(__file__).parent
    sys.path[1:1] = [str(here.parent), str(here.parent.parent)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ.update(BEAMWRIGHT_HOME=scratch, PYGAME_HIDE_SUPPORT_PROMPT="1")
        for section in sys.argv[1:] or SECTIONS:
            print(f"== {section}", flush=True)
            began = time.perf_counter()
            importlib.import_module(f"bench_{section}").run(Path(scratch))
            print(f"== {section} took {time.perf_counter() - began:.0f} s", flush=True)
