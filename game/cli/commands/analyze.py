"""beamwright analyze"""

import errno
import itertools
import os
import textwrap
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.progress import prepare_search, progress
from game.cli.reports import Report, run_over_puzzles
from game.editing.commands.solutions import store_solution
from game.editing.source import Source
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.writer import solution_xml
from game.solver.analysis.analysis import SHORTCUT_WORK, Analysis, analyze
from game.solver.analysis.fairness import WinningWindow
from game.solver.budget import MILLION, Budget
from game.wording.sentences import shown_path

_COLUMNS = "{:>10}{:>14}{:>15}{:>10}{:>11}"
_INDENT = " " * 6


def run(arguments: Namespace) -> int:
    folder = arguments.shortcuts
    if folder and folder.exists() and not folder.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(folder))
    if not arguments.json:
        headings = _COLUMNS.format("difficulty", "least angle", "least length", "luck", "shortcuts")
        print(f"{_INDENT}{'puzzle':<28}{headings}")
    return run_over_puzzles(arguments, partial(_analyze, arguments)).status


def _analyze(arguments: Namespace, report: Report, puzzle: Puzzle) -> str:
    work_each = arguments.effort * MILLION if arguments.effort else SHORTCUT_WORK
    prepare_search()
    with progress(report.id) as shown:
        analysis = analyze(puzzle, Budget(on_progress=shown), work_each, arguments.seed)
    report.fail(*analysis.problems)
    report.details = _details(puzzle, analysis)
    for shortcut in analysis.shortcuts:
        solution = solution_xml(shortcut.steps)
        report.notes.append(textwrap.indent(f"without {shortcut.without}:\n{solution}", _INDENT))
        if arguments.shortcuts:
            copy = _save_copy(report.path, solution, arguments.shortcuts)
            report.notes.append(f"{_INDENT}saved as {shown_path(copy)}")
    return _row(analysis)


def _details(puzzle: Puzzle, analysis: Analysis) -> dict[str, Any]:
    windows = [
        {
            "piece": puzzle.pieces[window.freedom.piece].id,
            "freedom": window.freedom.word,
            "stage": window.stage + 1,
            "width": window.width,
        }
        for window in analysis.windows
    ]
    shortcuts = [{"without": each.without, "solution": solution_xml(each.steps)} for each in analysis.shortcuts]
    return {"difficulty": analysis.difficulty, "luck": analysis.luck, "windows": windows, "shortcuts": shortcuts}


def _row(analysis: Analysis) -> str:
    if analysis.luck is None:
        return ""
    least_angle = _narrowest([window for window in analysis.windows if window.freedom.turns])
    least_length = _narrowest([window for window in analysis.windows if not window.freedom.turns])
    luck = f"1/{1 / analysis.luck:,.0f}" if analysis.luck else "none"
    return _COLUMNS.format(analysis.difficulty, least_angle, least_length, luck, len(analysis.shortcuts))


def _narrowest(windows: Sequence[WinningWindow]) -> str:
    return f"{min(window.width for window in windows):.2f}" if windows else "-"


def _save_copy(original: Path, solution: str, folder: Path) -> Path:
    """A copy of the puzzle with the shortcut as its solution, under a name that is not taken."""
    source = Source(read_bytes(original), original)
    # Without an id it goes by its file's name, and so is no twin of the original.
    source.set_attributes(source.root, {"id": None})
    store_solution(source, solution)
    folder.mkdir(parents=True, exist_ok=True)
    numbers = itertools.count(1)
    while True:
        path = folder / f"{original.stem}-shortcut-{next(numbers)}.xml"
        try:
            with path.open("xb") as file:
                file.write(source.data)
        except FileExistsError:
            continue
        return path
