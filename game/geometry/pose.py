"""Where a piece stands."""

import math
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
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def unturned(self, dx: float, dy: float) -> Point:
        """An offset in the room, as one along and across the piece's heading."""
        return Pose(0, 0, -self.angle, 1).to_world(dx, dy)
