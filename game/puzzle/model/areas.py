"""Stretches of floor. They rule where pieces may stand, and light ignores them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.geometry.outlines import rectangle
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.element import Element, attribute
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
    room: str = ""

    @property
    def complexity(self) -> int:
        return len(self.points or ()) or 4

    def in_frame(self, frame: Pose) -> Self:
        x, y = frame.to_world(self.x, self.y)
        return replace(self, x=x, y=y, angle=self.angle + frame.angle)

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        pose = Pose(self.x, self.y, self.angle, 1.0)
        return tuple(pose.to_world(*p) for p in self.points or rectangle(self.width or 0, self.height or 0))

    def problems(self) -> Iterator[str]:
        if (self.width or self.height) if self.points else not (self.width and self.height):
            yield "needs one shape; give either width and height, or points"


@dataclass(frozen=True, kw_only=True)
class Zone(Area):
    """Floor that the pieces which name it cannot leave."""

    tag = "zone"


@dataclass(frozen=True, kw_only=True)
class Pit(Area):
    """Floor that light crosses but no piece can be put on."""

    tag = "pit"


AREAS: tuple[type[Area], ...] = (Zone, Pit)
