"""Going through many puzzles, and telling how each fared."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game.checks.filling import Work, fill_in, open_reports
from game.checks.outputs import JUnitOutput, PageOutput
from game.checks.report import Report
from game.cli.checking.cores import Chore, in_order, usable_cores
from game.cli.checking.junit import junit_xml
from game.cli.checking.printing import annotate, print_json, print_report, totals_of
from game.cli.status import FAILED, INTERRUPTED, OK, UNUSABLE, CommandError
from game.cli.terminal import print_errors
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.rules.game import Game
from game.solver.analysis.verdict import Verdict


def load_tracer() -> None:
    Game(Puzzle(format=FORMAT))


@dataclass(frozen=True)
class Check:
    work: Work
    prepare: Callable[[], None] = load_tracer  # what each process does before it is given a puzzle. It must pickle.
    conclude: Callable[[Report], None] = lambda _: None  # in this process, and in order
    blank_details: Mapping[str, Any] = field(default_factory=dict)  # of a file that `work` never reaches
    blank_verdict: Verdict | None = None
    reads_solutions: bool = True
    cores_each: int = 1  # how many to set aside for one puzzle, unless --jobs says otherwise


def run_over_puzzles(arguments: Namespace, check: Check) -> int:
    return run_over_reports(arguments, check, open_reports(arguments.paths or [None]))


def run_over_reports(arguments: Namespace, check: Check, blanks: Iterable[Report]) -> int:
    """Returns the exit status. After Ctrl-C, what is done is still printed."""
    junit = JUnitOutput(arguments.junit) if arguments.junit else None
    page = PageOutput(arguments.report) if arguments.report else None
    if page and junit and arguments.report.resolve() == arguments.junit.resolve():
        raise CommandError("beamwright: --report and --junit name one file; give each its own")
    reports = []
    try:
        for report in _finished_reports(arguments, check, blanks):
            reports.append(report)
            if not report.usable:
                print_errors(report.messages())
            if not arguments.json:
                print_report(report)
            annotate(report)
        status = max((_status_of(report) for report in reports), default=OK)
    except KeyboardInterrupt:
        print("stopped", file=sys.stderr)
        status = INTERRUPTED
    if arguments.json:
        print_json(reports)
    else:
        print(totals_of(reports))
    if junit:
        junit.write(junit_xml(arguments.command, reports))
    if page and status != INTERRUPTED:
        from game.cli.checking.page import page_html  # it draws, which no check needs to

        page.write(page_html(arguments.command, reports, arguments.jobs or usable_cores()))
    return status


def _finished_reports(arguments: Namespace, check: Check, blanks: Iterable[Report]) -> Iterator[Report]:
    chores = []
    for report in blanks:
        report.details = dict(check.blank_details)
        report.verdict = check.blank_verdict
        report.reads_solution = check.reads_solutions
        chores.append(Chore(report.id, partial(fill_in, report, check.work)))
    processes = arguments.jobs or max(usable_cores() // check.cores_each, 1)
    with closing(in_order(chores, processes, check.prepare)) as filled_in:
        for report in filled_in:
            try:
                check.conclude(report)
            except (OSError, PuzzleError) as error:
                report.give_up(error)
            yield report


def _status_of(report: Report) -> int:
    if not report.usable:
        return UNUSABLE
    return OK if report.ok or report.is_accepted else FAILED
