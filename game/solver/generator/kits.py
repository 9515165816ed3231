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
from game.solver.generator.lattices import FINE_DECIMALS, LATTICES, ROOT_3, Lattice, rounded

_LENGTH = 1.8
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


class Kind(NamedTuple):
    piece: Piece  # at the origin, in its first turn
    turns: int  # that differ, each one turn of the lattice on from the last

    def angles(self, lattice: Lattice) -> list[float]:
        return [self.piece.angle + turn * lattice.turn for turn in range(self.turns)]


class Kit(NamedTuple):
    lasers: list[int]  # their colours, of which they share none
    pieces: list[Kind]  # for the player to set
    fixtures: list[Kind]


def lattices_for(motif: Motif) -> list[Lattice]:
    """No plausible glass bends light through a right angle by refraction alone."""
    return [lattice for lattice in LATTICES if lattice.is_hexagonal or motif is not Motif.REFRACTION]


def draw_kit(lattice: Lattice, motif: Motif, piece_count: int, laser_count: int, dice: Dice) -> Kit:
    """Most pieces are of one kind that only turns light. Two such kinds could change places, and so give two ways."""
    shelf = _Shelf(lattice)
    lasers = _laser_colors(motif, laser_count, dice)
    parted = dice.shuffled(color for color in (1 << bit for bit in range(len(NAMES))) if color & lasers[0])
    turner = shelf.mirror()
    special = []
    fixtures = []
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
        case Motif.TOTAL_REFLECTION | Motif.REFRACTION:
            prism = shelf.bending_prism() if motif is Motif.REFRACTION else shelf.reflecting_prism()
            special = [dice.pick(shelf.stiff(prism))]
            fixtures = [prism] * ((piece_count + 2) // 6)
        case Motif.DISPERSION:
            special = [shelf.dispersing_prism(dice)]
    if dice.chance(piece_count / 14):
        special.append(shelf.splitter())
    if not any(kind.piece.is_glass for kind in special) and dice.chance(0.25):
        fixtures.append(shelf.bending_prism() if lattice.is_hexagonal else shelf.reflecting_prism())
    return Kit(lasers, special + [turner] * (piece_count - len(special)), fixtures)


def _laser_colors(motif: Motif, laser_count: int, dice: Dice) -> list[int]:
    """The first has all the colours that the motif parts."""
    if motif is Motif.DISPERSION:
        mixed = dice.pick((_RED | _GREEN | _BLUE, _RED | _GREEN | _BLUE, _RED | _BLUE))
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

    def dispersing_prism(self, dice: Dice) -> Kind:
        if self._lattice.is_hexagonal:
            # If it turned, its colours could take too many paths for a quick proof.
            return dice.pick(self.stiff(self.bending_prism(dispersion=0.08)))
        if dice.chance(0.5):
            return self.reflecting_prism(dispersion=0.12)  # too little of an index for red, which gets out
        return Kind(Prism(id="prism", x=0, y=0, angle=self._lattice.heading + 15, side=2, dispersion=0.15), 4)

    def stiff(self, kind: Kind) -> list[Kind]:
        """One that cannot be turned, for each turn. Few mirrors can change places with such a prism."""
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
