"""What is wrong, as a value. `game.wording` makes sentences of these for people."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, NamedTuple, Self


class Code(Enum):
    """Each layer lists what it can find wrong in a subclass. A value is a name such as "unknown-attribute"."""


class Place(NamedTuple):
    """Where a problem is, as far as that is known."""

    line: int = 1
    tag: str = ""
    attribute: str = ""
    piece: str = ""  # an id


@dataclass(frozen=True)
class Problem:
    """The arguments are plain data: numbers, text from the file, and other problems that cause this one."""

    code: Code
    place: Place = Place()
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def at(self, **place: Any) -> Self:
        """The same problem, with more of its place filled in."""
        return replace(self, place=self.place._replace(**place))


class ProblemError(ValueError):
    """A value or a request that is refused."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
