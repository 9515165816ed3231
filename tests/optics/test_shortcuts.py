"""The tracer's quick ways give the same light as its plain ones, to the last bit."""

import hashlib
import importlib
import math
import os
import pkgutil
import random
import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT, random_piece

import game
from game.optics.kernels import contact, landing
from game.optics.kernels.sifting import MOST_SIFTED
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.targets import Target
from game.rules.lighting import scene_of


def crowd(seed, count, size, *, on_a_grid=False):
    """A scene whose pieces all stand near the far corner of its room, and may overlap."""
    rng = random.Random(seed)

    def place():
        if on_a_grid:
            return {"x": size - rng.randrange(2, 20), "y": size - rng.randrange(2, 20), "angle": 45 * rng.randrange(8)}
        return {"x": size - rng.uniform(2, 20), "y": size - rng.uniform(2, 20), "angle": rng.uniform(0, 360)}

    pieces = [random_piece(rng, **place()) for _ in range(count)]
    pieces += [Laser(**place()) for _ in range(12)]
    pieces.append(Target(radius=3, clear=True, **place()))
    puzzle = Puzzle(format=1, width=size, height=size, pieces=tuple(pieces))
    return scene_of(puzzle, [piece.start for piece in pieces])


@pytest.mark.parametrize("size", [22, 1000, 1_000_000])
@pytest.mark.parametrize("count", [0, 8, 60])
def test_sifting_drops_no_surface_that_light_meets(size, count):
    for seed in range(10):
        scene = crowd(seed, count, size)
        if size > 22 and count == 60:
            assert np.diff(scene.tables.cell_starts).max() > MOST_SIFTED
        sifted = scene.trace().tolist()
        scene.loosen(range(len(scene.tables.bodies)))
        assert scene.trace().tolist() == sifted


def digest_of_some_light():
    digest = hashlib.sha256()
    for seed in range(16):
        scene = crowd(seed, 25, 22, on_a_grid=seed % 2)
        for value in (*scene.trace().tolist(), *scene.tables.received.tolist()):
            digest.update(repr([number + 0 for number in value]).encode())  # adding 0 drops the sign of a zero
    return digest.hexdigest()


def test_plain_python_that_merges_every_interface_agrees():
    environment = os.environ | {
        "NUMBA_DISABLE_JIT": "1",
        "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "tests")]),
    }
    plain = subprocess.run([sys.executable, __file__], env=environment, capture_output=True, check=True, text=True)
    assert plain.stdout.strip() == digest_of_some_light()


def test_no_field_of_a_row_reads_as_one_of_numpys_own():
    fields = set()
    for module in pkgutil.walk_packages(game.__path__, "game."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, np.dtype) and value.type is np.record:
                fields.update(value.names)
    assert "scale" in fields
    assert not fields.intersection(dir(np.record))


if __name__ == "__main__":
    landing._STEEP = math.inf
    contact.CLEARING = math.inf
    print(digest_of_some_light())
