"""Noticing that a file has been saved by another program."""

from pathlib import Path
from typing import NamedTuple

_SECONDS_BETWEEN_LOOKS = 0.25


class _Stamp(NamedTuple):
    modified: int
    size: int
    inode: int


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._seconds_since_look = 0.0
        self._last_seen = self._stamp()
        self._last_reported = self._last_seen

    def changed(self, seconds: float) -> bool:
        """True once for each change, when the file has stopped changing, so that half a save is not read."""
        self._seconds_since_look += seconds
        if self._seconds_since_look < _SECONDS_BETWEEN_LOOKS:
            return False
        self._seconds_since_look = 0.0
        stamp = self._stamp()
        still_changing = stamp != self._last_seen
        self._last_seen = stamp
        if still_changing or stamp == self._last_reported:
            return False
        self._last_reported = stamp
        return True

    def _stamp(self) -> _Stamp | None:
        """None if the file is gone, which counts as a change like any other."""
        try:
            status = self._path.stat()
        except OSError:
            return None
        return _Stamp(status.st_mtime_ns, status.st_size, status.st_ino)
