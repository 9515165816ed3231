"""Packing the game's folder in the form that its system opens with nothing installed."""

import io
import lzma
import subprocess
import sys
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from release.errors import ReleaseError
from release.places import ARCHIVE_STEM

MOST_BYTES = 100_000_000

# Preset 3 takes over twice as long, to save a fortieth.
_XZ_PRESET = 1
_XZ_PART_BYTES = 2**25


def pack(folder: Path) -> Path:
    """Returns the archive, which is beside the folder. One that is too big is not kept."""
    suffix, write = {"win32": ("zip", write_zip), "darwin": ("dmg", _write_dmg)}.get(
        sys.platform, ("tar.xz", write_tar)
    )
    archive = folder.with_name(f"{ARCHIVE_STEM}.{suffix}")
    write(folder, archive)
    size = archive.stat().st_size
    if size > MOST_BYTES:
        archive.unlink()
        raise ReleaseError(f"the archive came to {size / 1e6:.1f} MB, and may be at most {MOST_BYTES / 1e6:.0f} MB")
    return archive


def write_zip(folder: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as packed:
        for path in sorted(folder.rglob("*")):
            packed.write(path, path.relative_to(folder.parent))


def write_tar(folder: Path, archive: Path) -> None:
    """An xz file may be several streams end to end, so each core compresses parts of its own."""
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as packed:
        packed.add(folder, folder.name, filter=_without_owner)
    data = plain.getbuffer()
    parts = [data[start : start + _XZ_PART_BYTES] for start in range(0, len(data), _XZ_PART_BYTES)]
    filters = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": _XZ_PRESET}]
    with ThreadPoolExecutor() as pool:
        archive.write_bytes(b"".join(pool.map(partial(lzma.compress, filters=filters), parts)))


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def _write_dmg(folder: Path, archive: Path) -> None:
    """It keeps the links and signatures of an app. ULMO is LZMA."""
    options = ["-volname", "Beamwright", "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", "-srcfolder", folder, *options, archive], check=True)
