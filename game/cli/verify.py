"""beamwright verify"""

from argparse import Namespace
from collections.abc import Sequence

from lxml import etree
from lxml.builder import E

from game.cli.reports import Report, conclude, open_reports, print_outcome, print_tally
from game.cli.status import FAILED, UNUSABLE
from game.rules.replay import verify
from game.text import printable


def run(arguments: Namespace) -> int:
    reports = []
    for report in open_reports(arguments.paths):
        if report.puzzle:
            report.problems = [problem.at(report.path) for problem in verify(report.puzzle)]
        if not arguments.json:
            print_outcome(report)
        reports.append(report)
    if not arguments.json:
        print_tally(reports)
    status = conclude(reports, arguments.json)
    if arguments.junit:
        arguments.junit.parent.mkdir(parents=True, exist_ok=True)
        arguments.junit.write_bytes(_junit(reports))
    return status


def _junit(reports: Sequence[Report]) -> bytes:
    statuses = [report.status for report in reports]
    counts = {"tests": len(reports), "failures": statuses.count(FAILED), "errors": statuses.count(UNUSABLE)}
    suite = E.testsuite(name="beamwright verify", **{name: str(count) for name, count in counts.items()})
    for report in reports:
        case = E.testcase(name=report.id, classname="puzzles", file=printable(str(report.path)))
        if report.problems:
            outcome = "error" if report.status == UNUSABLE else "failure"
            case.append(E(outcome, "\n".join(report.problems), message=report.problems[0]))
        suite.append(case)
    return etree.tostring(E.testsuites(suite), encoding="utf-8", xml_declaration=True, pretty_print=True)
