"""What the commands that go through many puzzles share."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.cli.status import FAILED, INTERRUPTED, OK, UNUSABLE, CommandError
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.opening import puzzle_files
from game.puzzle.xml.reader import load
from game.text import printable
from game.wording.sentences import explain


@dataclass
class Report:
    """One file's outcome. `puzzle` is None if the file is unusable."""

    path: Path
    puzzle: Puzzle | None
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.puzzle.id if self.puzzle else printable(self.path.stem)

    @property
    def status(self) -> int:
        return UNUSABLE if self.puzzle is None else FAILED if self.problems else OK


class Run(NamedTuple):
    reports: list[Report]
    status: int


def run_over_puzzles(
    arguments: Namespace,
    work: Callable[[Report, Puzzle], str],
    blank: Mapping[str, Any] | None = None,
    with_solutions: bool = True,
) -> Run:
    """`work` fills in a report and returns its line. After Ctrl-C, what is done so far is still printed."""
    reports, status = [], OK
    try:
        for report in _open(arguments.paths or [None], with_solutions):
            report.details = dict(blank or {})
            try:
                line = work(report, report.puzzle) if report.puzzle else ""
            except (OSError, PuzzleError) as error:
                line, report.puzzle, report.problems = "", None, [*report.problems, *explain(error)]
                print(*explain(error), sep="\n", file=sys.stderr)
            reports.append(report)
            status = max(status, report.status)
            if not arguments.json:
                print(f"{'FAIL' if report.problems else 'ok':<6}{report.id:<28}{line}".rstrip())
                print(
                    *(f"{text}\n" for text in [*report.problems, *report.notes] if report.puzzle),
                    sep="",
                    end="",
                    flush=True,
                )
    except KeyboardInterrupt:
        print("stopped", file=sys.stderr)
        status = INTERRUPTED
    if arguments.json:
        entries = [{"id": r.id, "ok": not r.problems, "problems": r.problems, **r.details} for r in reports]
        print(json.dumps({"puzzles": entries}, indent=2))
    else:
        failed = sum(bool(report.problems) for report in reports)
        print(f"{len(reports) - failed} passed, {failed} failed")
    return Run(reports, status)


def _open(paths: Sequence[Path | None], with_solutions: bool) -> Iterator[Report]:
    """A report for every file, so that one bad file hides no other."""
    for path in paths:
        try:
            files = puzzle_files(path)
        except PuzzleError as error:
            files = []
            yield _unusable(error)
        for file in files:
            try:
                yield Report(file, load(file, with_solutions))
            except PuzzleError as error:
                yield _unusable(error)


def _unusable(error: PuzzleError) -> Report:
    print(*explain(error), sep="\n", file=sys.stderr)
    return Report(error.path, None, explain(error))


def write_output(path: Path, data: bytes, inputs: Iterable[Path]) -> None:
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise CommandError(f"{path}: this is one of the puzzles; give another name for the output")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
