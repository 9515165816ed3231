"""The job behind the editor's button: what `beamwright pack` does, without a terminal."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from game.checks.filling import fill_in, open_reports
from game.checks.outputs import ZipOutput
from game.checks.report import Finding
from game.checks.verifying import WrittenIds, verify_room
from game.editing.pack.file_changes import names_like
from game.puzzle.archives import SUFFIX
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Pack
from game.puzzle.packs.zipping import is_our_zip
from game.solver.budget import Budget
from game.text import printable

_LONGEST_NAME = 56  # even in letters of four bytes, every file system takes it
_UNFIT_IN_A_NAME = re.compile(r'[\s<>:"/\\|?*]+')
_DEVICE_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


class Sent(NamedTuple):
    findings: list[Finding]  # the first of each file that fails
    path: Path | None  # of the zip, which is written only if there are none


def send(folder: Path, _: Budget) -> Sent:
    """Raises OutputError, and what opening a pack does."""
    pack = open_pack(folder)
    path = zip_path_for(pack)
    output = ZipOutput(path)
    ids = WrittenIds()
    findings = []
    for report in open_reports([folder]):
        ids.claim(fill_in(report, verify_room))
        findings += report.findings[:1]
    if findings:
        return Sent(findings, None)
    output.write_pack(pack)
    return Sent([], path)


def zip_path_for(pack: Pack) -> Path:
    """Beside its folder, and named after its title. If something else has that name, a number is added."""
    name = _UNFIT_IN_A_NAME.sub(" ", printable(pack.title))[:_LONGEST_NAME].strip(". ")
    if not name or _DEVICE_ON_WINDOWS.match(name):
        name = f"Pack {name}".strip()
    paths = names_like(pack.path.resolve().parent / f"{name}{SUFFIX}")
    return next(path for path in paths if not os.path.lexists(path) or _is_an_earlier_zip(path, pack))


def _is_an_earlier_zip(path: Path, pack: Pack) -> bool:
    try:
        return is_our_zip(path) and open_pack(path).id == pack.id
    except (PuzzleError, OSError):
        return False
