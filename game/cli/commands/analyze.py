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
from game.cli.reports import VERDICT_WIDTH, Report, run_over_puzzles
from game.cli.terminal import safe_line
from game.editing.commands.solutions import store_solution
from game.editing.text.source import Source
from game.problems import Problem
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.writer import solution_xml
from game.solver.analysis.analysis import SHORTCUT_WORK, Analysis, Verdict, analyze
from game.solver.analysis.fairness import WinningWindow
from game.solver.budget import MILLION, Budget
from game.wording.sentences import sentence, shown_path

_COLUMNS = "{:>7}{:>12}{:>10}{:>13}{:>14}{:>10}{:>11}"
_HEADINGS = ("pieces", "difficulty", "planless", "least angle", "least length", "luck", "shortcuts")
_INDENT = " " * VERDICT_WIDTH


def run(arguments: Namespace) -> int:
    folder = arguments.shortcuts
    if folder and folder.exists() and not folder.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(folder))
    if not arguments.json:
        print(f"{_INDENT}{'puzzle':<28}{_COLUMNS.format(*_HEADINGS)}")
    blank = {"verdict": Verdict.FAILED.value, "pieces": None, "planless": None}
    return run_over_puzzles(arguments, partial(_analyze, arguments), blank).status


def _analyze(arguments: Namespace, report: Report, puzzle: Puzzle) -> str:
    work_each = arguments.effort * MILLION if arguments.effort else SHORTCUT_WORK
    prepare_search()
    with progress(report.id) as shown:
        analysis = analyze(puzzle, Budget(on_progress=shown), work_each, arguments.seed)
    report.fail(*analysis.problems)
    report.is_accepted = arguments.accept_unsure and analysis.verdict is Verdict.UNSURE
    report.details = _details(report.path, puzzle, analysis)
    for shortcut in analysis.shortcuts:
        report.notes.append(f"{_INDENT}without {shortcut.without}:")
        _show_way(report, shortcut.steps, arguments.shortcuts)
    report.notes += [_note_line(note, report.path) for note in analysis.notes]
    for route in analysis.routes:
        report.notes.append(_note_line(route.note, report.path))
        _show_way(report, route.steps, arguments.shortcuts)
    return _row(analysis)


def _show_way(report: Report, steps: Sequence[Step], folder: Path | None) -> None:
    solution = solution_xml(steps)
    report.notes.append(textwrap.indent(solution, _INDENT))
    if folder:
        copy = _save_copy(report.path, solution, folder)
        report.notes.append(f"{_INDENT}saved as {shown_path(copy)}")


def _note_line(note: Problem, path: Path) -> str:
    return safe_line(f"{shown_path(path)}:{note.place.line}: note: {sentence(note)}")


def _details(path: Path, puzzle: Puzzle, analysis: Analysis) -> dict[str, Any]:
    windows = [
        {
            "piece": puzzle.pieces[window.freedom.piece].id,
            "freedom": window.freedom.word,
            "stage": window.stage + 1,
            "width": window.width,
        }
        for window in analysis.windows
    ]
    notes = [*analysis.notes, *(route.note for route in analysis.routes)]
    return {
        "verdict": analysis.verdict.value,
        "pieces": analysis.pieces,
        "planless": analysis.planless,
        "difficulty": analysis.difficulty,
        "luck": analysis.luck,
        "unaided_work": analysis.unaided_work,
        "windows": windows,
        "shortcuts": [{"without": each.without, "solution": solution_xml(each.steps)} for each in analysis.shortcuts],
        "routes": [{"skips": each.skips, "solution": solution_xml(each.steps)} for each in analysis.routes],
        "notes": [_note_line(note, path) for note in notes],
    }


def _row(analysis: Analysis) -> str:
    if analysis.luck is None:
        return ""
    planless = "-" if analysis.planless is None else f"{analysis.planless:.0%}"
    least_angle = _narrowest([window for window in analysis.windows if window.freedom.turns])
    least_length = _narrowest([window for window in analysis.windows if not window.freedom.turns])
    luck = f"1/{1 / analysis.luck:,.0f}" if analysis.luck else "none"
    shortcuts = len(analysis.shortcuts)
    return _COLUMNS.format(analysis.pieces, analysis.difficulty, planless, least_angle, least_length, luck, shortcuts)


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
