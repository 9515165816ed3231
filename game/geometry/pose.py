"""Where a piece stands."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.points import Point


class Pose(NamedTuple):
    x: float
    y: float
    angle: float
    size: float
    placed: bool = True
    shining: bool = True

    def to_world(self, x: float, y: float) -> Point:
        """Where an offset along and across the piece's heading lies in the room."""
        return self.all_to_world([(x, y)])[0]

    def all_to_world(self, offsets: Iterable[Point]) -> tuple[Point, ...]:
        turn = math.radians(self.angle)
        cos = math.cos(turn)
        sin = math.sin(turn)
        return tuple([(self.x + x * cos - y * sin, self.y + x * sin + y * cos) for x, y in offsets])

    def unturned(self, dx: float, dy: float) -> Point:
        """An offset in the room, as one along and across the piece's heading."""
        return Pose(0, 0, -self.angle, 1).to_world(dx, dy)
