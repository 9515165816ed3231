"""A pack: its chapters, and where each of its rooms lies on the map."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.problems import Code, Problem
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.model.values import FLAG, LINE, NAME, TITLE, Number, Sort
from game.puzzle.packs.decor import DEFAULT_DECOR, Decor, LookName
from game.resources import PUZZLES

MANIFEST = "pack.xml"
_MAP_COORDINATE = Number(-10_000, 10_000, whole=True)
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
    path: Path = PUZZLES
    rooms: tuple[MapRoom, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    @property
    def places(self) -> tuple[MapRoom, ...]:
        return self.rooms

    @property
    def is_one_file(self) -> bool:
        return self.rooms[0].path == self.path
