"""Patterns: one element standing for many."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.areas import AREAS
from game.puzzle.model.drives import DRIVES
from game.puzzle.model.element import Attribute, Element, attribute
from game.puzzle.model.rails import Rail
from game.puzzle.model.values import ANGLE, COORDINATE, TIME_SHIFT, VECTOR, Number, Sort
from game.puzzle.pieces.catalog import PIECES

STEP_PREFIX = "step-"


class Copy(NamedTuple):
    """What the repeats round an element do to one copy of it."""

    frame: Pose = Pose(0, 0, 0, 1)
    added: Mapping[str, float] = {}  # by attribute name
    suffixes: tuple[str, ...] = ("",)  # for ids, from the innermost repeat out


@dataclass(frozen=True, kw_only=True)
class Repeat(Element):
    """Lays out what it holds several times. `step-NAME` adds to that attribute with each copy."""

    tag = "repeat"
    count: int = attribute(Number(0, 50_000, whole=True, sort=Sort.FACTOR), "How many copies.")
    x: float = attribute(COORDINATE, "Where the origin of what it holds lies.", 0.0)
    y: float = attribute(COORDINATE, "Where the origin of what it holds lies.", 0.0)
    step: Point = attribute(VECTOR, "How far each copy lies from the last.", (0.0, 0.0))
    turn: float = attribute(ANGLE, "How far each copy is turned from the last, about the origin.", 0.0)
    delay: float = attribute(TIME_SHIFT, "Seconds added to the delay of every laser and motor.", 0.0)
    interval: float = attribute(TIME_SHIFT, "Seconds from one copy to the next; if negative, last to first.", 0.0)

    def copy(self, number: int, steps: Mapping[str, float], outer: Copy) -> Copy:
        added = dict(outer.added)
        for name, step in steps.items():
            added[name] = added.get(name, 0) + step * number
        earlier_starts = number if self.interval >= 0 else self.count - 1 - number
        added["delay"] = added.get("delay", 0) + self.delay + earlier_starts * abs(self.interval)

        # Steps in x and y move the copy's frame, so that rails and pivots go along.
        x = self.x + self.step[0] * number + added.pop("x", 0)
        y = self.y + self.step[1] * number + added.pop("y", 0)
        origin = outer.frame.to_world(x, y)
        frame = Pose(*origin, outer.frame.angle + self.turn * number, 1)
        return Copy(frame, added, suffixes=(f"{outer.suffixes[0]}-{number + 1}", *outer.suffixes))


def _step_attributes() -> dict[str, Attribute]:
    """A step-NAME for the count of an inner repeat, and for each number that a piece, area, rail or drive has."""
    sorts = {"count": Sort.OTHER}
    elements: tuple[type[Element], ...] = (*PIECES, *AREAS, Rail, *DRIVES)
    for element in elements:
        for name, each in element.attributes().items():
            if isinstance(each.kind, Number):
                # A step is added, so ×2 would be misread.
                sorts[name] = Sort.OTHER if each.kind.sort is Sort.FACTOR else each.kind.sort
    return {
        STEP_PREFIX + name: Attribute(STEP_PREFIX + name, Number(sort=sort), f"Added to {name} with each copy.", None)
        for name, sort in sorted(sorts.items())
    }


REPEAT_ATTRIBUTES = Repeat.attributes() | _step_attributes()
