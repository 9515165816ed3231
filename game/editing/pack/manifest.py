"""A pack's manifest, during one command."""

import uuid
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from lxml import etree
from lxml.builder import E

from game.editing.refusals import EditTrouble, refuse
from game.editing.text.source import Source
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.model.values import TITLE
from game.puzzle.packs.pack import MapSpot, Pack
from game.puzzle.xml.parsing import Node, written

_FURTHEST_SPOT = 10_000


def new_manifest() -> bytes:
    """With an id, so that players' progress follows the pack wherever it is copied."""
    return f'<pack format="{FORMAT}" id="{uuid.uuid4()}">\n</pack>\n'.encode()


def title_of(chapter: Node) -> str:
    return TITLE.parse(written(chapter, "title") or "")


class Manifest(Source):
    """Rooms that were not listed are written down first, so that they stay where they are.

    `rooms` and `chapters` keep the numbers that they had before the command.
    """

    def __init__(self, data: bytes, path: Path, pack: Pack) -> None:
        super().__init__(data, path)
        self._folder = pack.path
        self._taken_spots = {room.spot for room in pack.rooms}
        self.listed_chapters = list(self.children_of(self.root))
        for members in pack.chapters:
            rooms = pack.rooms[members.start : members.stop]
            if rooms[0].entry is None:
                entries = [self._entry(room.path, room.spot) for room in rooms]
                self.append(self.root, _text_of(_chapter(rooms[0].chapter.title, entries)))
        self.chapters = list(self.children_of(self.root))
        self.rooms = self.rooms_now()
        self.paths = {node: room.path for node, room in zip(self.rooms, pack.rooms, strict=True)}

    def rooms_now(self) -> list[Node]:
        return [room for chapter in self.children_of(self.root) for room in self.children_of(chapter)]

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
