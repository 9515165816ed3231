"""A pack's manifest under edit."""

import uuid
from collections.abc import Callable, Mapping
from itertools import groupby
from pathlib import Path

from lxml import etree
from lxml.builder import E

from game.editing.document import Document
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.packs.opening import manifest_of
from game.puzzle.packs.pack import MANIFEST, Chapter, Entry, MapRoom, MapSpot, Pack
from game.puzzle.xml.parsing import Node, tag_of
from game.puzzle.xml.writer import node_of

_FURTHEST_SPOT = 10_000


def new_manifest() -> bytes:
    """With an id, so that players' progress follows the pack wherever it is copied."""
    return f'<pack format="{FORMAT}" id="{uuid.uuid4()}">\n</pack>\n'.encode()


class Manifest(Document):
    def __init__(self, folder: Path) -> None:
        self.on_change: Callable[[], None] = lambda: None
        super().__init__(manifest_of(folder) or folder / MANIFEST, new_manifest())

    def announce(self) -> None:
        self.on_change()

    def place_rooms(self, pack: Pack, spots: Mapping[MapRoom, MapSpot]) -> None:
        """A command. Rooms that are not listed yet are written down too, so that they stay where they are."""
        entries = self._entries()
        unlisted = [room for room in pack.rooms if room.entry is None]
        for room, spot in spots.items():
            if room.entry is not None and room.entry < len(entries):
                self.source.set_attributes(entries[room.entry], _coordinates(spot))
        for _, group in groupby(unlisted, key=lambda room: room.path.parent):
            rooms = list(group)
            chapter = node_of(rooms[0].chapter)
            chapter.extend(_entry(pack, room.path, spots.get(room, room.spot)) for room in rooms)
            self.source.append(self.source.root, _text_of(chapter))

    def add_room(self, pack: Pack, path: Path, spot: MapSpot) -> None:
        """A command. The room joins the last chapter."""
        self.place_rooms(pack, {})
        chapters = [node for node in self.source.children_of(self.source.root) if tag_of(node) == Chapter.tag]
        self.source.append(chapters[-1], _text_of(_entry(pack, path, spot)))

    def _entries(self) -> list[Node]:
        return [node for node in self.source.root.iter("*") if tag_of(node) == Entry.tag]


def _coordinates(spot: MapSpot) -> dict[str, str]:
    x, y = (min(max(value, -_FURTHEST_SPOT), _FURTHEST_SPOT) for value in spot)
    return {"x": str(x), "y": str(y)}


def _entry(pack: Pack, path: Path, spot: MapSpot) -> Node:
    return E.room(file=path.relative_to(pack.path).as_posix(), **_coordinates(spot))


def _text_of(node: Node) -> str:
    return etree.tostring(node, encoding="unicode", pretty_print=True).strip()
