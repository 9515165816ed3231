"""Reports in the XML that CI systems show."""

from collections import Counter
from collections.abc import Sequence

from lxml import etree
from lxml.builder import E

from game.checks.report import Report
from game.puzzle.xml.parsing import Node
from game.wording.sentences import shown_path

FAILURE = "failure"
ERROR = "error"
SKIPPED = "skipped"


def junit_xml(command: str, reports: Sequence[Report]) -> bytes:
    outcomes = Counter(map(_outcome, reports))
    suite = E.testsuite(
        *map(_test_case, reports),
        name=f"beamwright {command}",
        tests=str(len(reports)),
        failures=str(outcomes[FAILURE]),
        errors=str(outcomes[ERROR]),
        skipped=str(outcomes[SKIPPED]),
    )
    return etree.tostring(E.testsuites(suite), encoding="utf-8", xml_declaration=True, pretty_print=True)


def _outcome(report: Report) -> str | None:
    if not report.usable:
        return ERROR
    if report.ok:
        return None
    return SKIPPED if report.is_accepted else FAILURE


def _test_case(report: Report) -> Node:
    element = E.testcase(name=report.id, classname="puzzles", file=shown_path(report.path))
    if report.verdict:
        element.append(E.properties(E.property(name="verdict", value=report.verdict.value)))
    if outcome := _outcome(report):
        messages = report.messages()
        element.append(E(outcome, "\n".join(messages), message=messages[0]))
    if report.notes:
        element.append(E("system-out", "\n".join(report.note_lines())))
    return element
