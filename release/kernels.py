"""Compiling every kernel for each kind of processor."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from release.errors import ReleaseError
from release.places import ROOT, WORK
from release.processors import PROCESSORS, numba_settings

COMPILED = WORK / "kernels"


def compile_kernels() -> None:
    """Into `COMPILED`. What an earlier build compiled is used again, if its source is the same."""
    shutil.rmtree(COMPILED, ignore_errors=True)
    COMPILED.mkdir(parents=True)
    with ThreadPoolExecutor() as pool:
        list(pool.map(_rehearse, PROCESSORS))
    # A second start loads just what a player's will, and none of the kernels that are only parts of others.
    for processor in PROCESSORS:
        _rehearse(processor, str(COMPILED))


def _rehearse(processor: str, *arguments: str) -> None:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    settings = inherited | numba_settings(processor) | {"NUMBA_CACHE_DIR": str(WORK / "cache")}
    command = [sys.executable, "-m", "release.rehearsal", *arguments]
    if subprocess.run(command, cwd=ROOT, env=settings).returncode:
        raise ReleaseError(f"the kernels for {processor} could not be made; this machine must be able to run them")
