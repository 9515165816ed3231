"""A pack as its designer sees it: a list of chapters, even those that have no rooms yet."""

from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.puzzle.errors import Problems
from game.puzzle.packs.pack import Chapter, Pack
from game.puzzle.xml.attributes import read_values
from game.puzzle.xml.parsing import Node, parse_document


class Level(Enum):
    PACK = auto()
    CHAPTER = auto()
    ROOM = auto()


class Part(NamedTuple):
    """The pack, or one of its chapters or rooms. Rooms are numbered through the whole pack."""

    level: Level
    number: int = 0


WHOLE_PACK = Part(Level.PACK)


@cache
def _room(number: int) -> Part:
    """Each edit lists them all again."""
    return Part(Level.ROOM, number)


class Heading(NamedTuple):
    chapter: Chapter
    rooms: range
    has_own_look: bool


def headings_in(root: Node, look: str, problems: Problems) -> list[Heading]:
    """Those of a manifest, whose pack has this look."""
    headings = []
    listed = 0
    for node in root.iterchildren("*"):
        values = read_values(node, Chapter.attributes(), problems) or {}
        rooms = range(listed, listed + len(node.findall("*")))
        headings.append(Heading(Chapter(**{"look": look, **values}), rooms, "look" in values))
        listed = rooms.stop
    return headings


class Outline:
    def __init__(self, headings: list[Heading]) -> None:
        self.headings = headings
        self.parts = [WHOLE_PACK]
        for number, heading in enumerate(headings):
            self.parts += [Part(Level.CHAPTER, number), *map(_room, heading.rooms)]

    @classmethod
    def of_file(cls, pack: Pack, manifest: bytes, path: Path) -> "Outline":
        """With chapters for the rooms that the manifest does not list."""
        headings = headings_in(parse_document(manifest, path), pack.look, Problems(path))
        for rooms in pack.chapters:
            first = pack.rooms[rooms.start]
            if first.entry is None:
                headings.append(Heading(first.chapter, rooms, has_own_look=False))
        return cls(headings)

    def chapter_of(self, part: Part) -> int:
        """For the whole pack, the last chapter."""
        if part.level is Level.ROOM:
            return next(number for number, heading in enumerate(self.headings) if part.number in heading.rooms)
        return part.number if part.level is Level.CHAPTER else len(self.headings) - 1
