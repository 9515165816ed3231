"""The angles and sizes that a piece with steps can have."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from game.geometry.points import shortest_turn

# A value that is typed to two decimals stands for the notch that it was rounded from.
_TYPING = 0.005 + 1e-9
_DECIMALS = 9
# Steps that add up to within this many degrees of a full turn are meant to divide it, as 51.43 is a seventh.
_MOST_DRIFT = 0.05
# A step that takes several turns to come back to where it began may give this many angles.
_MOST_ANGLES_OVER_TURNS = 360


@dataclass(frozen=True)
class Notches:
    """`origin` plus each multiple of `spacing` from `first` to `last`. They are numbered from 0, in rising order."""

    origin: float
    spacing: float
    first: int
    last: int
    slack: float = _TYPING

    def __len__(self) -> int:
        return self.last - self.first + 1

    def __getitem__(self, number: int) -> float:
        multiple = range(self.first, self.last + 1)[number]
        if multiple == 0:
            return self.origin
        return self._tidied(self.origin + multiple * self.spacing)

    def __iter__(self) -> Iterator[float]:
        return map(self.__getitem__, range(len(self)))

    @property
    def wraps(self) -> bool:
        """Whether the first comes again after the last."""
        return False

    def number_of(self, value: float) -> int:
        """That of the nearest."""
        middle = self.origin + (self.first + self.last) / 2 * self.spacing
        number = round(self._difference(value, middle) / self.spacing + (len(self) - 1) / 2)
        return self.within(number)

    def within(self, number: int) -> int:
        """A number that may be past either end, brought round or held at that end."""
        return number % len(self) if self.wraps else max(0, min(number, len(self) - 1))

    def nearest(self, value: float) -> float:
        return self[self.number_of(value)]

    def notch_at(self, value: float) -> float | None:
        """The notch that a value stands for, though it may be typed to only two decimals."""
        nearest = self.nearest(value)
        return nearest if abs(self._difference(value, nearest)) <= self.slack else None

    def _difference(self, value: float, other: float) -> float:
        return value - other

    def _tidied(self, value: float) -> float:
        return round(value, _DECIMALS)


class AngleNotches(Notches):
    """They rise anticlockwise."""

    @property
    def wraps(self) -> bool:
        return math.isclose(len(self) * self.spacing, 360)

    def _difference(self, value: float, other: float) -> float:
        return shortest_turn(value - other)

    def _tidied(self, value: float) -> float:
        return round(value % 360, _DECIMALS) % 360


@dataclass(frozen=True)
class _ArcNotches(AngleNotches):
    """Those of a range, which has two ends however wide it is."""

    @property
    def wraps(self) -> bool:
        return False


def notches_between(origin: float, step: float, least: float, most: float) -> Notches:
    return Notches(origin, step, *_multiples_between(step, least - origin, most - origin))


def notches_of_arc(origin: float, step: float, start: float, sweep: float) -> Notches:
    """The angles that steps reach without leaving a range."""
    below = shortest_turn(start + sweep / 2 - origin) - sweep / 2
    return _ArcNotches(origin, step, *_multiples_between(step, below, below + sweep))


def notches_all_round(origin: float, step: float) -> Notches | None:
    """The angles that steps reach, going round and round. None if they do not soon come back to the first."""
    count = max(round(360 / step), 1)
    drift = abs(count * step - 360)
    if drift <= _MOST_DRIFT:
        return AngleNotches(origin, 360 / count, 0, count - 1, slack=_TYPING + drift)
    count = (Fraction(str(step)) / 360).denominator
    if count <= _MOST_ANGLES_OVER_TURNS:
        return AngleNotches(origin, 360 / count, 0, count - 1)
    return None


def _multiples_between(step: float, least: float, most: float) -> tuple[int, int]:
    """The first and the last. Zero is always among them, and a limit may be typed to only two decimals."""
    slack = min(_TYPING, step / 100)
    return min(math.ceil((least - slack) / step), 0), max(math.floor((most + slack) / step), 0)
