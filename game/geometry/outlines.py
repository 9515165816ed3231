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
        if self.hollow:
            wider = self.radius / math.cos(math.radians(self.span / steps / 2))
            stops = [
                (1.0, self.radius),
                *((1 - (step + 0.5) / steps, wider) for step in range(steps)),
                (0.0, self.radius),
            ]
        else:
            stops = [(step / steps, self.radius) for step in range(steps + 1)]
        bearings = ((math.radians(self.middle + self.span * (share - 0.5)), radius) for share, radius in stops)
        return [
            (self.centre[0] + radius * math.cos(b), self.centre[1] + radius * math.sin(b)) for b, radius in bearings
        ]


Edge = Segment | Arc


def closed_outline(corners: tuple[Point, ...]) -> tuple[Edge, ...]:
    """The closed outline through corners that run anticlockwise."""
    return tuple(map(Segment, corners, corners[1:] + corners[:1]))


CIRCLE = (Arc((0.0, 0.0), 1.0),)


def rectangle(width: float, height: float) -> tuple[Point, ...]:
    x, y = width / 2, height / 2
    return (-x, -y), (x, -y), (x, y), (-x, y)
