"""Where new work goes, and what it starts as."""

import itertools
import os
import shutil
from pathlib import Path

from game.editing.pack.manifest import new_manifest
from game.puzzle.packs.opening import manifest_of
from game.puzzle.packs.pack import MANIFEST
from game.resources import INSTALLED, PUZZLES
from game.storage import write_atomically


def unused_path(folder: Path, stem: str, suffix: str = ".xml") -> Path:
    paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def is_a_new_pack(path: Path) -> bool:
    if not path.exists():
        return not path.suffix
    if not path.is_dir():
        return False
    return all(file.name.lower() == MANIFEST for file in path.rglob("*.[xX][mM][lL]"))


def start_pack(folder: Path) -> None:
    if not folder.exists() or not manifest_of(folder):
        write_atomically(folder / MANIFEST, new_manifest())


def is_built_in(path: Path) -> bool:
    """An installed game's puzzles are never changed."""
    return INSTALLED and path.resolve().is_relative_to(PUZZLES.resolve())


def own_copy_of(built_in: Path, folder: Path) -> Path:
    """The folder gets a copy of the whole campaign, unless it is there already."""
    if not folder.exists():
        for original in PUZZLES.rglob("*.xml"):
            copy = folder / original.relative_to(PUZZLES)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
    return folder / built_in.resolve().relative_to(PUZZLES.resolve())
