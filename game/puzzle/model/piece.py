"""What all pieces share: a pose, and what the player may do with it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntFlag
from functools import cached_property
from typing import Any, ClassVar, Self

import shapely

from game.geometry.points import Point, shortest_turn
from game.geometry.pose import Pose
from game.optics.bodies import Body
from game.puzzle.model.drives import Drive
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.values import ANGLE, COORDINATE, DURATION, FLAG, MAX_EXTENT, NAME, PATH, SIZE, Words

# Enough for a point on a slanted rail that is typed to two decimals.
RAIL_SLACK = 0.01
SMALLEST_BY_DEFAULT = 0.1
_ROUNDING = 1e-9


class Allow(IntFlag):
    MOVE = 1
    ROTATE = 2
    RESIZE = 4


_ALLOW = Words({"move": Allow.MOVE, "rotate": Allow.ROTATE, "resize": Allow.RESIZE}, may_be_empty=True)


@dataclass(frozen=True, kw_only=True)
class Piece(Element):
    # The attribute that `resize` sets, or None if the piece has just one size.
    sized_by: ClassVar[str | None] = None
    # A thin piece is a line, to light. Any other has a closed outline.
    thin: ClassVar[bool] = False
    # Whether it may stand in a tray.
    can_be_spare: ClassVar[bool] = True
    # Whether it has a room of its own inside.
    holds_room: ClassVar[bool] = False
    # What a typical one has, beyond the defaults.
    sample: ClassVar[Mapping[str, Any]] = {}

    id: str = attribute(NAME, "The name that solution steps use.", "")
    x: float = attribute(COORDINATE, "Distance from the room's left edge.")
    y: float = attribute(COORDINATE, "Distance from the room's bottom edge.")
    angle: float = attribute(ANGLE, "Degrees anticlockwise from +x.", 0.0)
    allow: int = attribute(_ALLOW, "What the player may do: any of move, rotate and resize.", 0)
    rail: tuple[Point, ...] | None = attribute(PATH, "A path in room coordinates that x,y stays on.", None)
    zone: str = attribute(NAME, "The id of a zone that the whole piece stays in.", "")
    min_angle: float | None = attribute(ANGLE, "Where the piece's range of angles starts.", None)
    max_angle: float | None = attribute(ANGLE, "Where the range ends, going anticlockwise.", None)
    min_size: float | None = attribute(SIZE, "The least size that resizing reaches.", None)
    max_size: float | None = attribute(SIZE, "The greatest size that resizing reaches.", None)
    decoy: bool = attribute(FLAG, "The puzzle is meant to be won without touching this piece.", False)
    melts: float | None = attribute(DURATION, "How long intensified light of intensity 2 takes to melt it.", None)
    cools: float = attribute(DURATION, "How long it takes to cool from the point of melting.", 3.0)
    in_tray: bool = False
    room: str = ""  # the id of the chamber that it is in
    drive: Drive | None = None

    def body(self) -> Body:
        """The piece at size 1, for the tracer, the collision rules and the pointer alike."""
        raise NotImplementedError

    @property
    def size(self) -> float:
        return float(getattr(self, self.sized_by)) if self.sized_by else 1.0

    @property
    def complexity(self) -> int:
        """How many corners it counts for, against the puzzle's limit."""
        return len(self.body().edges) + len(self.rail or ())

    def in_frame(self, frame: Pose) -> Self:
        """As a repeat lays it out."""
        x, y = (round(value, 12) for value in frame.to_world(self.x, self.y))
        rail = self.rail and tuple(frame.to_world(*point) for point in self.rail)
        least, most = (None if limit is None else limit + frame.angle for limit in (self.min_angle, self.max_angle))
        return replace(self, x=x, y=y, angle=self.angle + frame.angle, rail=rail, min_angle=least, max_angle=most)

    @property
    def start(self) -> Pose:
        return Pose(self.x, self.y, self.angle, self.size, placed=not self.in_tray)

    @property
    def size_range(self) -> tuple[float, float]:
        return self.min_size or min(SMALLEST_BY_DEFAULT, self.size), self.max_size or MAX_EXTENT

    @property
    def angle_range(self) -> tuple[float, float] | None:
        """The first angle and the sweep from there; None if the piece turns all the way round."""
        if self.min_angle is None or self.max_angle is None or self.max_angle - self.min_angle >= 360:
            return None
        return self.min_angle, (self.max_angle - self.min_angle) % 360

    @cached_property
    def track(self) -> shapely.LineString | None:
        return shapely.LineString(self.rail) if self.rail else None

    def nearest_angle(self, angle: float) -> float:
        """The angle itself, or the nearer end of the piece's range."""
        first, sweep = self.angle_range or (0.0, 360.0)
        middle = first + sweep / 2
        return middle + max(-sweep / 2, min(shortest_turn(angle - middle), sweep / 2))

    def along_rail(self, point: Point) -> float:
        """How far along the rail it comes nearest to a point."""
        assert self.track
        return self.track.project(shapely.Point(point))

    def rail_point(self, along: float) -> Point:
        assert self.track
        x, y = self.track.interpolate(max(along, 0.0)).coords[0]
        return x, y

    def out_of_range(self, pose: Pose) -> str | None:
        """Which of the piece's own limits a pose breaks."""
        if turn := self.angle_range:
            first, sweep = turn
            if (pose.angle - first + _ROUNDING) % 360 > sweep + 2 * _ROUNDING:
                return f"is turned outside its range of {self.min_angle:g} to {self.max_angle:g} degrees"
        least, most = self.size_range
        if not least <= pose.size <= most:
            return f"is sized outside its range of {least:g} to {most:g}"
        if pose.placed and self.track and self.track.distance(shapely.Point(pose.x, pose.y)) > RAIL_SLACK:
            return "is off its rail"
        return None

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        limits = {
            "move": ("rail",),
            "rotate": ("min_angle", "max_angle"),
            "resize": ("min_size", "max_size"),
        }
        for word, names in limits.items():
            given = [name for name in names if getattr(self, name) is not None]
            if given and not self.allow & _ALLOW.masks[word]:
                yield f'has {given[0].replace("_", "-")} but may not {word}; add "{word}" to allow'
        if self.allow & Allow.RESIZE and not self.sized_by:
            yield 'has only one size; remove "resize" from allow'
        if self.in_tray and (self.melts or self.drive):
            yield "is in the tray, so it cannot melt or have a motor, spring or hinge"
        elif self.drive and self.allow & (Allow.MOVE * self.drive.slides | Allow.ROTATE * bool(self.drive.turn)):
            yield f"lets the player do what its <{self.drive.tag}> does; remove that from allow"
        if (self.min_angle is None) != (self.max_angle is None):
            yield "has half a range of angles; give both min-angle and max-angle"
        if self.min_size and self.max_size and self.min_size > self.max_size:
            yield "has min-size above max-size; swap them"
        elif broken := self.out_of_range(self.start):
            yield f"{broken} at the start; change the piece or the limit"
