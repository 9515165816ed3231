"""Reading pack.xml, which gives a pack's chapters and where their rooms lie on the map."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from game.problems import Problem
from game.puzzle.archives import is_file
from game.puzzle.errors import Problems
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.model.values import MOST_COMPARED, suggestion
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.pack import MANIFEST, Chapter, Entry, MapRoom, MapSpot, Pack, PackProblem, name_within
from game.puzzle.packs.scanning import require_inside
from game.puzzle.packs.wings import with_gates
from game.puzzle.xml.attributes import Values, children_of, read_values
from game.puzzle.xml.parsing import Node, newer_format, parse_document, place_of, read_bytes, tag_of
from game.text import printable, readable

_HOMES = {Entry.tag: Problem(PackProblem.BELONGS_IN_A_CHAPTER)}


def read_manifest(path: Path, files: Sequence[Path]) -> Pack:
    """The pack with only its listed rooms. Names are looked up among `files`, so none can lead out of the folder."""
    present = [file for file in files if is_file(file) or file.is_symlink()]
    return parse_manifest(read_bytes(path), path, present)


def parse_manifest(data: bytes, path: Path, files: Sequence[Path]) -> Pack:
    """It takes on trust that the files are there."""
    root = parse_document(data, path)
    problems = Problems(path)
    if tag_of(root) != Pack.tag:
        problems.refuse(Problem(PackProblem.NOT_A_MANIFEST, place_of(root), {"format": FORMAT}))
    too_new = newer_format(root)
    if too_new:
        problems.refuse(too_new)
    values = read_values(root, Pack.attributes(), problems) or {}
    look = values.get("look", DEFAULT_DECOR.look)
    names = FileNames(path.parent, files)
    rooms = _rooms_of(root, look, names, problems)
    problems.raise_if_any()  # a wing may wait for a room that has been refused
    rooms = with_gates(rooms, names.find, problems)
    problems.raise_if_any()
    for room in rooms:
        require_inside(room.path, path.parent)
    return Pack(**values, rooms=tuple(rooms))


class FileNames:
    """Finds a file however the system that the manifest was written on spells its name."""

    def __init__(self, folder: Path, files: Iterable[Path]) -> None:
        self._folder = folder
        self._exact: dict[str, Path] = {}
        self._any_accents: dict[str, Path] = {}
        self._any_case: dict[str, Path] = {}
        for file in files:
            self.add(file)

    def add(self, file: Path) -> None:
        if file.name.lower() != MANIFEST:
            name = name_within(self._folder, file)
            self._exact[name] = file
            self._any_accents[_composed(name)] = file
            self._any_case[_composed(name.casefold())] = file

    def find(self, written: str) -> Path | None:
        name = _relative_name(written)
        return (
            self._exact.get(name)
            or self._any_accents.get(_composed(name))
            or self._any_case.get(_composed(name.casefold()))
        )

    def why_missing(self, entry: Entry) -> Problem:
        name = _relative_name(entry.file)
        place = entry.place_of("file")
        if name.startswith("/") or ".." in name.split("/") or ":" in name:
            return Problem(PackProblem.FILE_OUTSIDE, place, {"file": entry.file})
        known = [printable(each) for each in self._any_accents if each.lower().endswith(".xml")]
        advice = suggestion(name, known[:MOST_COMPARED])
        return Problem(PackProblem.NO_SUCH_FILE, place, {"file": entry.file, "advice": advice})


def _relative_name(written: str) -> str:
    return written.replace("\\", "/").removeprefix("./")


def _composed(name: str) -> str:
    """With each accent joined to its letter, and white space as an attribute keeps it."""
    return readable(unicodedata.normalize("NFC", name))


def _rooms_of(root: Node, look: str, names: FileNames, problems: Problems) -> list[MapRoom]:
    rooms: list[MapRoom] = []
    taken_files: set[Path] = set()
    taken_spots: set[MapSpot] = set()
    for chapter, entry in _entries_of(root, look, problems):
        file = names.find(entry.file)
        spot = (entry.x, entry.y)
        if file is None:
            problems.note(names.why_missing(entry))
        elif file in taken_files:
            problems.note(Problem(PackProblem.FILE_LISTED_TWICE, entry.place_of("file")))
        elif spot in taken_spots:
            problems.note(Problem(PackProblem.SPOT_TAKEN, entry.place_of("x")))
        else:
            rooms.append(MapRoom(file, spot, chapter, entry=len(rooms)))
            taken_files.add(file)
            taken_spots.add(spot)
    return rooms


def _entries_of(root: Node, look: str, problems: Problems) -> Iterator[tuple[Chapter, Entry]]:
    """`look` is the pack's."""
    for chapter_node in children_of(root, [Chapter.tag], _HOMES, problems):
        chapter_values: Values = read_values(chapter_node, Chapter.attributes(), problems) or {}
        chapter_values.setdefault("look", look)
        chapter = Chapter(**chapter_values)
        for node in children_of(chapter_node, [Entry.tag], {}, problems):
            list(children_of(node, (), _HOMES, problems))  # notes whatever is inside
            values = read_values(node, Entry.attributes(), problems)
            if values:
                yield chapter, Entry(**values)
