"""A whole puzzle."""

from dataclasses import dataclass
from functools import cached_property

from game.optics.bodies import Body
from game.optics.fate import MAX_DEPTH
from game.puzzle.areas import Area
from game.puzzle.element import Element, attribute
from game.puzzle.moves import Step
from game.puzzle.piece import Piece
from game.puzzle.values import FLAG, LINE, NAME, NAMES, Number

FORMAT = 1
_ROOM_SIZE = Number(1, 10_000)


@dataclass(frozen=True, kw_only=True)
class Puzzle(Element):
    """A room, what is in it, and perhaps its answer."""

    tag = "puzzle"
    format: int = attribute(Number(1, FORMAT, whole=True), "The version of the file format.")
    id: str = attribute(NAME, "The name in reports. By default, the file's name.", "")
    title: str = attribute(NAME, "The name that players see.", "")
    width: float = attribute(_ROOM_SIZE, "The room's width.", 32.0)
    height: float = attribute(_ROOM_SIZE, "The room's height.", 18.0)
    max_internal_reflections: int = attribute(
        Number(0, MAX_DEPTH * 1000, whole=True), "How many total reflections a ray may make in one glass.", 8
    )
    intro: str = attribute(LINE, "One line that is shown with the room.", "")
    nudge: str = attribute(LINE, "The first hint: words that point the way without giving it away.", "")
    tutorial: bool = attribute(FLAG, "The puzzle may be easy to win by luck.", False)
    requires: tuple[str, ...] = attribute(NAMES, "Pieces, kinds of piece or effects that every solution must use.", ())

    pieces: tuple[Piece, ...] = ()
    areas: tuple[Area, ...] = ()
    solution: tuple[Step, ...] | None = None

    @property
    def name(self) -> str:
        return self.title or self.id

    @cached_property
    def bodies(self) -> tuple[Body, ...]:
        return tuple(piece.body() for piece in self.pieces)

    @cached_property
    def index_of(self) -> dict[str, int]:
        return {piece.id: index for index, piece in enumerate(self.pieces)}

    @cached_property
    def movable(self) -> tuple[int, ...]:
        return tuple(index for index, piece in enumerate(self.pieces) if piece.allow)
