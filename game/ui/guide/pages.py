"""The guide's pages. Each is a small room, in `assets/guide/NN-section/NN-topic.xml`.

Its title and intro are the page's words, and its solution is what the demonstration does.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.puzzle.model.moves import Rotate
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.pieces.catalog import PIECES, sample_of
from game.puzzle.pieces.lasers import Laser
from game.puzzle.xml.reader import load
from game.resources import ASSETS
from game.wording.things.phrases import own_words

# The id of the piece whose state a page tells of as it goes.
SUBJECT = "it"


class Page(NamedTuple):
    topic: str
    section: str
    room: Puzzle


@cache
def written_pages() -> tuple[Page, ...]:
    paths = sorted((ASSETS / "guide").glob("*/*.xml"))
    return tuple(Page(_name_of(path), _name_of(path.parent).capitalize(), load(path)) for path in paths)


def all_pages() -> list[Page]:
    written = {page.topic for page in written_pages()}
    return [*written_pages(), *(plain_page(kind) for kind in PIECES if kind.tag not in written)]


def plain_page(kind: type[Piece]) -> Page:
    """For a kind that has none written: its class's words, and a beam that swings onto it."""
    laser = Laser(id="laser", x=2, y=3.5, angle=25, allow=Allow.ROTATE)
    room = Puzzle(
        format=FORMAT,
        title=kind.spoken().capitalize(),
        intro=own_words(kind),
        width=14,
        height=7,
        pieces=(laser, replace(sample_of(kind), id=SUBJECT, x=8, y=3.5, angle=60)),
        solution=(Rotate(laser.id, 0),),
    )
    return Page(kind.tag, "Others", room)


def _name_of(path: Path) -> str:
    """Without the number that puts it in order."""
    return path.stem.partition("-")[2]
