"""beamwright verify"""

from argparse import Namespace
from collections import defaultdict
from pathlib import Path

from game.cli.reports import Report, run_over_puzzles
from game.problems import Place, Problem
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.reader import written_id
from game.rules.verification import verify
from game.wording.commands import CommandCode
from game.wording.sentences import shown_path


def run(arguments: Namespace) -> int:
    ids_by_pack: dict[Path, _WrittenIds] = defaultdict(_WrittenIds)

    def work(report: Report, puzzle: Puzzle) -> str:
        if report.pack_folder:
            report.fail(*ids_by_pack[report.pack_folder].claim(report.path, puzzle))
        report.fail(*verify(puzzle))
        return ""

    return run_over_puzzles(arguments, work).status


class _WrittenIds:
    """The ids of one pack. One that only comes from a file's name may be shared, since folders tell those apart."""

    def __init__(self) -> None:
        self._first_places: dict[str, tuple[Path, int]] = {}

    def claim(self, path: Path, puzzle: Puzzle) -> list[Problem]:
        if not written_id(puzzle, path):
            return []
        first_path, first_line = self._first_places.setdefault(puzzle.id, (path, puzzle.line))
        if first_path == path:
            return []
        arguments = {"id": puzzle.id, "other_file": shown_path(first_path), "other_line": first_line}
        return [Problem(CommandCode.TWIN_ID, Place(puzzle.line, Puzzle.tag, "id"), arguments)]
