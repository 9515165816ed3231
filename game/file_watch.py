"""Noticing that a file has been saved by another program."""

from pathlib import Path

_EVERY = 0.25


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path, self._waited = path, 0.0
        self._reported = self._seen = self._stamp()

    def changed(self, seconds: float) -> bool:
        """True once for each change, when the file has stopped changing, so that half a save is not read."""
        self._waited += seconds
        if self._waited < _EVERY:
            return False
        before, self._seen, self._waited = self._seen, self._stamp(), 0.0
        if self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True

    def _stamp(self) -> tuple[int, ...]:
        try:
            status = self._path.stat()
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_size, status.st_ino
