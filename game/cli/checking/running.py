"""Going through many puzzles, and telling how each fared."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.cli.checking.cores import Chore, in_order, usable_cores
from game.cli.checking.junit import junit_xml
from game.cli.checking.printing import annotate, print_json, print_report, totals_of
from game.cli.checking.report import Report
from game.cli.outputs import JUnitOutput, PageOutput
from game.cli.status import INTERRUPTED, OK, CommandError
from game.cli.terminal import print_errors
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Pack
from game.puzzle.xml.reader import load
from game.resources import PUZZLES
from game.solver.analysis.verdict import Verdict

# Fills in a puzzle's report. It may run in another process, so it must pickle and know nothing of other puzzles.
Work = Callable[[Report, Puzzle], None]


@dataclass(frozen=True)
class Check:
    work: Work
    prepare: Callable[[], None] = lambda: None  # before there are other processes, which would each compile the kernels
    conclude: Callable[[Report], None] = lambda _: None  # in this process, and in order
    blank_details: Mapping[str, Any] = field(default_factory=dict)  # of a file that `work` never reaches
    blank_verdict: Verdict | None = None
    reads_solutions: bool = True
    cores_each: int = 1  # how many to set aside for one puzzle, unless --jobs says otherwise


class Run(NamedTuple):
    reports: list[Report]
    status: int


def run_over_puzzles(arguments: Namespace, check: Check) -> Run:
    """After Ctrl-C, what is done is still printed."""
    junit = JUnitOutput(arguments.junit) if arguments.junit else None
    page = PageOutput(arguments.report) if arguments.report else None
    if page and junit and arguments.report.resolve() == arguments.junit.resolve():
        raise CommandError("beamwright: --report and --junit name one file; give each its own")
    reports = []
    try:
        for report in _finished_reports(arguments, check):
            reports.append(report)
            if not report.usable:
                print_errors(report.messages())
            if not arguments.json:
                print_report(report)
            annotate(report)
        status = max((report.status for report in reports), default=OK)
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
    return Run(reports, status)


def _finished_reports(arguments: Namespace, check: Check) -> Iterator[Report]:
    chores = []
    for report in _open(arguments.paths or [None]):
        report.details = dict(check.blank_details)
        report.verdict = check.blank_verdict
        report.reads_solution = check.reads_solutions
        chores.append(Chore(report.id, partial(_fill_in, report, check.work)))
    processes = arguments.jobs or max(usable_cores() // check.cores_each, 1)
    if min(processes, len(chores)) > 1:
        check.prepare()
    with closing(in_order(chores, processes)) as filled_in:
        for report in filled_in:
            try:
                check.conclude(report)
            except (OSError, PuzzleError) as error:
                report.give_up(error)
            yield report


def _fill_in(report: Report, work: Work) -> Report:
    if not report.usable:
        return report
    try:
        puzzle = load(report.path, report.reads_solution)
        report.puzzle_id = puzzle.id
        report.puzzle_line = puzzle.line
        work(report, puzzle)
    except (OSError, PuzzleError) as error:
        report.give_up(error)
    return report


def _open(paths: Sequence[Path | None]) -> Iterator[Report]:
    """A report for every file, so that one bad file hides no other."""
    for path in paths:
        try:
            pack = open_pack(path)
        except PuzzleError as error:
            yield _unusable(error.path, error)
        except OSError as error:
            yield _unusable(path or PUZZLES, error)
        else:
            yield from _reports_of(pack)


def _reports_of(pack: Pack) -> Iterator[Report]:
    pack_folder = None if pack.is_one_file else pack.path
    for room in pack.rooms:
        yield Report(room.path, pack_folder, room.chapter.decor)
    # No check may pass by missing a puzzle, so what the pack left out counts against it.
    for stray in pack.left_out:
        yield _unusable(stray.path, PuzzleError(stray.path, [stray.problem]))


def _unusable(path: Path, error: OSError | PuzzleError) -> Report:
    report = Report(path)
    report.give_up(error)
    return report
