"""Patterns: one element standing for many."""

from dataclasses import dataclass
from typing import NamedTuple

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.areas import AREAS
from game.puzzle.model.drives import DRIVES
from game.puzzle.model.element import Element, attribute
from game.puzzle.model.values import ANGLE, COORDINATE, VECTOR, Number
from game.puzzle.pieces.catalog import PIECES

STEP_PREFIX = "step-"
STEPPABLE = sorted(
    {"count"}.union(
        name
        for element in (*PIECES, *AREAS, *DRIVES)
        for name, each in element.attributes().items()
        if isinstance(each.kind, Number)
    )
)


class Copy(NamedTuple):
    """What the repeats round an element do to one copy of it."""

    frame: Pose = Pose(0, 0, 0, 1)
    added: dict[str, float] = {}  # noqa: RUF012
    suffixes: tuple[str, ...] = ("",)  # for ids, from the innermost repeat out


@dataclass(frozen=True, kw_only=True)
class Repeat(Element):
    """Lays out what it holds several times. `step-NAME` adds to that attribute with each copy."""

    tag = "repeat"
    count: int = attribute(Number(0, 50_000, whole=True), "How many copies.")
    x: float = attribute(COORDINATE, "Where the origin of what it holds lies.", 0.0)
    y: float = attribute(COORDINATE, "Where the origin of what it holds lies.", 0.0)
    step: Point = attribute(VECTOR, "How far each copy lies from the last.", (0.0, 0.0))
    turn: float = attribute(ANGLE, "How far each copy is turned from the last, about the origin.", 0.0)
    delay: float = attribute(COORDINATE, "Seconds added to the delay of every laser and motor.", 0.0)
    interval: float = attribute(COORDINATE, "Seconds from one copy to the next; if negative, last to first.", 0.0)

    def copy(self, number: int, steps: dict[str, float], outer: Copy) -> Copy:
        added = dict(outer.added)
        for name, step in steps.items():
            added[name] = added.get(name, 0) + step * number
        place = number if self.interval >= 0 else self.count - 1 - number
        added["delay"] = added.get("delay", 0) + self.delay + place * abs(self.interval)
        x, y = self.x + self.step[0] * number + added.pop("x", 0), self.y + self.step[1] * number + added.pop("y", 0)
        frame = Pose(*outer.frame.to_world(x, y), outer.frame.angle + self.turn * number, 1)
        return Copy(frame, added, (f"{outer.suffixes[0]}-{number + 1}", *outer.suffixes))
