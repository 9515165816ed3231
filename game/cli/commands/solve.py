"""beamwright solve"""

import math
import sys
import textwrap
import time
from argparse import Namespace
from functools import partial

from game.checks.report import Note, Report
from game.cli.checking.running import Check, run_over_puzzles
from game.cli.preparing import prepare_solver
from game.cli.progress import progress
from game.editing.commands.solutions import with_solution
from game.problems import Code, Place, Problem
from game.puzzle.archives import refuse_if_zipped
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.reader import parse
from game.puzzle.xml.writer import solution_xml
from game.rules.moves.choices import is_finite
from game.rules.time.metering import UNMETERED
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.solver.problems import Unsolved
from game.solver.proof.prover import Prover
from game.solver.proof.warming import warm_up_prover
from game.solver.proof.ways import Disproof, Ways
from game.solver.search.search import CORES
from game.solver.warming import warm_up_search
from game.storage import write_atomically
from game.text import safe_line
from game.wording.proofs import count_in_words
from game.wording.sentences import located

DEFAULT_SECONDS = 30
_NOT_SEARCHED = {"solved": False, "seconds": 0.0, "solution": None, "work": 0}
_NOT_COUNTED = {"exact": False, "ways": None, "fewest": None, "inexact": None}
# Unless it is to count, the prover gets no more than this, nor more than half. The rest is for the search.
_WORK_TO_PROVE = 30 * MILLION


def run(arguments: Namespace) -> int:
    blank = _NOT_SEARCHED | (_NOT_COUNTED if arguments.count else {})
    # Against the clock, a search must have as many cores as it would alone.
    cores_each = CORES if math.isfinite(_most_seconds(arguments)) else 1
    check = Check(
        partial(_solve, arguments),
        partial(prepare_solver, warm_up_search),
        blank_details=blank,
        reads_solutions=False,
        cores_each=cores_each,
    )
    return run_over_puzzles(arguments, check)


def _solve(arguments: Namespace, report: Report, puzzle: Puzzle) -> None:
    if arguments.write:
        refuse_if_zipped(report.path)
    may_prove = is_finite(puzzle)
    prepare_solver(warm_up_prover if may_prove else warm_up_search)
    with progress(report.id) as shown:
        budget = Budget(_most_work(arguments), shown.started + _most_seconds(arguments), on_progress=shown)
        found, steps = _prove(puzzle, budget, arguments.count) if may_prove or arguments.count else (None, None)
        is_exact = found is not None and found.exact
        if steps is None and not is_exact and not budget.exhausted:
            _prepare_search_midway(budget)
            steps = solve(puzzle, budget, arguments.seed)
        seconds = time.monotonic() - shown.started
    xml = None if steps is None else solution_xml(steps)
    report.details = {"solved": xml is not None, "seconds": seconds, "solution": xml, "work": budget.spent}
    if found and arguments.count:
        _note_count(report, found)
    if xml is None:
        report.fail(Problem(_why_unsolved(puzzle, is_exact), Place(puzzle.line), {"seconds": round(seconds, 1)}))
        return
    report.answer = xml
    if arguments.write:
        _store(report, puzzle, xml)
    counted = f", {count_in_words(found)}" if found and is_exact and arguments.count else ""
    report.summary = f"{seconds:.2f} s{counted}\n{textwrap.indent(xml, '      ')}"


def _prove(puzzle: Puzzle, budget: Budget, count: bool) -> tuple[Ways, list[Step] | None]:
    """The ways, or just one, and the steps to that with the fewest pieces."""
    prover = Prover(Simulator(puzzle))
    share = budget if count else budget.share(min(_WORK_TO_PROVE, budget.work / 2))
    found = prover.ways(share, most=None if count else 1)
    if not found.ways:
        return found, None
    # A way that was found is not lost for want of the little work that its steps take.
    return found, prover.steps_to(min(found.ways, key=lambda way: len(way.lit)), UNMETERED)


def _prepare_search_midway(budget: Budget) -> None:
    """The time that compiling takes is given back."""
    started = time.monotonic()
    prepare_solver(warm_up_search)
    budget.deadline += time.monotonic() - started


def _note_count(report: Report, found: Ways) -> None:
    if found.doubt:
        report.details |= _NOT_COUNTED | {"inexact": found.doubt.code.value}
        report.notes.append(Note(safe_line(located(found.doubt, report.path))))
    else:
        report.details |= {"exact": True, "ways": len(found.ways), "fewest": found.fewest, "inexact": None}


def _most_work(arguments: Namespace) -> float:
    return float(arguments.effort * MILLION) if arguments.effort else math.inf


def _most_seconds(arguments: Namespace) -> float:
    if arguments.seconds:
        return float(arguments.seconds)
    # With only an effort given, the answer must not depend on the clock.
    return math.inf if arguments.effort else DEFAULT_SECONDS


def _why_unsolved(puzzle: Puzzle, is_disproved: bool) -> Code:
    if not any(isinstance(piece, Target) for piece in puzzle.pieces):
        return Unsolved.NONE_FOUND_WITHOUT_TARGET
    if not puzzle.movable:
        return Unsolved.NONE_FOUND_WITHOUT_MOVABLE
    return Disproof.NO_WAY if is_disproved else Unsolved.NONE_FOUND


def _store(report: Report, puzzle: Puzzle, xml: str) -> None:
    data = read_bytes(report.path)
    if parse(data, report.path, with_solution=False) != puzzle:
        report.fail(Problem(Unsolved.CHANGED_DURING_SEARCH))
        return
    write_atomically(report.path, with_solution(data, report.path, xml))
    print(f"wrote the solution of {report.id}", file=sys.stderr)
