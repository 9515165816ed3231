"""beamwright solve"""

import math
import sys
import textwrap
import time
from argparse import Namespace

from game.cli.progress import prepare_search, progress
from game.cli.reports import Report, run_over_puzzles
from game.problems import unworded
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.reader import parse
from game.puzzle.xml.source import Source
from game.puzzle.xml.writer import solution_xml
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.storage import write_atomically
from game.wording.sentences import located

DEFAULT_SECONDS = 30


def run(arguments: Namespace) -> int:
    seconds = arguments.seconds or (math.inf if arguments.effort else DEFAULT_SECONDS)

    def work(report: Report, puzzle: Puzzle) -> str:
        prepare_search()
        with progress(report.id) as shown:
            budget = Budget((arguments.effort or math.inf) * MILLION, shown.started + seconds, on_progress=shown)
            steps = solve(puzzle, budget, arguments.seed)
            taken = time.monotonic() - shown.started
        report.details = {"solved": steps is not None, "seconds": taken, "solution": None, "work": budget.spent}
        if steps is None:
            why = f"none found in {round(taken, 1):g} s"
            if not any(isinstance(piece, Target) for piece in puzzle.pieces):
                why += "; the puzzle has no target"
            elif not puzzle.movable:
                why += "; no piece can be moved"
            report.problems.append(located(unworded(puzzle.line, why), report.path))
            return ""
        report.details["solution"] = xml = solution_xml(steps)
        if arguments.write:
            _store(report, puzzle, xml)
        return f"{taken:.2f} s\n{textwrap.indent(xml, '      ')}"

    blank = {"solved": False, "seconds": 0.0, "solution": None}
    return run_over_puzzles(arguments, work, blank, with_solutions=False).status


def _store(report: Report, puzzle: Puzzle, xml: str) -> None:
    data = read_bytes(report.path)
    if parse(data, report.path, with_solution=False) != puzzle:
        report.problems.append(
            located(unworded(1, "the file changed during the search, so it was left alone"), report.path)
        )
        return
    source = Source(data, report.path)
    write_atomically(report.path, source.edited([source.storing_solution(xml)]))
    print(f"wrote the solution of {report.id}", file=sys.stderr)
