"""Which of a folder's files are puzzles, and which only look as if they were meant to be."""

import os
import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import Path

from game.problems import Problem
from game.puzzle.archives import is_file
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.pack import MANIFEST, LeftOut, Pack, PackProblem
from game.puzzle.xml.parsing import root_tag

MAX_ROOMS = 5000
# `verify --junit` is often told to write into the folder that it checks.
REPORT_TAGS = frozenset({"testsuites", "testsuite"})

_DIGITS = re.compile("[0-9]+")
_NEVER_A_PUZZLE = re.compile(
    r"""
      ^readme
    | [~\#]$ | \.(bak\d*|backup|bkp|old|orig|rej|save|sw[op]|te?mp)$  # what editors and merges leave behind
    | \.(png|jpe?g|gif|bmp|webp|svg)$
    """,
    re.VERBOSE,
)
_ALMOST_XML = re.compile(
    r"""
      \.xml\.                      # a second extension
    | \.xml.$                      # one character too many
    | [-_,\ ]xml$                  # no dot
    | \.(?!xml$)(?=[ml]*x)[xml]{2,4}$  # letters swapped, dropped or doubled
    | \.(zml|cml|xnl|xmk|xm1)$     # a slip of the finger
    """,
    re.VERBOSE,
)


def files_in(folder: Path) -> tuple[list[Path], list[LeftOut]]:
    """All that is not hidden, and the folders that could not be looked into."""
    files: list[Path] = []
    errors: list[OSError] = []
    for parent, folder_names, file_names in os.walk(folder, onerror=errors.append):
        folder_names[:] = _visible(folder_names)
        parent_path = Path(parent)
        files.extend(parent_path / name for name in _visible(file_names))
    unreadable = [
        LeftOut(Path(error.filename), Problem(PackProblem.UNREADABLE_FOLDER, arguments={"reason": error.strerror}))
        for error in errors
    ]
    return files, unreadable


def sort_out(files: Iterable[Path], folder: Path, listed: Collection[Path]) -> tuple[list[Path], list[LeftOut]]:
    """The unlisted puzzles in natural order, and the other files that a designer should hear of."""
    puzzles: list[Path] = []
    left_out = []
    for file in files:
        if len(listed) + len(puzzles) > MAX_ROOMS:
            break
        if file in listed:
            continue
        if _is_puzzle(file, folder):
            puzzles.append(file)
            continue
        problem = _why_left_out(file, folder)
        if problem:
            left_out.append(LeftOut(file, problem))
    if len(listed) + len(puzzles) > MAX_ROOMS:
        raise PuzzleError(folder, [Problem(PackProblem.TOO_MANY_ROOMS, arguments={"most": MAX_ROOMS})])
    return sorted(puzzles, key=_natural_order), left_out


def require_inside(file: Path, folder: Path) -> None:
    """A stranger's folder must not make the game read anything else."""
    if _leads_out(file, folder):
        raise PuzzleError(file, [Problem(PackProblem.LINK_LEADS_OUT)])


def _is_puzzle(file: Path, folder: Path) -> bool:
    if not _is_named_as_puzzle(file):
        return False
    require_inside(file, folder)
    # A file that is too broken to have a root is taken for a puzzle, and reading it tells what is wrong.
    tag = root_tag(file)
    return tag == Puzzle.tag or (tag is None and is_file(file))


def _why_left_out(file: Path, folder: Path) -> Problem | None:
    """For a file that is no room. None if it was plainly never meant as one."""
    name = file.name.lower()
    named_as_puzzle = _is_named_as_puzzle(file)
    if not named_as_puzzle and _NEVER_A_PUZZLE.search(name):
        return None
    tag = None if _leads_out(file, folder) else root_tag(file)
    if tag in REPORT_TAGS:
        return None
    if named_as_puzzle and tag:
        return Problem(PackProblem.OTHER_KIND, arguments={"root": tag})
    if name == MANIFEST:
        return None if tag == Pack.tag else Problem(PackProblem.NAMED_AS_MANIFEST)
    if tag == Puzzle.tag or _ALMOST_XML.search(name):
        return Problem(PackProblem.MISNAMED)
    return None


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("."))


def _is_named_as_puzzle(file: Path) -> bool:
    return file.suffix.lower() == ".xml" and file.name.lower() != MANIFEST


def _leads_out(file: Path, folder: Path) -> bool:
    if not file.is_symlink():
        return False
    return not (file.is_file() and file.resolve().is_relative_to(folder.resolve()))


def _natural_order(file: Path) -> tuple[list[str], Path]:
    """Puts 9 before 10."""
    return list(map(_padded, file.parts)), file


@lru_cache(maxsize=64)
def _padded(name: str) -> str:
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), name.casefold())
