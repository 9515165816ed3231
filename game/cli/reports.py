"""What the commands that go through many puzzles share."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.cli.status import FAILED, OK, UNUSABLE
from game.puzzle.errors import PuzzleError
from game.puzzle.files import puzzle_files
from game.puzzle.model import Puzzle
from game.puzzle.reader import load
from game.resources import PUZZLES
from game.text import printable


@dataclass
class Report:
    """One file's outcome. `puzzle` is None if the file is unusable."""

    path: Path
    puzzle: Puzzle | None
    problems: list[str] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.puzzle.id if self.puzzle else printable(self.path.stem)

    @property
    def status(self) -> int:
        return UNUSABLE if self.puzzle is None else FAILED if self.problems else OK


def open_reports(paths: Sequence[Path]) -> Iterator[Report]:
    """A report for every file, so that one bad file hides no other."""
    for path in paths or [PUZZLES]:
        try:
            files = puzzle_files(path)
        except PuzzleError as error:
            files = []
            yield _unusable(error)
        for file in files:
            try:
                yield Report(file, load(file))
            except PuzzleError as error:
                yield _unusable(error)


def _unusable(error: PuzzleError) -> Report:
    print(error, file=sys.stderr)
    return Report(error.path, None, error.lines)


def conclude(reports: Iterable[Report], as_json: bool) -> int:
    """Print the JSON if it is wanted, and give the exit status."""
    reports = list(reports)
    if as_json:
        entries = [{"id": r.id, "ok": not r.problems, "problems": r.problems, **r.details} for r in reports]
        print(json.dumps({"puzzles": entries}, indent=2))
    return max((report.status for report in reports), default=OK)


def print_outcome(report: Report, note: str = "") -> None:
    print(f"{'FAIL' if report.problems else 'ok  '}  {report.id:<28}{note}".rstrip(), flush=True)
    for problem in report.problems if report.puzzle else ():
        print(problem, flush=True)


def print_tally(reports: Sequence[Report]) -> None:
    failed = sum(bool(report.problems) for report in reports)
    print(f"{len(reports) - failed} passed, {failed} failed")
