"""beamwright verify"""

from argparse import Namespace
from collections.abc import Sequence

from lxml import etree
from lxml.builder import E

from game.cli.reports import Report, run_over_puzzles, write_output
from game.cli.status import FAILED, UNUSABLE
from game.puzzle.model.puzzle import Puzzle
from game.rules.verification import verify
from game.text import printable


def run(arguments: Namespace) -> int:
    def work(report: Report, puzzle: Puzzle) -> str:
        report.fail(*verify(puzzle))
        return ""

    reports, status = run_over_puzzles(arguments, work)
    if arguments.junit:
        write_output(arguments.junit, _junit(reports), (report.path for report in reports))
    return status


def _junit(reports: Sequence[Report]) -> bytes:
    statuses = [report.status for report in reports]
    counts = {"tests": len(reports), "failures": statuses.count(FAILED), "errors": statuses.count(UNUSABLE)}
    suite = E.testsuite(name="beamwright verify", **{name: str(count) for name, count in counts.items()})
    for report in reports:
        case = E.testcase(name=report.id, classname="puzzles", file=printable(str(report.path)))
        if messages := report.messages():
            outcome = "error" if report.status == UNUSABLE else "failure"
            case.append(E(outcome, "\n".join(messages), message=messages[0]))
        suite.append(case)
    return etree.tostring(E.testsuites(suite), encoding="utf-8", xml_declaration=True, pretty_print=True)
