"""Reports as text, as JSON, and as the annotations of GitHub Actions."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.checks.report import VERDICT_WIDTH, Finding, Report
from game.text import safe_line
from game.wording.sentences import sentence, shown_path

_LABEL_WIDTH = 6
_ESCAPES_IN_A_MESSAGE = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_ESCAPES_IN_A_PROPERTY = _ESCAPES_IN_A_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"}


def print_report(report: Report) -> None:
    label_width = VERDICT_WIDTH if report.verdict else _LABEL_WIDTH
    print(f"{_label(report):<{label_width}}{report.id:<28}{report.summary}".rstrip())
    if report.usable:
        for text in [*report.messages(), *report.note_lines()]:
            print(text)
    sys.stdout.flush()


def _label(report: Report) -> str:
    if report.is_unsure:
        return "UNSURE"
    if not report.ok:
        return "FAIL"
    return report.verdict.value if report.verdict else "ok"


def totals_of(reports: Sequence[Report]) -> str:
    passed = sum(report.ok for report in reports)
    unsure = sum(report.is_unsure for report in reports)
    totals = f"{passed} passed, {len(reports) - passed - unsure} failed"
    return f"{totals}, {unsure} unsure" if unsure else totals


def print_json(reports: Sequence[Report]) -> None:
    print(json.dumps({"puzzles": [_entry(report) for report in reports]}, indent=2))


def _entry(report: Report) -> dict[str, Any]:
    entry = {
        "id": report.id,
        "ok": report.ok,
        "problems": report.messages(),
        "findings": [_fields(finding) for finding in report.findings],
    }
    if report.verdict:
        entry["verdict"] = report.verdict.value
    return entry | report.details


def _fields(finding: Finding) -> dict[str, Any]:
    problem = finding.problem
    return {
        "file": shown_path(finding.path),
        "line": problem.place.line,
        "rule": problem.code.value,
        "message": safe_line(sentence(problem)),
    }


def annotate(report: Report) -> None:
    """GitHub Actions reads these from standard error too, which leaves standard output to the report."""
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    level = "warning" if report.is_accepted else "error"
    for finding in report.findings:
        fields = _fields(finding)
        file = shown_path(_in_repository(finding.path)).translate(_ESCAPES_IN_A_PROPERTY)
        message = fields["message"].translate(_ESCAPES_IN_A_MESSAGE)
        print(f"::{level} file={file},line={fields['line']},title={fields['rule']}::{message}", file=sys.stderr)


def _in_repository(path: Path) -> str:
    """An annotation names a file from the top of the checkout, whichever folder the command ran in."""
    checkout = Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    file = path.resolve()
    return (file.relative_to(checkout) if file.is_relative_to(checkout) else path).as_posix()
