"""Where the build reads and writes."""

import platform
import sys
from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parent.parent
RELEASE = ROOT / "release"

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_MACHINE = platform.machine().lower().replace("amd64", "x86_64")

WORK = ROOT / "build" / f"{_SYSTEM}-{_MACHINE}"
GAME_FOLDER = ROOT / "dist" / "beamwright"
ARCHIVE_STEM = f"beamwright-{__version__}-{_SYSTEM}-{_MACHINE}"
