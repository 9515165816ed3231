"""beamwright verify"""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from lxml import etree
from lxml.builder import E

from game.cli.outputs import JUnitOutput
from game.cli.reports import Report, run_over_puzzles
from game.cli.status import FAILED, UNUSABLE
from game.problems import Place, Problem
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.parsing import Node
from game.puzzle.xml.reader import written_id
from game.rules.verification import verify
from game.wording.commands import CommandCode
from game.wording.sentences import shown_path


def run(arguments: Namespace) -> int:
    junit = JUnitOutput(arguments.junit) if arguments.junit else None
    ids_by_pack: dict[Path, _WrittenIds] = defaultdict(_WrittenIds)

    def work(report: Report, puzzle: Puzzle) -> str:
        if report.pack_folder:
            report.fail(*ids_by_pack[report.pack_folder].claim(report.path, puzzle))
        report.fail(*verify(puzzle))
        return ""

    reports, status = run_over_puzzles(arguments, work)
    if junit:
        junit.write(_junit_xml(reports))
    return status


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


def _junit_xml(reports: Sequence[Report]) -> bytes:
    statuses = [report.status for report in reports]
    suite = E.testsuite(
        *map(_test_case, reports),
        name="beamwright verify",
        tests=str(len(reports)),
        failures=str(statuses.count(FAILED)),
        errors=str(statuses.count(UNUSABLE)),
    )
    return etree.tostring(E.testsuites(suite), encoding="utf-8", xml_declaration=True, pretty_print=True)


def _test_case(report: Report) -> Node:
    case = E.testcase(name=report.id, classname="puzzles", file=shown_path(report.path))
    messages = report.messages()
    if messages:
        outcome = "error" if report.status == UNUSABLE else "failure"
        case.append(E(outcome, "\n".join(messages), message=messages[0]))
    return case
