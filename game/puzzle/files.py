"""Finding the puzzle files that a path stands for."""

import re
from pathlib import Path

from game.puzzle.errors import Problem, PuzzleError
from game.resources import PUZZLES


def puzzle_files(path: Path | None) -> list[Path]:
    """A file itself, a folder's XML files in natural order, or for None the built-in campaign."""
    path = path or PUZZLES
    if not path.is_dir():
        return [path]
    found = [file for file in path.rglob("*") if _is_puzzle(file, path)]
    if not found:
        raise PuzzleError(path, [Problem(1, "this folder holds no .xml files; give one that has puzzles")])
    return sorted(found, key=_natural_order)


def _is_puzzle(file: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    if file.suffix.lower() != ".xml" or hidden or not file.is_file():
        return False
    if not file.resolve().is_relative_to(folder.resolve()):
        # A stranger's folder must not make the game read anything else.
        raise PuzzleError(file, [Problem(1, "this link leads out of the folder; copy the file in instead")])
    return True


def _natural_order(file: Path) -> tuple[list[str], Path]:
    return [re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), part.casefold()) for part in file.parts], file
