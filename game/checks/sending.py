"""The job behind the editor's button: what `beamwright pack` does, without a terminal."""

from pathlib import Path

from game.checks.filling import fill_in, open_reports
from game.checks.outputs import ZipOutput
from game.checks.report import Finding
from game.checks.verifying import WrittenIds, verify_room
from game.puzzle.packs.opening import open_pack
from game.solver.budget import Budget


def send(folder: Path, path: Path, _: Budget) -> list[Finding]:
    """The first finding of each file that fails. With none, the zip is written. Raises OutputError."""
    output = ZipOutput(path)
    ids = WrittenIds()
    findings = []
    for report in open_reports([folder]):
        ids.claim(fill_in(report, verify_room))
        findings += report.findings[:1]
    if not findings:
        output.write_pack(open_pack(folder))
    return findings
