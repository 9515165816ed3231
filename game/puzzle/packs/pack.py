"""A pack: its chapters, and where each of its rooms lies on the map."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.puzzle.model.element import Element, attribute
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.model.values import FLAG, LINE, NAME, Number
from game.resources import PUZZLES

MANIFEST = "pack.xml"
_CELL = Number(-10_000, 10_000, whole=True)
MapSpot = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Chapter(Element):
    tag = "chapter"
    title: str = attribute(NAME, "Its name on the map.", "")
    hue: float = attribute(Number(0, 360), "Its colour, in degrees round the colour wheel.", 218.0)
    bonus: bool = attribute(FLAG, "The ending does not wait for it.", False)


@dataclass(frozen=True, kw_only=True)
class Entry(Element):
    tag = "room"
    file: str = attribute(LINE, "The puzzle's path inside the pack.")
    x: int = attribute(_CELL, "Its column on the map.")
    y: int = attribute(_CELL, "Its row on the map, counting upward.")


class MapRoom(NamedTuple):
    path: Path
    cell: MapSpot
    chapter: Chapter
    entry: int | None = None  # which of the manifest's rooms it is


@dataclass(frozen=True, kw_only=True)
class Pack(Element):
    tag = "pack"
    format: int = attribute(Number(1, FORMAT, whole=True), "The version of the file format.")
    id: str = attribute(NAME, "What progress is saved under. By default, where the pack lies.", "")
    title: str = attribute(NAME, "Its name for players.", "")
    path: Path = PUZZLES
    places: tuple[MapRoom, ...] = ()

    @property
    def is_one_file(self) -> bool:
        return self.places[0].path == self.path
