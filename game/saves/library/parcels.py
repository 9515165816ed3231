"""A pack or a puzzle on its way into the library. A small one is made only of what loads."""

import hashlib
import io
import re
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from game.puzzle.archives import archive_at, is_archive
from game.puzzle.packs.opening import files_of, open_pack
from game.puzzle.packs.pack import Pack
from game.puzzle.packs.zipping import zip_of
from game.puzzle.puzzle_codes import xml_in
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.reader import load, parse
from game.puzzle.xml.writer import fingerprint
from game.saves.finding.evidence import text_hash
from game.saves.finding.loaded_rooms import MOST_CHECKED

_CHECKED_OF_MANY = 10
_PASTED_FILE = Path("pasted.xml")
_UNFIT_IN_A_ZIP = re.compile(r"^\.|[:\\\ud800-\udfff]")


class PackLabel(NamedTuple):
    """What a pack says of itself, and what tells it from others."""

    title: str
    id: str = ""
    author: str = ""
    version: str = ""
    description: str = ""
    is_one_puzzle: bool = False
    fingerprints: tuple[str, ...] = ()  # one a room; for most rooms of a large pack, a hash of the file instead
    content: str = ""  # a hash of its zip


class Parcel(NamedTuple):
    label: PackLabel
    zipped: bytes
    source: Pack | None
    is_untouched: bool = False  # whether `zipped` is the very zip that the source was read from

    @property
    def is_pasted(self) -> bool:
        return self.source is None


def parcel_of(pack: Pack) -> Parcel:
    """Raises PuzzleError or OSError."""
    if len(pack.rooms) == 1 and (pack.is_one_file or len(files_of(pack.path)[0]) == 1):
        file = pack.rooms[0].path
        return _parcel_of_one(read_bytes(file), file, pack)
    is_large = len(pack.rooms) > MOST_CHECKED
    checked = _CHECKED_OF_MANY if is_large else len(pack.rooms)
    fingerprints = [fingerprint(load(room.path)) for room in pack.rooms[:checked]]
    fingerprints += [text_hash(read_bytes(room.path)) for room in pack.rooms[checked:]]
    # Packing thousands of rooms afresh takes longer than all the rest.
    is_untouched = is_large and is_archive(pack.path)
    zipped = archive_at(pack.path).data if is_untouched else zip_of(pack, pack.path)
    label = PackLabel(
        pack.title,
        pack.id,
        pack.author,
        pack.version,
        pack.description,
        fingerprints=tuple(fingerprints),
        content=_hash_of(zipped),
    )
    return Parcel(label, zipped, pack, is_untouched)


def parcel_at(path: Path) -> Parcel:
    """Raises PuzzleError or OSError."""
    return parcel_of(open_pack(path))


def parcel_in(text: str) -> Parcel:
    """Raises ProblemError for a bad code, and PuzzleError for a bad puzzle in it."""
    return _parcel_of_one(xml_in(text), _PASTED_FILE, source=None)


def _parcel_of_one(xml: bytes, file: Path, source: Pack | None) -> Parcel:
    puzzle = parse(xml, file)
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        # Saves follow a puzzle by its file's name, among other things.
        archive.writestr(ZipInfo(_UNFIT_IN_A_ZIP.sub("_", f"{file.stem}.xml")), xml)
    zipped = buffer.getvalue()
    label = PackLabel(
        puzzle.name,
        description=puzzle.intro,
        is_one_puzzle=True,
        fingerprints=(fingerprint(puzzle),),
        content=_hash_of(zipped),
    )
    return Parcel(label, zipped, source)


def _hash_of(zipped: bytes) -> str:
    return hashlib.sha256(zipped).hexdigest()
