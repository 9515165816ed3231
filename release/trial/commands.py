"""Trying the command line of a build."""

import json
import shutil
from typing import Any

from release.errors import ReleaseError
from release.places import ROOT
from release.trial.install import Install

# Enough work that a second process is started, with glass and machinery in it.
_ROOMS = ("refraction/0[1-4]-*.xml", "beyond/01-*.xml")
_WITHOUT_AVX = "Nehalem"
_WITHOUT_SSE4 = "qemu64"
_REFUSED = 2


def run_the_commands(install: Install) -> None:
    pack = install.scratch / "pack"
    pack.mkdir()
    for pattern in _ROOMS:
        for file in (ROOT / "puzzles").glob(pattern):
            shutil.copy(file, pack)
    install.run("verify")
    install.run("analyze", "pack", "--jobs", "2", "--effort", "2")
    install.run("render", "pack", "-o", "sheet.png")
    _results(install)


def compare_with_an_old_processor(install: Install) -> None:
    """The emulator refuses any instruction that a processor lacks."""
    install.run("--version", processor=_WITHOUT_SSE4, status=_REFUSED)  # which shows that the emulator is in charge
    install.run("render", "made.xml", "-o", "made.png", "--size", "320x180", processor=_WITHOUT_AVX)
    if _results(install, _WITHOUT_AVX) != _results(install):
        raise ReleaseError("an old processor makes another puzzle, or finds another answer")


def _results(install: Install, processor: str = "") -> tuple[bytes, Any]:
    """A generated puzzle, and the answer that the search finds to it."""
    made = install.scratch / "made.xml"
    made.unlink(missing_ok=True)
    install.run("generate", "--seed", "1", "-o", made.name, processor=processor)
    report = install.run("solve", made.name, "--effort", "600", "--json", processor=processor)
    (solved,) = json.loads(report)["puzzles"]
    del solved["seconds"]
    return made.read_bytes(), solved
