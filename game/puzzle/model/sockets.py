"""Points on the floor that pieces plug into. Light ignores them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.pins import Pins
from game.geometry.points import TOUCH, Point
from game.geometry.pose import Pose
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.values import NAME, SOCKET_POINTS, SOCKET_SLACK


@dataclass(frozen=True, kw_only=True)
class SocketSet(Element):
    """The only points at which the pieces that name it can stand. A socket holds one piece."""

    tag = "sockets"
    id: str = attribute(NAME, "The name that pieces use for it.", "")
    points: tuple[Point, ...] = attribute(SOCKET_POINTS, "The sockets, in room coordinates.")
    room: str = ""  # the id of the chamber that it is in

    @property
    def complexity(self) -> int:
        """How many corners it counts for, against the puzzle's limit."""
        return len(self.points)

    def in_frame(self, frame: Pose) -> Self:
        """As a repeat lays it out."""
        points = tuple((round(x, 12), round(y, 12)) for x, y in frame.all_to_world(self.points))
        return replace(self, points=points)

    def socket_at(self, point: Point) -> Point | None:
        """The socket that a point stands for, though it may be typed to only two decimals."""
        return next(iter(self._pins.at(point)), None)

    def nearest_first(self, point: Point, heading: Point | None = None) -> Iterator[Point]:
        """All the sockets, or with a heading those that lie within 45 degrees of it, seen from the point."""
        offsets = self._table - point
        order = np.argsort(np.hypot(*offsets.T), kind="stable")
        if heading:
            dx, dy = np.divide(heading, math.hypot(*heading))
            ahead = offsets @ (dx, dy)
            aside = np.abs(offsets @ (-dy, dx))
            lies_ahead = (ahead > TOUCH) & (aside <= ahead + TOUCH)
            order = order[lies_ahead[order]]
        return (self.points[at] for at in order)

    @cached_property
    def _table(self) -> Table:
        return np.array(self.points, float)

    @cached_property
    def _pins(self) -> Pins[Point]:
        pins: Pins[Point] = Pins(SOCKET_SLACK)
        for point in self.points:
            pins.put(point, point)
        return pins
