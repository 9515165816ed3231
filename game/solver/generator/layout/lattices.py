"""The lines that light keeps to. A direction is the number of one of a lattice's steps."""

import math
from typing import NamedTuple

from game.geometry.points import Point

Coordinates = tuple[int, int]  # a cell's column and row

# Of sockets, lasers and glass. All else is written to two.
FINE_DECIMALS = 12
ROOT_3 = math.sqrt(3)


class Lattice(NamedTuple):
    steps: tuple[Coordinates, ...]  # to a cell's neighbours, anticlockwise
    unit: Point  # a cell's width and height
    heading: int  # the angle of the first step

    @property
    def directions(self) -> range:
        return range(len(self.steps))

    @property
    def turn(self) -> int:
        """The angle between one direction and the next."""
        return 360 // len(self.steps)

    @property
    def is_hexagonal(self) -> bool:
        return self.turn == 60

    def angle_of(self, direction: int) -> int:
        return self.heading + direction * self.turn

    def opposite(self, direction: int) -> int:
        return (direction + len(self.steps) // 2) % len(self.steps)

    def holds(self, cell: Coordinates) -> bool:
        """A slanted lattice has only every other cell, like one colour of a chessboard."""
        return (1, 0) in self.steps or sum(cell) % 2 == 0

    def along(self, start: Point, direction: int, steps: float) -> Point:
        columns, rows = self.steps[direction]
        return start[0] + steps * columns * self.unit[0], start[1] + steps * rows * self.unit[1]


SQUARE = Lattice(((1, 0), (0, 1), (-1, 0), (0, -1)), unit=(4, 4), heading=0)
DIAMOND = Lattice(((1, 1), (-1, 1), (-1, -1), (1, -1)), unit=(3, 3), heading=45)
HONEYCOMB = Lattice(((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)), unit=(2, 2 * ROOT_3), heading=0)
UPRIGHT_HONEYCOMB = Lattice(((1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1)), unit=(2 * ROOT_3, 2), heading=30)
LATTICES = (SQUARE, DIAMOND, HONEYCOMB, UPRIGHT_HONEYCOMB)


def rounded(point: Point, decimals: int = 2) -> Point:
    return round(point[0], decimals), round(point[1], decimals)


def are_within(first: Point, second: Point, distance: float) -> bool:
    """By arithmetic alone, which gives the same bits on every machine."""
    across = first[0] - second[0]
    up = first[1] - second[1]
    return across * across + up * up < distance * distance
