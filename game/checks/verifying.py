"""What a pack must pass before it is sent."""

from pathlib import Path

from game.checks.report import Report
from game.problems import Place, Problem
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.reader import written_id
from game.rules.verification import verify
from game.wording.commands import CommandCode
from game.wording.sentences import shown_path


def verify_room(report: Report, puzzle: Puzzle) -> None:
    report.has_written_id = bool(written_id(puzzle, report.path))
    report.fail(*verify(puzzle))


class WrittenIds:
    """The ids of each pack. One that only comes from a file's name may be shared, since folders tell those apart."""

    def __init__(self) -> None:
        self._first_claims: dict[tuple[Path, str], Report] = {}

    def claim(self, report: Report) -> None:
        if not (report.pack_folder and report.has_written_id):
            return
        first = self._first_claims.setdefault((report.pack_folder, report.id), report)
        if first.path != report.path:
            arguments = {"id": report.id, "other_file": shown_path(first.path), "other_line": first.puzzle_line}
            report.fail(Problem(CommandCode.TWIN_ID, Place(report.puzzle_line, Puzzle.tag, "id"), arguments))
