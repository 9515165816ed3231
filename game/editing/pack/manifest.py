"""A pack's manifest, as its text and as what that means."""

import uuid
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from lxml import etree
from lxml.builder import E

from game.editing.pack.outline import Outline, headings_in
from game.editing.refusals import EditTrouble, refuse
from game.editing.text.source import Source
from game.editing.text.text_tree import Touched
from game.problems import Problem
from game.puzzle.errors import Problems
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.model.values import TITLE
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.manifest import FileNames
from game.puzzle.packs.pack import MANIFEST, Entry, MapRoom, MapSpot, Pack, PackProblem
from game.puzzle.packs.scanning import MAX_ROOMS
from game.puzzle.packs.wings import with_gates
from game.puzzle.xml.attributes import read_values
from game.puzzle.xml.parsing import Node, written

_FURTHEST_SPOT = 10_000


def new_manifest() -> bytes:
    """With an id, so that players' progress follows the pack wherever it is copied."""
    return f'<pack format="{FORMAT}" id="{uuid.uuid4()}">\n</pack>\n'.encode()


def title_of(chapter: Node) -> str:
    return TITLE.parse(written(chapter, "title") or "")


class Manifest(Source):
    """Rooms that were not listed are written down first, so that they stay where they are.

    During a command, `rooms` and `chapters` keep the numbers that they had before it.
    """

    rooms: list[Node]
    chapters: list[Node]

    def __init__(self, data: bytes, path: Path, pack: Pack) -> None:
        super().__init__(data, path)
        self._folder = pack.path
        for members in pack.chapters:
            rooms = pack.rooms[members.start : members.stop]
            if rooms[0].entry is None:
                entries = [self._entry(room.path, room.spot) for room in rooms]
                self.append(self.root, _text_of(_chapter(rooms[0].chapter.title, entries)))
        self.take_journal()
        self.touched = Touched()
        nodes = self.rooms_now()
        # These also hold the rooms that have been removed, which undo may bring back.
        self.paths = {node: room.path for node, room in zip(nodes, pack.rooms, strict=True)}
        self._spots = {node: room.spot for node, room in zip(nodes, pack.rooms, strict=True)}
        self._names = FileNames(pack.path, list(self.paths.values()))
        self.renumber()

    def renumber(self) -> None:
        """Between commands."""
        self.chapters = list(self.children_of(self.root))
        self.rooms = self.rooms_now()
        for node in self.touched.rewritten.keys() & self._spots.keys():
            self._spots[node] = _spot_of(node)
        self.touched = Touched()
        self._taken_spots = {self._spots[node] for node in self.rooms}

    def read(self) -> tuple[Pack, Outline]:
        """What it says now. Raises PuzzleError or ProblemError if the game would refuse that."""
        self.renumber()
        self.refuse_if_too_large()
        problems = Problems(self.path)
        if len(self.rooms) > MAX_ROOMS:
            problems.refuse(Problem(PackProblem.TOO_MANY_ROOMS, arguments={"most": MAX_ROOMS}))
        if len(self._taken_spots) < len(self.rooms):
            problems.refuse(Problem(PackProblem.SPOT_TAKEN))
        values = read_values(self.root, Pack.attributes(), problems) or {}
        headings = headings_in(self.root, values.get("look", DEFAULT_DECOR.look), problems)
        problems.raise_if_any()
        rooms = [
            MapRoom(self.paths[self.rooms[at]], self._spots[self.rooms[at]], heading.chapter, at)
            for heading in headings
            for at in heading.rooms
        ]
        rooms = with_gates(rooms, self._names.find, problems)
        problems.raise_if_any()
        return Pack(**values, path=self._folder, rooms=tuple(rooms)), Outline(headings)

    def rooms_now(self) -> list[Node]:
        return [room for chapter in self.children_of(self.root) for room in self.children_of(chapter)]

    def room_named(self, name: str) -> Node | None:
        """By its file, however that is spelt."""
        path = self._names.find(name)
        return next((room for room in self.rooms if self.paths[room] == path), None) if path else None

    def holds(self, node: Node) -> bool:
        return self.root in node.iterancestors()

    def put(self, node: Node, parent: Node, before: Node | None) -> None:
        """With nothing to go before, it goes last. It stays the same element."""
        if before is node:
            return
        self.move(node, parent)
        if before is not None:
            self.remove(node)
            self._put_before(node, before)

    def following(self, node: Node) -> Node | None:
        return next(node.itersiblings("*"), None)

    def add_chapter(self, xml: str, after: Node) -> Node:
        (node,) = self.append(self.root, xml)
        self.put(node, self.root, self.following(after))
        return node

    def add_room(self, path: Path, spot: MapSpot, chapter: Node, before: Node | None = None) -> Node:
        (node,) = self.append(chapter, _text_of(self._entry(path, spot)))
        if before is not None:
            self.put(node, chapter, before)
        self.paths[node] = path
        self._spots[node] = _spot_of(node)
        self._names.add(path)
        self._taken_spots.add(spot)
        return node

    def place(self, room: Node, spot: MapSpot) -> None:
        self.set_attributes(room, {"at": None, **_coordinates(spot)})

    def free_spot_near(self, near: MapSpot) -> MapSpot:
        return next(spot for spot in _spots_round(near) if spot not in self._taken_spots)

    def _entry(self, path: Path, spot: MapSpot) -> Node:
        try:
            return E.room(file=path.relative_to(self._folder).as_posix(), **_coordinates(spot))
        except ValueError:
            refuse(EditTrouble.CONTROL_CHARACTER)


def _spot_of(room: Node) -> MapSpot:
    entry = Entry(**read_values(room, Entry.attributes(), Problems(Path(MANIFEST))) or {})
    return entry.x, entry.y


def _spots_round(middle: MapSpot) -> Iterator[MapSpot]:
    """The nearest first, and among those rightward and downward, as rooms are read."""
    x, y = middle
    for distance in count(1):
        for down in (*range(distance + 1), *range(-1, -distance - 1, -1)):
            across = distance - abs(down)
            for spot in ((x + across, y - down), (x - across, y - down)):
                if max(map(abs, spot)) <= _FURTHEST_SPOT:
                    yield spot


def _chapter(title: str, entries: list[Node]) -> Node:
    return E.chapter(*entries, title=title) if title else E.chapter(*entries)


def _coordinates(spot: MapSpot) -> dict[str, str]:
    x, y = (min(max(value, -_FURTHEST_SPOT), _FURTHEST_SPOT) for value in spot)
    return {"x": str(x), "y": str(y)}


def _text_of(node: Node) -> str:
    return etree.tostring(node, encoding="unicode", pretty_print=True).strip()
