"""A symmetrical pattern of sockets, and the legs of beam that join them. A socket is known by its number."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count, product, takewhile
from typing import NamedTuple

from game.geometry.points import Point
from game.solver.generator.dice import Dice
from game.solver.generator.kernels.graph import OUTSIDE
from game.solver.generator.layout.lattices import Coordinates, Lattice
from game.solver.proof.light.paths import closure

_MARGIN = 4.5  # from the outermost sockets to the room's edge
_FRAME = 1.9  # from the edge to the outermost lasers and targets
# Things stand this far along a step, where no other line of the lattice comes near.
_BETWEEN_SOCKETS = 0.5
_PAST_THE_LAST_SOCKET = 0.625
_ASPECTS = (1.1, 1.4, 1.7, 2.1)
_WIDEST = 2.3
_TALLEST = 1.05
_REACH = (16, 12)  # from the middle to the farthest sockets
_LONGEST_LEG = 10  # in steps


class Stray(NamedTuple):
    """Light that leaves a piece off the lattice."""

    offset: Point  # from the socket
    heading: Point  # of length 1


Exit = int | Stray


class Leg(NamedTuple):
    """A straight stretch of beam. One from OUTSIDE comes from a laser."""

    source: int
    exit: Exit
    goal: int


class Board:
    def __init__(self, lattice: Lattice, cells: list[Coordinates]) -> None:
        self.lattice = lattice
        self.sockets = range(len(cells))
        left = min(column for column, _ in cells)
        bottom = min(row for _, row in cells)
        width, height = lattice.unit
        self.points = [(_MARGIN + (column - left) * width, _MARGIN + (row - bottom) * height) for column, row in cells]
        self.width = round(max(x for x, _ in self.points) + _MARGIN, 1)
        self.height = round(max(y for _, y in self.points) + _MARGIN, 1)

        numbers = {cell: number for number, cell in enumerate(cells)}
        self.legs: list[Leg] = []  # by socket, and then by direction
        self._lengths: dict[Leg, int] = {}  # in steps
        for (socket, (column, row)), direction in product(enumerate(cells), lattice.directions):
            columns, rows = lattice.steps[direction]
            line = ((column + steps * columns, row + steps * rows) for steps in range(1, _LONGEST_LEG + 1))
            met = ((steps, numbers[cell]) for steps, cell in enumerate(line, 1) if cell in numbers)
            length, goal = next(met, (0, OUTSIDE))
            self.legs.append(Leg(socket, direction, goal))
            self._lengths[self.legs[-1]] = length
        self.outward = [leg for leg in self.legs if leg.goal == OUTSIDE]
        self._spots: dict[Leg, Point] = {}

    def leg_from(self, socket: int, exit: Exit) -> Leg:
        if isinstance(exit, Stray):
            return Leg(socket, exit, OUTSIDE)
        return self.legs[socket * len(self.lattice.steps) + exit]

    def reverse(self, leg: Leg) -> Leg:
        return Leg(leg.goal, self.lattice.opposite(direction_of(leg)), leg.source)

    def spot_on(self, leg: Leg) -> Point:
        """Where a laser, target or wall would stand on a leg of the lattice."""
        if leg not in self._spots:
            self._spots[leg] = self._find_spot(self.reverse(leg) if leg.source == OUTSIDE else leg)
        return self._spots[leg]

    def _find_spot(self, leg: Leg) -> Point:
        start = self.points[leg.source]
        direction = direction_of(leg)
        if leg.goal != OUTSIDE:
            return self.lattice.along(start, direction, self._lengths[leg] // 2 + _BETWEEN_SOCKETS)
        nearest = self.lattice.along(start, direction, _PAST_THE_LAST_SOCKET)
        farther = (self.lattice.along(nearest, direction, steps) for steps in count(1))
        return [nearest, *takewhile(self.is_in_frame, farther)][-1]

    def is_in_frame(self, point: Point) -> bool:
        return _FRAME <= point[0] <= self.width - _FRAME and _FRAME <= point[1] <= self.height - _FRAME


def direction_of(leg: Leg) -> int:
    assert not isinstance(leg.exit, Stray)
    return leg.exit


def draw_board(lattice: Lattice, size: int, dice: Dice) -> Board:
    """With about `size` sockets."""
    while True:
        board = Board(lattice, _pattern(lattice, size, dice))
        if _TALLEST <= board.width / board.height <= _WIDEST and len(joined_to(0, board.legs)) == len(board.sockets):
            return board


def _pattern(lattice: Lattice, size: int, dice: Dice) -> list[Coordinates]:
    """Sets of cells that mirror each other are taken from the middle outward, with some left out."""
    # These are twice the middle's coordinates, since it may lie between cells.
    middle_column, middle_row = dice.pick([cell for cell in product((0, 1, 2), (0, 1)) if lattice.holds(cell)])
    has_mirror_lines = lattice.holds((middle_column, 0)) and dice.chance(0.75)
    aspect = dice.pick(_ASPECTS)
    roughness = dice.pick((0.2, 1, 2))
    gaps = dice.pick((0, 0.15, 0.3))

    def images(cell: Coordinates) -> tuple[Coordinates, ...]:
        column, row = cell
        found = {cell, (middle_column - column, middle_row - row)}
        if has_mirror_lines:
            found |= {(middle_column - column, row), (column, middle_row - row)}
        return tuple(sorted(found))

    def remoteness(cells: tuple[Coordinates, ...]) -> float:
        across = (cells[0][0] - middle_column / 2) * lattice.unit[0] / aspect
        up = (cells[0][1] - middle_row / 2) * lattice.unit[1]
        return (across * across + up * up) * (1 + roughness * dice.fraction())

    columns, rows = (int(reach / unit) for reach, unit in zip(_REACH, lattice.unit, strict=True))
    half = product(range(-columns, columns + 1), range(rows + 1))
    orbits = sorted({images(cell) for cell in half if lattice.holds(cell)})
    cells: list[Coordinates] = []
    for orbit in sorted(orbits, key=remoteness):
        if len(cells) + len(orbit) // 2 > size:
            break
        if not dice.chance(gaps):
            cells += orbit
    return sorted(cells, key=lambda cell: (-cell[1], cell[0]))


def joined_to(socket: int, legs: Iterable[Leg]) -> set[int]:
    """The sockets that these legs lead to from one, whichever way they run."""
    neighbours = defaultdict(list)
    for leg in legs:
        if OUTSIDE not in (leg.source, leg.goal):
            neighbours[leg.source].append(leg.goal)
            neighbours[leg.goal].append(leg.source)
    return closure([socket], neighbours.__getitem__)
