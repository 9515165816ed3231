"""Reports in the XML that CI systems show."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lxml import etree
from lxml.builder import E

from game.puzzle.xml.parsing import Node

FAILURE = "failure"
ERROR = "error"
SKIPPED = "skipped"


class Case(NamedTuple):
    name: str
    file: str
    outcome: str | None  # None if it passed
    messages: list[str]
    verdict: str | None
    notes: list[str]


def junit_xml(command: str, cases: Sequence[Case]) -> bytes:
    outcomes = Counter(case.outcome for case in cases)
    suite = E.testsuite(
        *map(_test_case, cases),
        name=f"beamwright {command}",
        tests=str(len(cases)),
        failures=str(outcomes[FAILURE]),
        errors=str(outcomes[ERROR]),
        skipped=str(outcomes[SKIPPED]),
    )
    return etree.tostring(E.testsuites(suite), encoding="utf-8", xml_declaration=True, pretty_print=True)


def _test_case(case: Case) -> Node:
    element = E.testcase(name=case.name, classname="puzzles", file=case.file)
    if case.verdict:
        element.append(E.properties(E.property(name="verdict", value=case.verdict)))
    if case.outcome:
        element.append(E(case.outcome, "\n".join(case.messages), message=case.messages[0]))
    if case.notes:
        element.append(E("system-out", "\n".join(case.notes)))
    return element
