"""What a room is built from: its lasers' colours, and pieces that suit its lattice."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from game.geometry.points import Point
from game.optics.colors import NAMES
from game.puzzle.model.piece import Piece
from game.puzzle.pieces.glass import Prism
from game.puzzle.pieces.plates import Filter, Mirror, Splitter
from game.solver.generator.dice import Dice
from game.solver.generator.layout.lattices import FINE_DECIMALS, LATTICES, ROOT_3, Lattice, rounded

_LENGTH = 1.8
_SMALL_ROOM = 8  # in pieces
_RED, _ORANGE, _YELLOW, _GREEN, _CYAN, _BLUE, _VIOLET = (1 << color for color in range(len(NAMES)))
# Colours that are easy to tell apart.
_PALETTES = (
    (_RED, _GREEN, _BLUE, _YELLOW),
    (_ORANGE, _CYAN, _VIOLET, _GREEN),
    (_YELLOW, _CYAN, _RED, _VIOLET),
    (_ORANGE, _GREEN, _BLUE, _RED),
)


class Motif(Enum):
    """The optics that a room is about."""

    SPLITTING = "splitting"
    SORTING = "sorting"
    FILTERING = "filtering"
    ONE_SIDED = "one-sided"
    TOTAL_REFLECTION = "total-reflection"
    REFRACTION = "refraction"
    DISPERSION = "dispersion"
    CRITICAL_ANGLE = "critical-angle"


class Kind(NamedTuple):
    piece: Piece  # at the origin, in its first turn
    turns: int  # that differ, each one turn of the lattice on from the last

    def angles(self, lattice: Lattice) -> list[float]:
        return [self.piece.angle + turn * lattice.turn for turn in range(self.turns)]


class Kit(NamedTuple):
    lasers: list[int]  # their colours, of which they share none
    pieces: list[Kind]  # for the player to set
    fixtures: list[Kind]
    glazing: list[Kind]  # prisms that take the place of some mirrors, once the figure is drawn


def lattices_for(motif: Motif) -> list[Lattice]:
    if motif is Motif.REFRACTION:  # no plausible glass bends light through a right angle by refraction alone
        return [lattice for lattice in LATTICES if lattice.is_hexagonal]
    if motif is Motif.CRITICAL_ANGLE:  # nor reflects only some colours at a honeycomb's slant
        return [lattice for lattice in LATTICES if not lattice.is_hexagonal]
    return list(LATTICES)


def draw_kit(lattice: Lattice, motif: Motif, piece_count: int, laser_count: int, dice: Dice) -> Kit:
    """Most pieces are of one kind that only turns light. Two such kinds could change places, and so give two ways."""
    shelf = _Shelf(lattice)
    lasers = _laser_colors(motif, laser_count, dice)
    parted = dice.shuffled(color for color in (1 << bit for bit in range(len(NAMES))) if color & lasers[0])
    turner = shelf.mirror()
    special = []
    fixtures = []
    glazing = []
    match motif:
        case Motif.SPLITTING:
            special = [shelf.splitter()] * (1 + piece_count // 8)
        case Motif.SORTING:
            special = [shelf.splitter(color) for color in parted[1:]]
        case Motif.FILTERING:
            special = [shelf.splitter(), *map(shelf.filter, parted[: dice.pick((1, 1, 2))])]
        case Motif.ONE_SIDED:
            turner = shelf.one_sided_mirror()
            special = [shelf.mirror()]
        case Motif.TOTAL_REFLECTION:
            glazing = shelf.stiff(shelf.reflecting_prism())
        case Motif.REFRACTION:
            glazing = shelf.stiff(shelf.bending_prism())
        case Motif.DISPERSION:
            special = [dice.pick(shelf.stiff(shelf.dispersing_prism()))]
        case Motif.CRITICAL_ANGLE:
            special = [shelf.reflecting_prism(dispersion=0.12)]  # too little of an index for red, which gets out
    # In a small room, a second splitter makes so many short branches that it can be won with no plan.
    has_a_splitter = any(isinstance(kind.piece, Splitter) for kind in special)
    if (piece_count > _SMALL_ROOM or not has_a_splitter) and dice.chance(piece_count / 14):
        special.append(shelf.splitter())
    if not any(kind.piece.is_glass for kind in special + glazing) and dice.chance(0.25):
        fixtures.append(shelf.bending_prism() if lattice.is_hexagonal else shelf.reflecting_prism())
    return Kit(lasers, special + [turner] * (piece_count - len(special)), fixtures, glazing)


def _laser_colors(motif: Motif, laser_count: int, dice: Dice) -> list[int]:
    """The first has all the colours that the motif parts."""
    if motif in (Motif.DISPERSION, Motif.CRITICAL_ANGLE):
        is_a_pair = motif is Motif.CRITICAL_ANGLE and dice.chance(0.5)
        mixed = _RED | _BLUE if is_a_pair else _RED | _GREEN | _BLUE
        return [mixed, *dice.shuffled((_YELLOW, _VIOLET))][:laser_count]
    palette = dice.shuffled(dice.pick(_PALETTES))
    if motif in (Motif.SORTING, Motif.FILTERING):
        mixed = 3 if motif is Motif.SORTING and laser_count < 3 and dice.chance(0.5) else 2
        palette = [sum(palette[:mixed]), *palette[mixed:]]
    return palette[:laser_count]


class _Shelf:
    """Each piece sends light that comes along the lattice on from the very middle of its socket, or off the lattice."""

    def __init__(self, lattice: Lattice) -> None:
        self._lattice = lattice
        self._angle = (lattice.heading + lattice.turn // 2) % lattice.turn
        self._all_turns = len(lattice.steps)

    def mirror(self) -> Kind:
        return Kind(Mirror(id="mirror", x=0, y=0, angle=self._angle, length=_LENGTH), self._all_turns // 2)

    def one_sided_mirror(self) -> Kind:
        piece = Mirror(id="one-sided", x=0, y=0, angle=self._angle, length=_LENGTH, one_sided=True)
        return Kind(piece, self._all_turns)

    def splitter(self, reflects: int | None = None) -> Kind:
        name = f"{_name_of(reflects)}-splitter" if reflects else "splitter"
        piece = Splitter(id=name, x=0, y=0, angle=self._angle, length=_LENGTH, reflects=reflects)
        return Kind(piece, self._all_turns // 2)

    def filter(self, passes: int) -> Kind:
        """It lies across every line of the lattice, so turning it would only make more ways."""
        name = f"{_name_of(passes)}-filter"
        return Kind(Filter(id=name, x=0, y=0, angle=self._angle, length=_LENGTH, passes=passes), 1)

    def reflecting_prism(self, index: float = 1.5, dispersion: float = 0) -> Kind:
        """Light goes straight in, is totally reflected at the base, and goes straight out."""
        half = 0.8 if self._lattice.is_hexagonal else 1.1
        height = half * ROOT_3 if self._lattice.is_hexagonal else half
        return self._prism(((-half, 0), (half, 0), (0, height)), index, dispersion)

    def bending_prism(self, dispersion: float = 0) -> Kind:
        """At this index, an equilateral prism's least deviation is 60 degrees."""
        base = 0.8 - ROOT_3
        return self._prism(((-1, base), (1, base), (0, 0.8)), ROOT_3, dispersion)

    def dispersing_prism(self) -> Kind:
        """On a honeycomb, green keeps to the lattice."""
        if self._lattice.is_hexagonal:
            return self.bending_prism(dispersion=0.11)
        return Kind(Prism(id="prism", x=0, y=0, angle=self._lattice.heading + 15, side=2, dispersion=0.15), 4)

    def stiff(self, kind: Kind) -> list[Kind]:
        """One that cannot be turned, for each turn. Few mirrors can change places with it, and a proof is quicker."""
        return [Kind(replace(kind.piece, angle=angle), 1) for angle in kind.angles(self._lattice)]

    def _prism(self, corners: tuple[Point, ...], index: float, dispersion: float) -> Kind:
        piece = Prism(
            id="prism",
            x=0,
            y=0,
            angle=self._angle,
            points=tuple(rounded(corner, FINE_DECIMALS) for corner in corners),
            index=round(index, FINE_DECIMALS),
            dispersion=dispersion,
        )
        return Kind(piece, self._all_turns)


def _name_of(color: int) -> str:
    return NAMES[color.bit_length() - 1]
