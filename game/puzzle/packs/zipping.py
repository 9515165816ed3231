"""Writing a pack as one zip file."""

import io
import re
import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.puzzle.archives import MOST_PACKED, archive_of, is_file
from game.puzzle.packs.opening import files_of, manifest_among
from game.puzzle.packs.pack import Pack, name_within
from game.puzzle.xml.parsing import read_bytes

# It ends the file, and tells a zip that may be replaced from any other.
_COMMENT = b"A Beamwright pack."
_PAPERS = re.compile(r"(readme|licen[cs]e|copying|credits)(\.(txt|md))?", re.IGNORECASE)
_UNIX = 3
_READABLE_FILE = (stat.S_IFREG | 0o644) << 16


def zip_of(pack: Pack, path: Path) -> bytes:
    """The same pack always gives the same bytes. Raises PuzzleError, about `path`, if they could not be opened."""
    folder = pack.path.parent if pack.is_one_file else pack.path
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = _COMMENT
        for file in _files_to_send(pack):
            entry = ZipInfo(name_within(folder, file))
            entry.create_system = _UNIX
            entry.external_attr = _READABLE_FILE
            archive.writestr(entry, read_bytes(file), ZIP_DEFLATED)
    archive_of(buffer.getvalue(), path)
    return buffer.getvalue()


def is_our_zip(path: Path) -> bool:
    return path.stat().st_size <= MOST_PACKED and path.read_bytes().endswith(_COMMENT)


def _files_to_send(pack: Pack) -> list[Path]:
    """Nothing else that lies in the folder goes along, since it may be private."""
    rooms = [room.path for room in pack.rooms]
    if pack.is_one_file:
        return rooms
    files, _ = files_of(pack.path)
    manifest = manifest_among(files, pack.path)
    papers = [file for file in files if file.parent == pack.path and _PAPERS.fullmatch(file.name)]
    plain_papers = [file for file in papers if is_file(file) and not file.is_symlink()]
    return [*([manifest] if manifest else []), *rooms, *plain_papers]
