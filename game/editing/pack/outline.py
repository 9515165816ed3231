"""A pack as its designer sees it: a list of chapters, even those that have no rooms yet."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.puzzle.errors import Problems
from game.puzzle.packs.pack import Chapter, Pack
from game.puzzle.xml.attributes import read_values
from game.puzzle.xml.parsing import parse_document, written


class Level(Enum):
    PACK = auto()
    CHAPTER = auto()
    ROOM = auto()


class Part(NamedTuple):
    """The pack, or one of its chapters or rooms. Rooms are numbered through the whole pack."""

    level: Level
    number: int = 0


WHOLE_PACK = Part(Level.PACK)


class Heading(NamedTuple):
    chapter: Chapter
    rooms: range
    has_own_look: bool


class Outline:
    def __init__(self, pack: Pack, manifest: bytes, path: Path) -> None:
        self.headings: list[Heading] = []
        listed = 0
        for node in parse_document(manifest, path).iterchildren("*"):
            values = read_values(node, Chapter.attributes(), Problems(path)) or {}
            rooms = range(listed, listed + len(node.findall("*")))
            self.headings.append(Heading(Chapter(**values), rooms, written(node, "look") is not None))
            listed = rooms.stop
        for rooms in pack.chapters:
            if rooms.start >= listed:
                self.headings.append(Heading(pack.rooms[rooms.start].chapter, rooms, has_own_look=False))
        self.parts = [WHOLE_PACK]
        for number, heading in enumerate(self.headings):
            self.parts += [Part(Level.CHAPTER, number), *(Part(Level.ROOM, room) for room in heading.rooms)]

    def chapter_of(self, part: Part) -> int:
        """For the whole pack, the last chapter."""
        if part.level is Level.ROOM:
            return next(number for number, heading in enumerate(self.headings) if part.number in heading.rooms)
        return part.number if part.level is Level.CHAPTER else len(self.headings) - 1
