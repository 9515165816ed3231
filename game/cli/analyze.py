"""beamwright analyze"""

import itertools
import textwrap
from argparse import Namespace
from pathlib import Path

from game.cli.progress import prepare_search, progress
from game.cli.reports import Report, run_over_puzzles
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.source import Source
from game.puzzle.xml.writer import solution_xml
from game.solver.analysis.analysis import SHORTCUT_WORK, Analysis, analyze
from game.solver.budget import MILLION, Budget
from game.solver.search.kernels.tables import ANGLE
from game.wording.sentences import located

_COLUMNS = "{:>10}{:>14}{:>15}{:>10}{:>11}"


def run(arguments: Namespace) -> int:
    def work(report: Report, puzzle: Puzzle) -> str:
        prepare_search()
        with progress(report.id) as shown:
            effort = arguments.effort * MILLION if arguments.effort else SHORTCUT_WORK
            analysis = analyze(puzzle, Budget(on_progress=shown), effort, arguments.seed)
        report.problems = [located(problem, report.path) for problem in analysis.problems]
        shortcuts = [{"without": each.without, "solution": solution_xml(each.steps)} for each in analysis.shortcuts]
        windows = [
            {
                "piece": puzzle.pieces[w.freedom.piece].id,
                "freedom": w.freedom.word,
                "stage": w.stage + 1,
                "width": w.width,
            }
            for w in analysis.windows
        ]
        report.details = {
            "difficulty": analysis.difficulty,
            "luck": analysis.luck,
            "windows": windows,
            "shortcuts": shortcuts,
        }
        for shortcut in shortcuts:
            report.notes.append(textwrap.indent(f"without {shortcut['without']}:\n{shortcut['solution']}", "      "))
            if arguments.shortcuts:
                report.notes.append(f"      saved as {_save(report.path, shortcut['solution'], arguments.shortcuts)}")
        return _row(analysis)

    if not arguments.json:
        print(
            f"{'':6}{'puzzle':<28}" + _COLUMNS.format("difficulty", "least angle", "least length", "luck", "shortcuts")
        )
    return run_over_puzzles(arguments, work).status


def _row(analysis: Analysis) -> str:
    if analysis.luck is None:
        return ""
    angles, lengths = (
        [window.width for window in analysis.windows if (window.freedom.kind == ANGLE) == turning]
        for turning in (True, False)
    )
    least = (f"{min(widths):.2f}" if widths else "-" for widths in (angles, lengths))
    luck = f"1/{1 / analysis.luck:,.0f}" if analysis.luck else "none"
    return _COLUMNS.format(analysis.difficulty, *least, luck, len(analysis.shortcuts))


def _save(original: Path, solution: str, folder: Path) -> Path:
    """A copy of the puzzle with the shortcut as its solution, under a name that is not taken."""
    source = Source(read_bytes(original), original)
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / f"{original.stem}-shortcut-{number}.xml" for number in itertools.count(1))
    path = next(name for name in names if not name.exists())
    path.write_bytes(source.edited([source.storing_solution(solution)]))
    return path
