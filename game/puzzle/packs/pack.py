"""A pack: its chapters, and where each of its rooms lies on the map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

from game.problems import Code, Problem
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.model.values import FLAG, LINE, NAME, TITLE, Number, Sort, Text
from game.puzzle.packs.decor import DEFAULT_DECOR, Decor, LookName
from game.resources import PUZZLES
from game.text import readable

MANIFEST = "pack.xml"
_MAP_COORDINATE = Number(-10_000, 10_000, whole=True)
_STORY = Text(240, readable)
MapSpot = tuple[int, int]


class PackProblem(Code):
    EMPTY = "pack-empty"
    TOO_MANY_ROOMS = "pack-too-large"
    LINK_LEADS_OUT = "link-leads-out"
    NOT_A_MANIFEST = "not-a-manifest"
    BELONGS_IN_A_CHAPTER = "belongs-in-a-chapter"
    NO_SUCH_FILE = "listed-file-missing"
    FILE_OUTSIDE = "listed-file-outside"
    FILE_LISTED_TWICE = "file-listed-twice"
    SPOT_TAKEN = "map-spot-taken"
    NO_SUCH_GATE = "wing-after-unknown"
    GATE_AMBIGUOUS = "wing-after-ambiguous"
    GATE_UNLISTED = "wing-after-unlisted"
    WINGS_IN_A_CIRCLE = "wings-in-a-circle"
    LEFT_OUT = "file-left-out"
    MISNAMED = "puzzle-misnamed"
    NAMED_AS_MANIFEST = "puzzle-named-as-manifest"
    OTHER_KIND = "xml-of-another-kind"
    UNREADABLE_FOLDER = "unreadable-folder"


@dataclass(frozen=True, kw_only=True)
class Chapter(Element):
    tag = "chapter"
    title: str = attribute(TITLE, "Its name on the map.", "")
    hue: float = attribute(
        Number(0, 360, sort=Sort.ANGLE), "Its colour, in degrees round the colour wheel.", DEFAULT_DECOR.hue
    )
    look: str = attribute(LookName(), "What its rooms are built of. By default, the pack's look.", DEFAULT_DECOR.look)
    bonus: bool = attribute(FLAG, "The ending does not wait for it.", False)
    after: str = attribute(LINE, "Makes it a wing, which opens when this chapter or this room's file is won.", "")
    opening: str = attribute(_STORY, "A line or two, shown before its first room.", "")
    closing: str = attribute(_STORY, "A line or two, shown when all its rooms are won.", "")

    @property
    def is_optional(self) -> bool:
        return self.bonus or bool(self.after)

    @property
    def decor(self) -> Decor:
        return Decor(self.look, self.hue)


@dataclass(frozen=True, kw_only=True)
class Entry(Element):
    tag = "room"
    file: str = attribute(LINE, "The puzzle's path inside the pack.")
    x: int = attribute(_MAP_COORDINATE, "Its column on the map.")
    y: int = attribute(_MAP_COORDINATE, "Its row on the map, counting upward.")


class MapRoom(NamedTuple):
    path: Path
    spot: MapSpot
    chapter: Chapter
    entry: int | None = None  # which of the manifest's rooms it is
    gate: range = range(0)  # in a wing, the rooms that must be won before the wing opens


def chapters_of(rooms: Sequence[MapRoom]) -> list[range]:
    """The numbers of each chapter's rooms. Two chapters may be written alike, and are still two."""
    starts = [at for at, room in enumerate(rooms) if at == 0 or room.chapter is not rooms[at - 1].chapter]
    return [range(start, stop) for start, stop in pairwise([*starts, len(rooms)])]


def name_within(folder: Path, file: Path) -> str:
    """With forward slashes. It is several times as quick as `relative_to`."""
    return "/".join(file.parts[len(folder.parts) :])


class LeftOut(NamedTuple):
    """A file that is no room of the pack, though it may have been meant as one."""

    path: Path
    problem: Problem


@dataclass(frozen=True, kw_only=True)
class Pack(Element):
    tag = "pack"
    format: int = attribute(Number(1, FORMAT, whole=True), "The version of the file format.")
    id: str = attribute(NAME, "What progress is saved under. By default, where the pack lies.", "")
    title: str = attribute(TITLE, "Its name for players.", "")
    look: str = attribute(LookName(), "What its rooms are built of.", DEFAULT_DECOR.look)
    author: str = attribute(TITLE, "Who made it.", "")
    version: str = attribute(NAME, "Its release, such as 1.2. In a library, a later one replaces an earlier.", "")
    description: str = attribute(LINE, "A line or two for the library.", "")
    ending: str = attribute(_STORY, "A line or two, shown when all but its bonus chapters and wings are won.", "")
    epilogue: str = attribute(_STORY, "A line or two, shown when every room is won.", "")
    path: Path = PUZZLES
    rooms: tuple[MapRoom, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    @cached_property
    def chapters(self) -> list[range]:
        return chapters_of(self.rooms)

    @cached_property
    def wings(self) -> list[range]:
        return [members for members in self.chapters if self.rooms[members.start].gate]

    @cached_property
    def main_route(self) -> list[int]:
        """The rooms that are in no wing."""
        return [at for at, room in enumerate(self.rooms) if not room.gate]

    @cached_property
    def required(self) -> list[int]:
        """The rooms that the ending waits for."""
        return [at for at, room in enumerate(self.rooms) if not room.chapter.is_optional]

    def moved_to(self, path: Path) -> Self:
        """As it would be read from a copy of its folder or zip, but for a title that comes of its name."""
        rooms = tuple(room._replace(path=path / name_within(self.path, room.path)) for room in self.rooms)
        left_out = tuple(each._replace(path=path / name_within(self.path, each.path)) for each in self.left_out)
        return replace(self, path=path, rooms=rooms, left_out=left_out)

    def chapter_round(self, at: int) -> range:
        return next(members for members in self.chapters if at in members)

    @property
    def is_one_file(self) -> bool:
        return self.rooms[0].path == self.path
