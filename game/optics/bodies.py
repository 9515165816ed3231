"""All that the tracer knows of a piece: edges, a material and a pose."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.optics.colors import WHITE

Point = tuple[float, float]

# Faces this close are touching. It forgives coordinates typed to four decimals.
TOUCH = 2e-4


def shortest_turn(degrees: float) -> float:
    """The same turn, the short way round."""
    return (degrees + 180) % 360 - 180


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


def ring(corners: tuple[Point, ...]) -> tuple[Edge, ...]:
    """The closed outline through corners that run anticlockwise."""
    return tuple(map(Segment, corners, corners[1:] + corners[:1]))


class Room(NamedTuple):
    """Each room has coordinates of its own. Light passes between rooms only through portals."""

    width: float
    height: float
    exit_room: int = 0
    exit: Point = (0.0, 0.0)


class Material(NamedTuple):
    """A colour that both passes and reflects is split in half; one that does neither is absorbed."""

    passes: int = 0
    reflects: int = 0
    glass: bool = False
    refractive_index: float = 1.0
    dispersion: float = 0.0
    one_sided: bool = False  # the inner side absorbs
    gain: float = 1.0
    portal: bool = False  # light that passes goes on from the room's exit
    pull: float = 0.0
    field: float = 0.0  # how far from the body's position it pulls on light


ABSORBING = Material()
REFLECTING = Material(reflects=WHITE)


@dataclass(frozen=True, slots=True)
class Body:
    """The edges are those of size 1. A body that `stretches` grows along its heading only."""

    name: str
    edges: tuple[Edge, ...]
    material: Material = ABSORBING
    stretches: bool = False
    emits: int = 0
    receives: bool = False
    room: int = 0
    # For edges that are not one outline: convex shapes that fill them, and a box round them.
    blocks: tuple[tuple[Point, ...], ...] | None = None
    frame: tuple[Point, ...] = ()

    @property
    def outline(self) -> tuple[Point, ...]:
        """Round the body, ending where it began; or for a thin one, along it."""
        if self.frame:
            return *self.frame, self.frame[0]
        return self.edges[0].points()[0], *(point for edge in self.edges for point in edge.points()[1:])

    @property
    def size_per_length(self) -> float:
        """How much the size grows as the body's furthest point moves out by one unit."""
        return 2.0 if self.stretches else 1 / max(math.hypot(*point) for point in self.outline)
