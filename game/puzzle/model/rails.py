"""Rails that have a name, so that pieces can share them. Light ignores them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import shapely

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import Problem
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.values import ANGLE, COORDINATE, NAME, PATH, Number, Sort

_RADIUS = Number(0.1, 1000, sort=Sort.LENGTH)
_SWEEP = Number(1, 360, sort=Sort.ANGLE)
# A round rail is a chain of chords, which stray this far from its circle: a tenth of what a piece may.
_MOST_STRAY = 0.001
# Saves are keyed by a rail's points, so these must not depend on the last digit of a system's sines.
_DECIMALS = 6


@dataclass(frozen=True, kw_only=True)
class Rail(Element):
    """A path, a circle or an arc. The pieces that name it keep their middles on it."""

    tag = "rail"
    id: str = attribute(NAME, "The name that pieces use for it.", "")
    x: float = attribute(COORDINATE, "Its centre, or the origin of its points.", 0.0)
    y: float = attribute(COORDINATE, "Its centre, or the origin of its points.", 0.0)
    angle: float = attribute(ANGLE, "Where an arc begins, or how far the points are turned.", 0.0)
    radius: float | None = attribute(_RADIUS, "That of a round rail.", None)
    sweep: float = attribute(_SWEEP, "How far a round rail goes, anticlockwise from the angle.", 360.0)
    points: tuple[Point, ...] | None = attribute(PATH, "A path relative to x,y, before turning.", None)
    room: str = ""  # the id of the chamber that it is in

    @property
    def complexity(self) -> int:
        """How many corners it counts for, against the puzzle's limit."""
        return len(self.points) if self.points else self._chords + 1

    def in_frame(self, frame: Pose) -> Self:
        """As a repeat lays it out."""
        x, y = frame.to_world(self.x, self.y)
        return replace(self, x=x, y=y, angle=self.angle + frame.angle)

    @cached_property
    def path(self) -> tuple[Point, ...]:
        """In the room's coordinates."""
        in_room = Pose(self.x, self.y, self.angle, 1).all_to_world(self.points or self._arc())
        return tuple((round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in in_room)

    @cached_property
    def track(self) -> shapely.LineString:
        return shapely.LineString(self.path)

    def nearest_point(self, point: Point) -> Point:
        x, y = self.track.interpolate(self.track.project(shapely.Point(point))).coords[0]
        return x, y

    def problems(self) -> Iterator[Problem]:
        if bool(self.points) == bool(self.radius):
            yield self.problem(PieceProblem.RAIL_NEEDS_ONE_SHAPE, "radius")
        elif self.points and self.sweep != _SWEEP.most:
            yield self.problem(PieceProblem.RAIL_NEEDS_ONE_SHAPE, "sweep")

    @property
    def _chords(self) -> int:
        widest_turn = 2 * math.acos(1 - _MOST_STRAY / (self.radius or 1))
        return math.ceil(math.radians(self.sweep) / widest_turn)

    def _arc(self) -> list[Point]:
        bearings = (self.sweep * joint / self._chords for joint in range(self._chords + 1))
        return [Pose(0, 0, bearing % 360, 1).to_world(self.radius or 1, 0) for bearing in bearings]
