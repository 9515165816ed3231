"""Noticing that a file has been saved by another program."""

from pathlib import Path
from typing import NamedTuple

_SECONDS_BETWEEN_LOOKS = 0.25


class Stamp(NamedTuple):
    modified: int
    size: int
    inode: int


def stamp_of(path: Path) -> Stamp | None:
    """None if the file is gone, which counts as a change like any other."""
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._seconds_since_look = 0.0
        self._last_seen = stamp_of(self._path)
        self._last_reported = self._last_seen

    def changed(self, seconds: float) -> bool:
        """True once for each change, when the file has stopped changing, so that half a save is not read."""
        self._seconds_since_look += seconds
        if self._seconds_since_look < _SECONDS_BETWEEN_LOOKS:
            return False
        self._seconds_since_look = 0.0
        stamp = stamp_of(self._path)
        still_changing = stamp != self._last_seen
        self._last_seen = stamp
        if still_changing or stamp == self._last_reported:
            return False
        self._last_reported = stamp
        return True
