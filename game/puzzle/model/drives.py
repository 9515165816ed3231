"""What switches pieces on and carries them about: wires, clocks, motors, springs and hinges."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.values import ANGLE, DURATION, FLAG, MAX_EXTENT, NAMES, VECTOR, Number

# Nothing may flash three times a second.
SHORTEST_PERIOD = 0.4


@dataclass(frozen=True, kw_only=True)
class Wired(Element):
    wire: tuple[str, ...] = attribute(NAMES, "Ids of switches and cells. It has power while all of them are on.", ())
    invert: bool = attribute(FLAG, "It has power while they are not all on, instead.", False)

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if self.invert and not self.wire:
            yield "has invert but no wire; name a switch or cell in wire"


@dataclass(frozen=True, kw_only=True)
class Clocked(Element):
    period: float | None = attribute(Number(SHORTEST_PERIOD, 3600), "Seconds from one cycle to the next.", None)
    delay: float = attribute(
        Number(-MAX_EXTENT, MAX_EXTENT), "Seconds until it starts; if negative, how long it has run already.", 0.0
    )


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
        return now._replace(angle=start.angle + self.turn * progress) if self.turn else now

    def in_frame(self, frame: Pose) -> Self:
        turning = frame._replace(x=0, y=0)
        return replace(self, by=turning.to_world(*self.by), pivot=turning.to_world(*self.pivot))

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        if not any(self.by) and not self.turn:
            yield "does nothing; give by or turn"


@dataclass(frozen=True, kw_only=True)
class Motor(Drive, Wired, Clocked):
    """Runs out while it has power and back when it has none. With a period it goes to and fro, or round."""

    tag = "motor"
    seconds: float = attribute(DURATION, "How long one way takes.", 1.0)


@dataclass(frozen=True, kw_only=True)
class Spring(Drive):
    """Pushes the piece along until something stops it."""

    tag = "spring"


@dataclass(frozen=True, kw_only=True)
class Hinge(Drive):
    """Swings the piece round until something stops it."""

    tag = "hinge"


DRIVES: tuple[type[Drive], ...] = (Motor, Spring, Hinge)
