"""Writing files so that a crash leaves either the old one or the new one."""

import errno
import os
import shutil
import time
import uuid
from contextlib import suppress
from pathlib import Path

import platformdirs

_ABANDONED_AFTER_SECONDS = 3600
_PAUSES_FOR_A_READER = (0.01, 0.03, 0.1, 0.3, 0.6)


def write_atomically(path: Path, data: bytes) -> None:
    path = path.resolve()
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))
    draft = path.with_name(f".{path.name[:40]}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        _replace_patiently(draft, path)
    except OSError as error:
        # The draft's name would mean nothing to the user.
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _replace_patiently(draft: Path, path: Path) -> None:
    """Windows refuses while any program, such as a virus scanner, has either file open."""
    for seconds in _PAUSES_FOR_A_READER:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    draft.replace(path)


def remove_abandoned_drafts(folder: Path) -> None:
    """Those that a killed game left in one of the game's own folders. A young one may be another window's."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def user_folder() -> Path:
    chosen = os.environ.get("BEAMWRIGHT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("beamwright", appauthor=False)
