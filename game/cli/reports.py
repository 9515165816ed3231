"""What the commands that go through many puzzles share."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.cli.junit import ERROR, FAILURE, SKIPPED, Case, junit_xml
from game.cli.outputs import JUnitOutput
from game.cli.status import FAILED, INTERRUPTED, OK, UNUSABLE
from game.cli.terminal import print_errors, safe_line
from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Pack
from game.puzzle.xml.reader import load
from game.resources import PUZZLES
from game.text import printable
from game.wording.commands import CommandCode, about_file
from game.wording.sentences import shown_path

_LABEL_WIDTH = 6
VERDICT_WIDTH = 8


class Finding(NamedTuple):
    """A problem, and the file that it is in."""

    path: Path
    problem: Problem


@dataclass
class Report:
    """One file's outcome. `notes` are printed under its line, and `details` join its entry in JSON."""

    path: Path
    puzzle: Puzzle | None = None
    pack_folder: Path | None = None  # None for a file that was named by itself
    usable: bool = True
    is_accepted: bool = False  # its findings do not fail the run
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        if self.puzzle is None:
            return printable(self.path.stem)
        return self.puzzle.id

    @property
    def status(self) -> int:
        if not self.usable:
            return UNUSABLE
        return OK if self.ok or self.is_accepted else FAILED

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def verdict(self) -> str | None:
        """Of a command that tells more than whether a puzzle passes."""
        return self.details.get("verdict")

    @property
    def is_unsure(self) -> bool:
        """Whether its findings are doubts, not faults."""
        return self.verdict == "unsure"

    def fail(self, *problems: Problem) -> None:
        """Add problems of the report's own file."""
        self.findings += [Finding(self.path, problem) for problem in problems]

    def messages(self) -> list[str]:
        return [safe_line(about_file(problem, path)) for path, problem in self.findings]


class Run(NamedTuple):
    reports: list[Report]
    status: int


# Fills in a puzzle's report, and returns the rest of its line.
Work = Callable[[Report, Puzzle], str]


def run_over_puzzles(
    arguments: Namespace,
    work: Work,
    blank: Mapping[str, Any] | None = None,
    with_solutions: bool = True,
) -> Run:
    """`blank` holds the details of a file that `work` never reaches. After Ctrl-C, what is done is still printed."""
    junit = JUnitOutput(arguments.junit) if arguments.junit else None
    reports = []
    try:
        for report in _open(arguments.paths or [None], with_solutions):
            report.details = dict(blank or {})
            line = _work_on(report, work)
            reports.append(report)
            if not arguments.json:
                _print_report(report, line)
        status = max((report.status for report in reports), default=OK)
    except KeyboardInterrupt:
        print("stopped", file=sys.stderr)
        status = INTERRUPTED
    if arguments.json:
        _print_json(reports)
    else:
        _print_totals(reports)
    if junit:
        junit.write(junit_xml(arguments.command, [_junit_case(report) for report in reports]))
    return Run(reports, status)


def _open(paths: Sequence[Path | None], with_solutions: bool) -> Iterator[Report]:
    """A report for every file, so that one bad file hides no other."""
    for path in paths:
        try:
            pack = open_pack(path)
        except PuzzleError as error:
            yield _give_up(Report(error.path), error)
        except OSError as error:
            yield _give_up(Report(path or PUZZLES), error)
        else:
            yield from _reports_of(pack, with_solutions)


def _reports_of(pack: Pack, with_solutions: bool) -> Iterator[Report]:
    pack_folder = None if pack.is_one_file else pack.path
    for room in pack.rooms:
        report = Report(room.path, pack_folder=pack_folder)
        try:
            report.puzzle = load(room.path, with_solutions)
        except PuzzleError as error:
            _give_up(report, error)
        yield report
    # No check may pass by missing a puzzle, so what the pack left out counts against it.
    for stray in pack.left_out:
        yield _give_up(Report(stray.path), PuzzleError(stray.path, [stray.problem]))


def _work_on(report: Report, work: Work) -> str:
    if report.puzzle is None:
        return ""
    try:
        return work(report, report.puzzle)
    except (OSError, PuzzleError) as error:
        _give_up(report, error)
        return ""


def _give_up(report: Report, error: OSError | PuzzleError) -> Report:
    """Mark a file as unusable, and say why on standard error."""
    if isinstance(error, PuzzleError):
        report.findings += [Finding(error.path, problem) for problem in error.problems]
    else:
        refusal = Problem(CommandCode.SYSTEM_REFUSED, arguments={"reason": printable(str(error.strerror or error))})
        report.findings.append(Finding(Path(error.filename or report.path), refusal))
    report.usable = False
    print_errors(report.messages())
    return report


def _print_report(report: Report, line: str) -> None:
    label_width = VERDICT_WIDTH if report.verdict else _LABEL_WIDTH
    print(f"{_label(report):<{label_width}}{report.id:<28}{line}".rstrip())
    if report.usable:
        for text in [*report.messages(), *report.notes]:
            print(text)
    sys.stdout.flush()


def _label(report: Report) -> str:
    if report.is_unsure:
        return "UNSURE"
    if not report.ok:
        return "FAIL"
    return report.verdict or "ok"


def _print_json(reports: Sequence[Report]) -> None:
    entries = [
        {"id": report.id, "ok": report.ok, "problems": report.messages(), **report.details} for report in reports
    ]
    print(json.dumps({"puzzles": entries}, indent=2))


def _print_totals(reports: Sequence[Report]) -> None:
    passed = sum(report.ok for report in reports)
    unsure = sum(report.is_unsure for report in reports)
    totals = f"{passed} passed, {len(reports) - passed - unsure} failed"
    print(f"{totals}, {unsure} unsure" if unsure else totals)


def _junit_case(report: Report) -> Case:
    outcome = None
    if not report.usable:
        outcome = ERROR
    elif not report.ok:
        outcome = SKIPPED if report.is_accepted else FAILURE
    return Case(report.id, shown_path(report.path), outcome, report.messages(), report.verdict, report.notes)
