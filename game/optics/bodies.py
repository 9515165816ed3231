"""All that the tracer knows of a piece: edges, a material and a pose."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.geometry.outlines import Edge
from game.geometry.points import Point
from game.optics.colors import WHITE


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
    emits: int = 0  # the colours that it shines
    receives: bool = False
    clear: bool = False  # a disc of radius 1 that receives the light which crosses it, and leaves it as it is
    room: int = 0
    # For edges that are not one outline: convex shapes that fill them, and a box round them.
    blocks: tuple[tuple[Point, ...], ...] | None = None
    frame: tuple[Point, ...] = ()

    @property
    def outline(self) -> tuple[Point, ...]:
        """Round the body, ending where it began; or for a thin one, along it."""
        if self.frame:
            return *self.frame, self.frame[0]
        first, *others = self.edges
        points = first.points()
        for edge in others:
            points += edge.points()[1:]  # each edge starts where the last one ended
        return tuple(points)

    @property
    def size_per_length(self) -> float:
        """How much the size grows as the body's furthest point moves out by one unit."""
        if self.stretches:
            return 2.0  # it grows at both ends
        return 1 / max(math.hypot(*point) for point in self.outline)
