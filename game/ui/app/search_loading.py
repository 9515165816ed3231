"""Having the search ready without holding up a frame."""

import subprocess
import sys
from concurrent.futures import Future
from functools import cache
from pathlib import Path

import game as package
from game.solver.warming import is_compiled, warm_up
from game.ui.app.background import in_background


@cache
def search_is_ready() -> Future[None]:
    """The first call starts the work."""
    return in_background(_load_search)


def _load_search() -> None:
    if not is_compiled():
        _compile_in_another_process()
    warm_up()


def _compile_in_another_process() -> None:
    """The compiler is busy Python, and here it would starve the window's thread. It leaves its work in the cache."""
    subprocess.run(
        [sys.executable, "-m", "game.solver.warming"],
        cwd=Path(package.__file__).parent.parent,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        check=False,
    )
