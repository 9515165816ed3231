"""beamwright analyze"""

import errno
import itertools
import os
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.checks.report import INDENT, Note, Report
from game.cli.checking.running import Check, run_over_puzzles
from game.cli.preparing import prepare_solver
from game.cli.progress import progress
from game.editing.commands.solutions import store_solution
from game.editing.text.source import Source
from game.problems import Problem
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.writer import solution_xml
from game.solver.analysis.analysis import USUAL_EFFORT, Analysis, analyze
from game.solver.analysis.fairness import WinningWindow
from game.solver.analysis.seeking import Effort
from game.solver.analysis.verdict import Verdict
from game.solver.budget import MILLION, Budget
from game.solver.warming import warm_up_solver
from game.text import safe_line
from game.wording.sentences import sentence, shown_path

_COLUMNS = "{:>7}{:>12}{:>10}{:>13}{:>14}{:>10}{:>11}"
_HEADINGS = ("pieces", "difficulty", "planless", "least angle", "least length", "luck", "shortcuts")
# The keys of `_details`, which a file that cannot be read has too.
_FIGURES = ("pieces", "planless", "difficulty", "luck", "unaided_work")
_LISTS = ("windows", "shortcuts", "routes", "notes")


def run(arguments: Namespace) -> int:
    folder = arguments.shortcuts
    if folder and folder.exists() and not folder.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(folder))
    if not arguments.json:
        print(f"{INDENT}{'puzzle':<28}{_COLUMNS.format(*_HEADINGS)}")
    check = Check(
        partial(_analyze, arguments),
        partial(prepare_solver, warm_up_solver),
        partial(_save_ways, folder),
        blank_details=dict.fromkeys(_FIGURES) | dict.fromkeys(_LISTS, ()),
        blank_verdict=Verdict.FAILED,
    )
    return run_over_puzzles(arguments, check)


def _analyze(arguments: Namespace, report: Report, puzzle: Puzzle) -> None:
    effort = Effort.exactly(arguments.effort * MILLION) if arguments.effort else USUAL_EFFORT
    prepare_solver(warm_up_solver)
    with progress(report.id) as shown:
        analysis = analyze(puzzle, Budget(on_progress=shown), effort, arguments.seed)
    report.fail(*analysis.problems)
    report.verdict = analysis.verdict
    report.is_accepted = arguments.accept_unsure and analysis.verdict is Verdict.UNSURE
    if analysis.luck is not None:
        report.measures = _measures(analysis)
        report.summary = _COLUMNS.format(*report.measures.values())
    report.details = _details(report.path, puzzle, analysis)
    for shortcut in analysis.shortcuts:
        report.notes.append(Note(f"{INDENT}without {shortcut.without}:", solution_xml(shortcut.steps)))
    for slip in analysis.notes:
        report.notes.append(Note(_note_line(slip, report.path)))
    for route in analysis.routes:
        report.notes.append(Note(_note_line(route.note, report.path), solution_xml(route.steps)))


def _save_ways(folder: Path | None, report: Report) -> None:
    for note in report.notes:
        if folder and note.solution:
            note.saved_as = _save_copy(report.path, note.solution, folder)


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


def _measures(analysis: Analysis) -> dict[str, str]:
    planless = "-" if analysis.planless is None else f"{analysis.planless:.0%}"
    least_angle = _narrowest([window for window in analysis.windows if window.freedom.turns])
    least_length = _narrowest([window for window in analysis.windows if not window.freedom.turns])
    luck = f"1/{1 / analysis.luck:,.0f}" if analysis.luck else "none"
    figures = (analysis.pieces, analysis.difficulty, planless, least_angle, least_length, luck, len(analysis.shortcuts))
    return dict(zip(_HEADINGS, map(str, figures), strict=True))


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
