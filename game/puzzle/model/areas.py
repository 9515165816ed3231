"""Stretches of floor. They rule where pieces may stand, and light ignores them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.geometry.outlines import rectangle
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import Problem
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.values import ANGLE, COORDINATE, NAME, POLYGON, SIZE


@dataclass(frozen=True, kw_only=True)
class Area(Element):
    id: str = attribute(NAME, "The name that pieces use for it.", "")
    x: float = attribute(COORDINATE, "The centre's distance from the room's left edge.")
    y: float = attribute(COORDINATE, "The centre's distance from the room's bottom edge.")
    angle: float = attribute(ANGLE, "Degrees anticlockwise from +x.", 0.0)
    width: float | None = attribute(SIZE, "A rectangle's extent along the angle.", None)
    height: float | None = attribute(SIZE, "A rectangle's extent across it.", None)
    points: tuple[Point, ...] | None = attribute(POLYGON, "Corners relative to x,y, before turning.", None)
    room: str = ""  # the id of the chamber that it is in

    @property
    def complexity(self) -> int:
        """How many corners it counts for, against the puzzle's limit."""
        return len(self.points) if self.points else 4

    def in_frame(self, frame: Pose) -> Self:
        """As a repeat lays it out."""
        x, y = frame.to_world(self.x, self.y)
        return replace(self, x=x, y=y, angle=self.angle + frame.angle)

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        pose = Pose(self.x, self.y, self.angle, 1.0)
        outline = self.points or rectangle(self.width or 0, self.height or 0)
        return tuple(pose.to_world(x, y) for x, y in outline)

    def problems(self) -> Iterator[Problem]:
        if self.points:
            if self.width or self.height:
                yield self.problem(PieceProblem.AREA_NEEDS_ONE_SHAPE, "points")
        elif not self.width:
            yield self.problem(PieceProblem.AREA_NEEDS_ONE_SHAPE, "width")
        elif not self.height:
            yield self.problem(PieceProblem.AREA_NEEDS_ONE_SHAPE, "height")


@dataclass(frozen=True, kw_only=True)
class Zone(Area):
    """Floor that the pieces which name it cannot leave."""

    tag = "zone"


@dataclass(frozen=True, kw_only=True)
class Pit(Area):
    """Floor that light crosses but no piece can be put on."""

    tag = "pit"


AREAS: tuple[type[Area], ...] = (Zone, Pit)
