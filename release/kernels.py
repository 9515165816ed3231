"""Compiling every kernel for each kind of processor.

Run as a module, it also prints shell commands after which the game's source runs on the quickest of them.
"""

import os
import shlex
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
    _compile_for_each_processor()
    # A second start loads just what a player's will, and none of the kernels that are only parts of others.
    for processor in PROCESSORS:
        _rehearse(processor, str(COMPILED))


def _compile_for_each_processor() -> None:
    with ThreadPoolExecutor() as pool:
        list(pool.map(_rehearse, PROCESSORS))


def _rehearse(processor: str, *arguments: str) -> None:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, "-m", "release.rehearsal", *arguments]
    if subprocess.run(command, cwd=ROOT, env=inherited | numba_settings(processor)).returncode:
        raise ReleaseError(f"the kernels for {processor} could not be made; this machine must be able to run them")


if __name__ == "__main__":
    _compile_for_each_processor()
    for name, value in numba_settings(next(iter(PROCESSORS))).items():
        print(f"export {name}={shlex.quote(value)}")
