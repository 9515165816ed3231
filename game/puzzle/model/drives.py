"""What switches pieces on and carries them about: wires, clocks, motors, springs and hinges."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import Problem
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.values import ANGLE, DURATION, FLAG, NAMES, TIME_SHIFT, VECTOR, Number, Sort

# Nothing may flash three times a second.
SHORTEST_PERIOD = 0.4
_PERIOD = Number(SHORTEST_PERIOD, 3600, sort=Sort.TIME)


@dataclass(frozen=True, kw_only=True)
class Wired(Element):
    wire: tuple[str, ...] = attribute(
        NAMES, "Ids of sensors, such as switches. It has power while all of them are on.", ()
    )
    invert: bool = attribute(FLAG, "It has power while they are not all on, instead.", False)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.invert and not self.wire:
            yield self.problem(PieceProblem.INVERT_WITHOUT_WIRE, "invert")


@dataclass(frozen=True, kw_only=True)
class Clocked(Element):
    period: float | None = attribute(_PERIOD, "Seconds from one cycle to the next.", None)
    delay: float = attribute(TIME_SHIFT, "Seconds until it starts; if negative, how long it has run already.", 0.0)


@dataclass(frozen=True, kw_only=True)
class Drive(Element):
    """Carries the piece that it is written inside, from its own pose at progress 0 to another at 1."""

    by: Point = attribute(VECTOR, "How far it slides the piece.", (0.0, 0.0))
    turn: float = attribute(ANGLE, "How many degrees it turns the piece.", 0.0)
    pivot: Point = attribute(VECTOR, "What it turns the piece about, relative to the piece's x,y.", (0.0, 0.0))

    @property
    def slides(self) -> bool:
        return any(self.by) or (any(self.pivot) and self.turn != 0)

    def carry(self, start: Pose, now: Pose, progress: float) -> Pose:
        """The drive sets only what it changes, so the player may keep the piece's other freedoms."""
        if self.slides:
            pivot = Pose(start.x + self.pivot[0], start.y + self.pivot[1], self.turn * progress, 1)
            x, y = pivot.to_world(-self.pivot[0], -self.pivot[1])
            now = now._replace(x=x + self.by[0] * progress, y=y + self.by[1] * progress)
        if self.turn:
            now = now._replace(angle=start.angle + self.turn * progress)
        return now

    def in_frame(self, frame: Pose) -> Self:
        turning = frame._replace(x=0, y=0)
        return replace(self, by=turning.to_world(*self.by), pivot=turning.to_world(*self.pivot))

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not any(self.by) and not self.turn:
            yield self.problem(PieceProblem.IDLE_DRIVE, "by")


@dataclass(frozen=True, kw_only=True)
class Motor(Drive, Wired, Clocked):
    """Runs out while it has power and back when it has none. With a period it goes to and fro, or round."""

    tag = "motor"
    seconds: float = attribute(DURATION, "How long one way takes.", 1.0)

    @property
    def spins(self) -> bool:
        """Whether it goes round for ever, and not to and fro."""
        return bool(self.period) and not any(self.by) and self.turn % 360 == 0


@dataclass(frozen=True, kw_only=True)
class Spring(Drive):
    """Pushes the piece along until something stops it."""

    tag = "spring"


@dataclass(frozen=True, kw_only=True)
class Hinge(Drive):
    """Swings the piece round until something stops it."""

    tag = "hinge"


DRIVES: tuple[type[Drive], ...] = (Motor, Spring, Hinge)
