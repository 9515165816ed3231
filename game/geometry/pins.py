"""Finding what stands at a point, when points are given only roughly."""

import math
from collections.abc import Hashable
from itertools import product
from typing import Generic, TypeVar

from game.geometry.points import Point

Key = TypeVar("Key", bound=Hashable)


class Pins(Generic[Key]):
    """Keys, each pinned at a point. Points within `slack` of each other count as the same."""

    def __init__(self, slack: float) -> None:
        self._slack = slack
        self._points: dict[Key, Point] = {}
        self._cells: dict[tuple[int, int], list[Key]] = {}

    def put(self, key: Key, point: Point) -> None:
        self.discard(key)
        self._points[key] = point
        self._cells.setdefault(self._cell_of(point), []).append(key)

    def discard(self, key: Key) -> None:
        if key in self._points:
            self._cells[self._cell_of(self._points.pop(key))].remove(key)

    def at(self, point: Point) -> list[Key]:
        """The nearest first."""
        column, row = self._cell_of(point)
        cells = product(range(column - 1, column + 2), range(row - 1, row + 2))
        distances = {key: math.dist(self._points[key], point) for cell in cells for key in self._cells.get(cell, ())}
        near = [key for key, distance in distances.items() if distance <= self._slack]
        return sorted(near, key=distances.__getitem__)

    def _cell_of(self, point: Point) -> tuple[int, int]:
        x, y = point
        return math.floor(x / self._slack), math.floor(y / self._slack)
