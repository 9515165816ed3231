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
    """Compiles the search in another process, which cannot hold up this one's frames, and then loads it."""

    def prepare() -> None:
        home = Path(package.__file__).parent.parent
        quiet = subprocess.DEVNULL
        if not is_compiled():
            subprocess.run(
                [sys.executable, "-m", "game.solver.warming"], cwd=home, stdout=quiet, stderr=quiet, check=False
            )
        warm_up()

    return in_background(prepare)
