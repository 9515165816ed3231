"""Run every kernel as the game does, so that it is compiled. Given a folder, copy the compiled code there.

numba compiles a kernel for the types that it is called with, and for the processor that the environment names.
"""

import importlib
import json
import os
import pkgutil
import shutil
import sys
from pathlib import Path
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import numpy as np
import pygame

import game
from game.geometry.jit.caching import DIGESTS_FILE, KernelCache
from game.geometry.jit.sources import source_digest
from game.optics.mending import load_kernels
from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.solver.warming import warm_up
from game.ui.app.context import ScreenContext
from game.ui.app.rehearsal import rehearse
from game.view.light.kernels.strokes import STROKE
from game.view.light.still_light import StillLight


def run_every_kernel() -> None:
    rehearse(ScreenContext().theme)
    warm_up()
    # The game leaves these until the editor opens, and until light is dense.
    load_kernels(Game(load(open_pack(None).rooms[0].path)).lighting.scene)
    StillLight(pygame.Rect(0, 0, 8, 8)).show(np.empty(0, STROKE))


def all_kernels() -> set[Any]:
    modules = [importlib.import_module(entry.name) for entry in pkgutil.walk_packages(game.__path__, "game.")]
    values = [value for module in modules for value in vars(module).values()]
    return {value for value in values if isinstance(getattr(value, "_cache", None), KernelCache)}


def export(kernels: set[Any], folder: Path) -> None:
    """All that has been loaded of them, in the form in which a build holds it."""
    for kernel in kernels:
        for signature in kernel.signatures:
            shutil.copy(kernel._cache.file_for(signature, kernel.targetctx), folder)
    digests = {kernel.__module__: source_digest(kernel.__module__).hex() for kernel in kernels}
    (folder / DIGESTS_FILE).write_text(json.dumps(digests, indent=1, sort_keys=True))


def _main(folder: Path | None) -> None:
    run_every_kernel()
    kernels = all_kernels()
    if idle := sorted(f"{kernel.__module__}.{kernel.__name__}" for kernel in kernels if not kernel.signatures):
        sys.exit(f"A player would have to compile {', '.join(idle)}. Have `run_every_kernel` call it.")
    if folder:
        export(kernels, folder)


if __name__ == "__main__":
    _main(Path(sys.argv[1]) if sys.argv[1:] else None)
