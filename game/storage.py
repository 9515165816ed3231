"""Writing files so that a crash leaves either the old one or the new one."""

import errno
import os
import shutil
import uuid
from pathlib import Path

import platformdirs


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
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def user_folder() -> Path:
    return Path(os.environ.get("BEAMWRIGHT_HOME") or platformdirs.user_data_path("beamwright", appauthor=False))
