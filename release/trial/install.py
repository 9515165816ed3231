"""A build that is unpacked, moved and made read-only, for a new user who has no Python."""

import os
import shutil
import stat
import subprocess
import sys
import time
from pathlib import Path

from release.errors import ReleaseError

PATIENCE_SECONDS = 600

_KEPT_SETTINGS = ("SYSTEMROOT", "LC_ALL", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_APP = "Beamwright.app"


class Install:
    def __init__(self, archive: Path, scratch: Path) -> None:
        self.scratch = scratch
        self.folder = _unpack(archive, scratch / "download").rename(scratch / "Spiele für mich")
        self._first_files = self._files()
        for path in self._first_files:
            os.utime(path)
            path.chmod(path.stat().st_mode & ~_WRITABLE)

        self.home = scratch / "home"
        self.home.mkdir()
        self._is_for_windows = archive.suffix == ".zip"
        self._needs_wine = self._is_for_windows and sys.platform != "win32"
        self.environment = {name: os.environ[name] for name in _KEPT_SETTINGS if name in os.environ} | {
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": f"Z:{self.home}" if self._needs_wine else str(self.home),
            "PATH": str(scratch / "nothing"),
            "SDL_AUDIODRIVER": "dummy",
        }

    @property
    def window_program(self) -> list[str]:
        return self._program("Beamwright.exe") if self._is_for_windows else self._program("beamwright")

    def run(self, *words: str, processor: str = "", status: int = 0) -> str:
        """What a command prints. It must end with that status. A processor is one that QEMU knows."""
        emulator = self._emulator(processor) if processor else []
        began = time.monotonic()
        done = subprocess.run(
            [*emulator, *self._command_program(), *words],
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=self.scratch,
            env=self.environment,
            timeout=PATIENCE_SECONDS,
        )
        if done.returncode != status:
            raise ReleaseError(f"{' '.join(words)} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
        print(f"{time.monotonic() - began:5.1f} s  {' '.join(words)}  {processor}".rstrip(), flush=True)
        return done.stdout

    def check_that_nothing_was_compiled(self) -> None:
        """Nor anything else written into the game's folder, which root can do though it is read-only."""
        added = (self._files() - self._first_files) | set(self.home.rglob("*.nbc"))
        if added:
            raise ReleaseError(f"the game had to make {', '.join(sorted(path.name for path in added))}")

    def _emulator(self, processor: str) -> list[str]:
        # The program would set these and start itself again, which takes it out of the emulator.
        settings = [
            "_PYI_PARENT_PROCESS_LEVEL=-1",
            f"_PYI_ARCHIVE_FILE={self.folder / 'beamwright'}",
            f"LD_LIBRARY_PATH={self.folder / '_internal'}",
        ]
        return [tool("qemu-x86_64"), "-cpu", processor, "-E", ",".join(settings)]

    def _command_program(self) -> list[str]:
        if self._is_for_windows:
            return self._program("beamwright-cli.exe")
        if sys.platform == "darwin":
            return self._program(f"{_APP}/Contents/MacOS/beamwright-cli")
        return self._program("beamwright")

    def _program(self, name: str) -> list[str]:
        wine = [tool("wine")] if self._needs_wine else []
        return [*wine, str(self.folder / name)]

    def _files(self) -> set[Path]:
        return {path for path in [self.folder, *self.folder.rglob("*")] if not path.is_symlink()}


def tool(name: str) -> str:
    """Its whole path, since an install has no search path."""
    path = shutil.which(name)
    if path is None:
        raise ReleaseError(f"{name} is not installed")
    return path


def _unpack(archive: Path, folder: Path) -> Path:
    """Returns the game's folder, which is all that `folder` then holds."""
    folder.mkdir()
    if archive.suffix == ".zip":
        shutil.unpack_archive(archive, folder)
    elif archive.suffix == ".dmg":
        volume = folder.with_name("volume")
        subprocess.run(["hdiutil", "attach", "-quiet", "-mountpoint", volume, archive], check=True)
        shutil.copytree(volume / _APP, folder / "game" / _APP, symlinks=True)
        subprocess.run(["hdiutil", "detach", "-quiet", volume], check=True)
    else:
        subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    (game_folder,) = folder.iterdir()
    return game_folder
