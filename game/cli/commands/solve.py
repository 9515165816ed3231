"""beamwright solve"""

import math
import sys
import textwrap
import time
from argparse import Namespace
from functools import partial

from game.cli.progress import prepare_search, progress
from game.cli.reports import Report, run_over_puzzles
from game.editing.commands.solutions import with_solution
from game.problems import Place, Problem
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.reader import parse
from game.puzzle.xml.writer import solution_xml
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.solver.problems import Unsolved
from game.storage import write_atomically

DEFAULT_SECONDS = 30


def run(arguments: Namespace) -> int:
    blank = {"solved": False, "seconds": 0.0, "solution": None}
    return run_over_puzzles(arguments, partial(_solve, arguments), blank, with_solutions=False).status


def _solve(arguments: Namespace, report: Report, puzzle: Puzzle) -> str:
    prepare_search()
    with progress(report.id) as shown:
        budget = Budget(_most_work(arguments), shown.started + _most_seconds(arguments), on_progress=shown)
        steps = solve(puzzle, budget, arguments.seed)
        seconds = time.monotonic() - shown.started
    xml = None if steps is None else solution_xml(steps)
    report.details = {"solved": xml is not None, "seconds": seconds, "solution": xml, "work": budget.spent}
    if xml is None:
        report.fail(Problem(_why_unsolved(puzzle), Place(puzzle.line), {"seconds": round(seconds, 1)}))
        return ""
    if arguments.write:
        _store(report, puzzle, xml)
    return f"{seconds:.2f} s\n{textwrap.indent(xml, '      ')}"


def _most_work(arguments: Namespace) -> float:
    return float(arguments.effort * MILLION) if arguments.effort else math.inf


def _most_seconds(arguments: Namespace) -> float:
    if arguments.seconds:
        return float(arguments.seconds)
    # With only an effort given, the answer must not depend on the clock.
    return math.inf if arguments.effort else DEFAULT_SECONDS


def _why_unsolved(puzzle: Puzzle) -> Unsolved:
    if not any(isinstance(piece, Target) for piece in puzzle.pieces):
        return Unsolved.NONE_FOUND_WITHOUT_TARGET
    if not puzzle.movable:
        return Unsolved.NONE_FOUND_WITHOUT_MOVABLE
    return Unsolved.NONE_FOUND


def _store(report: Report, puzzle: Puzzle, xml: str) -> None:
    data = read_bytes(report.path)
    if parse(data, report.path, with_solution=False) != puzzle:
        report.fail(Problem(Unsolved.CHANGED_DURING_SEARCH))
        return
    write_atomically(report.path, with_solution(data, report.path, xml))
    print(f"wrote the solution of {report.id}", file=sys.stderr)
