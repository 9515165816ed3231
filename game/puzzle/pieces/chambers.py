"""Chambers, rings, and the routes that light takes between them."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.geometry.outlines import CIRCLE, closed_outline, rectangle
from game.geometry.points import Point
from game.optics.bodies import Body, Material
from game.optics.colors import WHITE
from game.problems import Problem
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.values import NAME, SIZE, VECTOR, Number, Sort, Words

# The ring types
UP = 1
DOWN = 2
TERMINAL = 4
RING_TYPES = Words({"up": UP, "down": DOWN, "terminal": TERMINAL}, alone=("up", "down", "terminal"))
# Light must leave a terminal into open air, so a disc this size round it is kept clear of pieces.
TERMINAL_RADIUS = 0.25
_BOX_SIDE = Number(0.5, 1000, sort=Sort.LENGTH)
_ZOOM = Number(2, 10, sort=Sort.FACTOR)


@dataclass(frozen=True, kw_only=True)
class Routed(Element):
    """The room, or a chamber: something that says where light from a ring goes next."""

    ring: int = attribute(RING_TYPES, "The ring type: up, down or terminal.", UP)
    down: str = attribute(NAME, "For the type down: the id of a chamber that stands directly in this one.", "")
    terminal: Point | None = attribute(VECTOR, "For the type terminal: where the light comes out.", None)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for word, given in (("down", self.down), ("terminal", self.terminal)):
            if self.ring == RING_TYPES.masks[word] and not given:
                yield self.problem(PieceProblem.RING_TYPE_LEADS_NOWHERE, "ring", word=word)
            elif given and self.ring != RING_TYPES.masks[word]:
                yield self.problem(PieceProblem.OTHER_RING_TYPE, word, word=word)


@dataclass(frozen=True, kw_only=True)
class Chamber(Piece, Routed):
    """A box that absorbs, with a room of its own inside."""

    tag = "chamber"
    rank = 510
    can_be_spare = False
    holds_room = True
    most_in_a_puzzle = 200
    width: float = attribute(_BOX_SIDE, "The box's width.", 6.4)
    height: float = attribute(_BOX_SIDE, "The box's height.", 3.6)
    zoom: float = attribute(_ZOOM, "The room inside is this many times the box's width and height.", 4.0)
    shown_as: str = ""  # for when the id is a label that means nothing to people, as in the editor

    @property
    def shown_name(self) -> str:
        return self.shown_as or self.id

    def body(self) -> Body:
        return Body(self.id, closed_outline(rectangle(self.width, self.height)))

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.angle % 360:
            yield self.problem(PieceProblem.TURNED_CHAMBER, "angle")
        elif self.allow & Allow.ROTATE:
            yield self.problem(PieceProblem.TURNED_CHAMBER, "allow")
        elif self.drive and self.drive.turn:
            yield self.problem(PieceProblem.TURNED_CHAMBER)


@dataclass(frozen=True, kw_only=True)
class Ring(Piece):
    """Light that touches it follows the ring types to a terminal, and leaves there on its old heading."""

    tag = "ring"
    rank = 500
    sized_by = "radius"
    radius: float = attribute(SIZE, "The radius.", 0.8)

    def body(self) -> Body:
        return Body(self.id, CIRCLE, Material(passes=WHITE, portal=True))
