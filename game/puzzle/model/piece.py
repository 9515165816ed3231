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
from game.problems import Code, Place, Problem
from game.puzzle.model.drives import Drive
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.notches import Notches, notches_all_round, notches_between, notches_of_arc
from game.puzzle.model.values import (
    ANGLE,
    ANGLE_STEP,
    COORDINATE,
    DURATION,
    FLAG,
    MAX_EXTENT,
    NAME,
    OWN_RAIL,
    SIZE,
    Words,
)

# Enough for a point on a slanted rail that is typed to two decimals.
RAIL_SLACK = 0.01
SMALLEST_BY_DEFAULT = 0.1
_ROUNDING = 1e-9


class Allow(IntFlag):
    MOVE = 1
    ROTATE = 2
    RESIZE = 4


_AT_THE_START: dict[Code, Code] = {
    PieceProblem.TURNED_TOO_FAR: PieceProblem.STARTS_TURNED_TOO_FAR,
    PieceProblem.SIZED_TOO_FAR: PieceProblem.STARTS_SIZED_TOO_FAR,
    PieceProblem.OFF_RAIL: PieceProblem.STARTS_OFF_RAIL,
}
_ALLOW = Words(
    {"move": Allow.MOVE.value, "rotate": Allow.ROTATE.value, "resize": Allow.RESIZE.value}, may_be_empty=True
)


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
    # Whether machinery that starts inside it may run through it.
    can_be_built_into: ClassVar[bool] = False
    is_glass: ClassVar[bool] = False
    # Whether a puzzle is refused if this starts overlapping glass, where the tracer would misjudge the medium.
    stays_out_of_glass: ClassVar[bool] = False
    most_in_a_puzzle: ClassVar[int | None] = None
    # Its place in the palette, the guide and the schema. By default, after the pieces that steer light.
    rank: ClassVar[int] = 290
    # What a typical one has, beyond the defaults.
    sample: ClassVar[Mapping[str, Any]] = {}

    id: str = attribute(NAME, "The name that solution steps use.", "")
    x: float = attribute(COORDINATE, "Distance from the room's left edge.")
    y: float = attribute(COORDINATE, "Distance from the room's bottom edge.")
    angle: float = attribute(ANGLE, "Degrees anticlockwise from +x.", 0.0)
    allow: int = attribute(_ALLOW, "What the player may do: any of move, rotate and resize.", 0)
    rail: tuple[Point, ...] | None = attribute(OWN_RAIL, "A path in room coordinates that x,y stays on.", None)
    on_rail: str = attribute(NAME, "The id of a rail that x,y stays on. Pieces can share one.", "")
    zone: str = attribute(NAME, "The id of a zone that the whole piece stays in.", "")
    sockets: str = attribute(NAME, "The id of a set of sockets. The piece's x,y is always one of them.", "")
    min_angle: float | None = attribute(ANGLE, "Where the piece's range of angles starts.", None)
    max_angle: float | None = attribute(ANGLE, "Where the range ends, going anticlockwise.", None)
    angle_step: float | None = attribute(ANGLE_STEP, "It turns from its angle only by multiples of this.", None)
    min_size: float | None = attribute(SIZE, "The least size that resizing reaches.", None)
    max_size: float | None = attribute(SIZE, "The greatest size that resizing reaches.", None)
    size_step: float | None = attribute(SIZE, "Its size changes only by multiples of this.", None)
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

    @property
    def used_through(self) -> tuple[str, ...]:
        """The ids of the pieces that light must meet for this one to count as used."""
        return (self.id,)

    def in_frame(self, frame: Pose) -> Self:
        """As a repeat lays it out."""
        x, y = frame.to_world(self.x, self.y)
        return self.changed(
            x=round(x, 12),
            y=round(y, 12),
            angle=self.angle + frame.angle,
            rail=self.rail and tuple(frame.to_world(*point) for point in self.rail),
            min_angle=None if self.min_angle is None else self.min_angle + frame.angle,
            max_angle=None if self.max_angle is None else self.max_angle + frame.angle,
        )

    @property
    def start(self) -> Pose:
        return Pose(self.x, self.y, self.angle, self.size, placed=not self.in_tray)

    @property
    def size_range(self) -> tuple[float, float]:
        least = self.min_size or min(SMALLEST_BY_DEFAULT, self.size)
        most = self.max_size or MAX_EXTENT
        return least, most

    @property
    def angle_range(self) -> tuple[float, float] | None:
        """The first angle and the sweep from there; None if the piece turns all the way round."""
        if self.min_angle is None or self.max_angle is None or self.max_angle - self.min_angle >= 360:
            return None
        return self.min_angle, (self.max_angle - self.min_angle) % 360

    @cached_property
    def angle_notches(self) -> Notches | None:
        """The angles that its steps allow; None if it has none."""
        if not self.angle_step:
            return None
        if self.angle_range:
            return notches_of_arc(self.angle, self.angle_step, *self.angle_range)
        return notches_all_round(self.angle, self.angle_step)

    @cached_property
    def size_notches(self) -> Notches | None:
        """The sizes that its steps allow; None if it has none."""
        if not self.size_step:
            return None
        return notches_between(self.size, self.size_step, *self.size_range)

    @cached_property
    def track(self) -> shapely.LineString | None:
        return shapely.LineString(self.rail) if self.rail else None

    @property
    def rail_is_a_loop(self) -> bool:
        return self.rail is not None and self.rail[0] == self.rail[-1]

    def nearest_angle(self, angle: float) -> float:
        """The angle itself, or the nearest that the piece's range and steps allow."""
        if self.angle_notches:
            return self.angle_notches.nearest(angle)
        return self.angle_in_range(angle)

    def angle_in_range(self, angle: float) -> float:
        """The angle itself, or the nearer end of the piece's range. They rise all through the range, even past 360."""
        first, sweep = self.angle_range or (0.0, 360.0)
        middle = first + sweep / 2
        turn = shortest_turn(angle - middle)
        return middle + max(-sweep / 2, min(turn, sweep / 2))

    def nearest_size(self, size: float) -> float:
        """The size itself, or the nearest that the piece's range and steps allow."""
        if self.size_notches:
            return self.size_notches.nearest(size)
        least, most = self.size_range
        return max(least, min(size, most))

    def along_rail(self, point: Point) -> float:
        """How far along the rail it comes nearest to a point."""
        assert self.track
        return self.track.project(shapely.Point(point))

    def rail_point(self, along: float) -> Point:
        assert self.track
        if self.rail_is_a_loop:
            along %= self.track.length
        x, y = self.track.interpolate(max(along, 0.0)).coords[0]
        return x, y

    def range_problem(self, pose: Pose) -> Problem | None:
        """Which of the piece's own limits a pose breaks."""
        return self._angle_problem(pose.angle) or self._size_problem(pose.size) or self._rail_problem(pose)

    def _angle_problem(self, angle: float) -> Problem | None:
        notches = self.angle_notches
        if notches and notches.notch_at(angle) is not None:
            return None
        if not self._may_face(angle):
            return self.problem(PieceProblem.TURNED_TOO_FAR, "angle", least=self.min_angle, most=self.max_angle)
        if notches:
            nearest = notches.nearest(angle)
            return self.problem(PieceProblem.BETWEEN_ANGLE_STEPS, "angle", step=self.angle_step, nearest=nearest)
        return None

    def _size_problem(self, size: float) -> Problem | None:
        notches = self.size_notches
        if notches and notches.notch_at(size) is not None:
            return None
        least, most = self.size_range
        if not least <= size <= most:
            return self.problem(PieceProblem.SIZED_TOO_FAR, self.sized_by or "", least=least, most=most)
        if notches:
            nearest = notches.nearest(size)
            return self.problem(PieceProblem.BETWEEN_SIZE_STEPS, "size-step", step=self.size_step, nearest=nearest)
        return None

    def _rail_problem(self, pose: Pose) -> Problem | None:
        if pose.placed and self.track and self.track.distance(shapely.Point(pose.x, pose.y)) > RAIL_SLACK:
            return self.problem(PieceProblem.OFF_RAIL, self._rail_attribute)
        return None

    @property
    def _rail_attribute(self) -> str:
        """Once a puzzle is read, `rail` also holds the path of the rail that `on-rail` names."""
        return "on-rail" if self.on_rail else "rail"

    def _may_face(self, angle: float) -> bool:
        angle_range = self.angle_range
        if angle_range is None:
            return True
        first, sweep = angle_range
        return (angle - first + _ROUNDING) % 360 <= sweep + 2 * _ROUNDING

    def place_of(self, attribute: str) -> Place:
        return Place(self.line, self.tag, attribute, self.id)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        limits = (
            self.rail,
            self.min_angle,
            self.max_angle,
            self.angle_step,
            self.min_size,
            self.max_size,
            self.size_step,
        )
        is_limited = limits.count(None) < len(limits)
        if is_limited:
            yield from self._limits_without_freedom()
        if not self.sized_by and self.allow & Allow.RESIZE:
            yield self.problem(PieceProblem.ONE_SIZE_ONLY, "allow")
        yield from self._machinery_problems()
        if is_limited:
            yield from self._limit_problems()

    def _limits_without_freedom(self) -> Iterator[Problem]:
        code = PieceProblem.LIMIT_WITHOUT_FREEDOM
        if self.rail is not None and not self.allow & Allow.MOVE:
            yield self.problem(code, self._rail_attribute, freedom="move")
        if (self.min_angle, self.max_angle) != (None, None) and not self.allow & Allow.ROTATE:
            yield self.problem(code, "max-angle" if self.min_angle is None else "min-angle", freedom="rotate")
        if (self.min_size, self.max_size) != (None, None) and not self.allow & Allow.RESIZE:
            yield self.problem(code, "max-size" if self.min_size is None else "min-size", freedom="resize")
        if self.angle_step and not self.allow & Allow.ROTATE:
            yield self.problem(code, "angle-step", freedom="rotate")
        if self.size_step and not self.allow & Allow.RESIZE:
            yield self.problem(code, "size-step", freedom="resize")

    def _machinery_problems(self) -> Iterator[Problem]:
        if self.in_tray and (self.melts or self.drive):
            yield self.problem(PieceProblem.MACHINERY_IN_TRAY, "melts" if self.melts else "")
        elif self.drive:
            both_slide = self.drive.slides and self.allow & Allow.MOVE
            both_turn = self.drive.turn and self.allow & Allow.ROTATE
            if both_slide or both_turn:
                yield self.problem(PieceProblem.PLAYER_AND_DRIVE, "allow", drive=self.drive.tag)
            elif self.sockets and self.drive.slides:
                yield self.problem(PieceProblem.SOCKETS_AND_DRIVE, "sockets", drive=self.drive.tag)

    def _limit_problems(self) -> Iterator[Problem]:
        if self.sockets and self.rail:
            yield self.problem(PieceProblem.SOCKETS_AND_RAIL, self._rail_attribute)
        if self.angle_step and not self.angle_notches:
            divisor = 360 / round(360 / self.angle_step)
            yield self.problem(PieceProblem.STEP_NEVER_COMES_ROUND, "angle-step", divisor=divisor)
        if (self.min_angle is None) != (self.max_angle is None):
            yield self.problem(PieceProblem.HALF_AN_ANGLE_RANGE, "max-angle" if self.min_angle is None else "min-angle")
        if self.min_size and self.max_size and self.min_size > self.max_size:
            yield self.problem(PieceProblem.SIZE_RANGE_REVERSED, "min-size")
            return
        # Steps count from the start, so they would excuse one that is out of range.
        stepless = replace(self, angle_step=None, size_step=None) if self.angle_step or self.size_step else self
        broken = stepless.range_problem(self.start)
        if broken:
            yield replace(broken, code=_AT_THE_START[broken.code])
