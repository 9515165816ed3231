"""Edges, and the outlines that they make."""

import math
from typing import NamedTuple

from game.geometry.points import Point


class Segment(NamedTuple):
    """A straight edge. In a closed outline the inside lies to its left."""

    start: Point
    end: Point

    def points(self) -> list[Point]:
        return [self.start, self.end]


class Arc(NamedTuple):
    """A round edge that reaches `span` / 2 degrees to either side of the bearing `middle`.

    In a closed outline the inside lies toward the centre, unless the arc is `hollow`.
    """

    centre: Point
    radius: float
    middle: float = 0.0
    span: float = 360.0
    hollow: bool = False

    def points(self) -> list[Point]:
        """From end to end, on a path that stays inside the outline: chords, or for a hollow arc tangents."""
        steps = 2 * max(math.ceil(self.span / 10), 2)
        if not self.hollow:
            return [self._point_at(step / steps, self.radius) for step in range(steps + 1)]
        # A hollow arc is followed backward. Its tangents meet halfway between the steps, a little further out.
        wider = self.radius / math.cos(math.radians(self.span / steps / 2))
        meetings = [self._point_at(1 - (step + 0.5) / steps, wider) for step in range(steps)]
        return [self._point_at(1.0, self.radius), *meetings, self._point_at(0.0, self.radius)]

    def _point_at(self, share: float, distance: float) -> Point:
        """That share of the way round the span, and that far from the centre."""
        bearing = math.radians(self.middle + self.span * (share - 0.5))
        x, y = self.centre
        return x + distance * math.cos(bearing), y + distance * math.sin(bearing)


Edge = Segment | Arc


def closed_outline(corners: tuple[Point, ...]) -> tuple[Edge, ...]:
    """The closed outline through corners that run anticlockwise."""
    following = corners[1:] + corners[:1]
    return tuple(map(Segment, corners, following))


CIRCLE = (Arc((0.0, 0.0), 1.0),)


def rectangle(width: float, height: float) -> tuple[Point, ...]:
    x = width / 2
    y = height / 2
    return (-x, -y), (x, -y), (x, y), (-x, y)
