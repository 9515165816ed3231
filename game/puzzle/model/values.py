"""The kinds of attribute value. Each knows how it is read, written and described in the schema."""

import difflib
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import shapely

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics import colors
from game.problems import Problem, unworded
from game.text import printable, quote

MAX_EXTENT = 100_000
MIN_SIZE = 0.001
MAX_POINTS = 1_000

_NUMBER = r"[+\-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+\-]?[0-9]+)?"
_VECTOR = f"{_NUMBER} ?[,@] ?{_NUMBER}"


class Kind(Protocol):
    def parse(self, text: str) -> Any:
        """Raises ValueError with what is wrong and how to mend it."""

    def format(self, value: Any) -> str: ...

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        """An XSD base type and its facets."""


def suggest(word: str, known: Iterable[str]) -> str:
    known = list(known)
    if near := difflib.get_close_matches(word[:40], known, n=1, cutoff=0.6):
        return f'did you mean "{near[0]}"?'
    return f"use one of: {', '.join(known[:24])}" if known else "remove it"


def suggestion(word: str, known: Iterable[str]) -> Problem:
    """Advice on a word that is not known, to be the argument of another problem."""
    return unworded(1, suggest(word, known))


def format_number(value: float) -> str:
    return repr(float(value) + 0.0).removesuffix(".0")


@dataclass(frozen=True)
class Number:
    least: float = -MAX_EXTENT
    most: float = MAX_EXTENT
    whole: bool = False

    def parse(self, text: str) -> float:
        text = text.strip().replace("−", "-")
        if not re.fullmatch(_NUMBER, text):
            if re.fullmatch(r"[+\-]?\d*,\d+", text):
                raise ValueError(f"has a decimal comma; write {quote(text.replace(',', '.'))} with a point")
            raise ValueError("is not a finite number; write digits, such as 2.5")
        value = float(text)
        if not self.least <= value <= self.most:
            raise ValueError(f"is out of range; use a number from {self.least:g} to {self.most:g}")
        if self.whole and not value.is_integer():
            raise ValueError("has a fraction; use a whole number")
        return int(value) if self.whole else value

    def format(self, value: float) -> str:
        return format_number(value)

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        bounds = [("minInclusive", format_number(self.least)), ("maxInclusive", format_number(self.most))]
        return "integer" if self.whole else "double", bounds


@dataclass(frozen=True)
class Text:
    longest: int

    def parse(self, text: str) -> str:
        if len(text := " ".join(text.split())) > self.longest:
            raise ValueError(f"is too long; use at most {self.longest} characters")
        return printable(text)

    def format(self, value: str) -> str:
        return value

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        return "token", [("maxLength", str(self.longest))]


@dataclass(frozen=True)
class Words:
    """A list of words in any case, read as the union of their bit masks."""

    masks: Mapping[str, int]
    alone: tuple[str, ...] = ()
    may_be_empty: bool = False

    def parse(self, text: str) -> int:
        words = set(text.lower().replace(",", " ").split())
        if not words and not self.may_be_empty:
            raise ValueError(f"is empty; {suggest('', self.masks)}")
        mask = 0
        for word in sorted(words):
            if word not in self.masks:
                raise ValueError(f"has the unknown word {quote(word)}; {suggest(word, self.masks)}")
            if word in self.alone and len(words) > 1:
                raise ValueError(f'mixes "{word}" with other words; "{word}" stands alone')
            mask |= self.masks[word]
        return mask

    def format(self, value: int) -> str:
        exact = [word for word, mask in self.masks.items() if mask == value]
        return " ".join(exact[:1] or [word for word, mask in self.masks.items() if mask and mask & value == mask])

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        def any_case(words: Iterable[str]) -> str:
            return "|".join(re.sub("[a-z]", lambda m: f"[{m[0]}{m[0].upper()}]", word) for word in words)

        word = f"({any_case(word for word in self.masks if word not in self.alone)})"
        listed = f"({word}([ ,]+{word})*){'?' if self.may_be_empty else ''}"
        return "token", [
            ("pattern", pattern) for pattern in (listed, any_case(self.alone)) if pattern and "()" not in pattern
        ]


class NameList:
    def parse(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(LINE.parse(text).replace(",", " ").split()))

    def format(self, value: tuple[str, ...]) -> str:
        return " ".join(value)

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        return LINE.schema()


class Flag:
    def parse(self, text: str) -> bool:
        word = text.strip().lower()
        if word not in ("true", "false", "1", "0"):
            raise ValueError('is neither true nor false; write "true" or "false"')
        return word in ("true", "1")

    def format(self, value: bool) -> str:
        return str(value).lower()

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        return "boolean", []


class Vector:
    """A position or a step: "x,y", or "radius@bearing"."""

    def parse(self, text: str) -> Point:
        text = _tightened(text)
        if len(numbers := re.split("[,@]", text)) != 2:
            cause = "a decimal comma or a stray comma" if len(numbers) > 2 else "no comma"
            raise ValueError(
                f'has {cause} in {quote(text)}; write a point as "1.5,2", or as "3@45" for radius and bearing'
            )
        try:
            first, second = map(COORDINATE.parse, numbers)
        except ValueError as error:
            raise ValueError(f"has a number in {quote(text)} that {error}") from None
        if "," in text:
            return first, second
        x, y = Pose(0, 0, second, 1).to_world(first, 0)
        return round(x, 12), round(y, 12)

    def format(self, value: Point) -> str:
        return ",".join(map(format_number, value))

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        return "token", [("pattern", _VECTOR)]


def _tightened(text: str) -> str:
    return re.sub(" ?([,@]) ?", r"\1", " ".join(text.split()))


@dataclass(frozen=True)
class Points:
    """A path, or if `closed` a simple polygon, whose corners come out anticlockwise."""

    closed: bool

    def parse(self, text: str) -> tuple[Point, ...]:
        pairs = _tightened(text).split()
        if len(pairs) > MAX_POINTS:
            raise ValueError(f"has too many points; use at most {MAX_POINTS:,}")
        points: list[Point] = []
        for point in map(VECTOR.parse, pairs):
            if not points or math.dist(point, points[-1]) > 1e-6:
                points.append(point)
        if self.closed and points and math.dist(points[0], points[-1]) <= 1e-6:
            points.pop()
        if len(points) < (fewest := 3 if self.closed else 2):
            raise ValueError(f'has too few different points; give at least {fewest}, as "x,y x,y ..."')
        if not self.closed:
            return tuple(points)
        outline = shapely.linearrings(points)
        if not shapely.is_simple(outline):
            raise ValueError("crosses or touches itself; list the corners in order round the outline")
        if shapely.area(shapely.polygons(outline)) < MIN_SIZE**2:
            raise ValueError("encloses no area; move the corners apart")
        return tuple(points if shapely.is_ccw(outline) else reversed(points))

    def format(self, value: tuple[Point, ...]) -> str:
        return " ".join(map(VECTOR.format, value))

    def schema(self) -> tuple[str, list[tuple[str, str]]]:
        return "token", [("pattern", f"{_VECTOR}( {_VECTOR}){{{2 if self.closed else 1},}}")]


COORDINATE = Number()
ANGLE = Number()
SIZE = Number(MIN_SIZE)
DURATION = Number(0.05, 3600)
VECTOR = Vector()
NAME = Text(200)
LINE = Text(1000)
NAMES = NameList()
FLAG = Flag()
POLYGON = Points(closed=True)
PATH = Points(closed=False)
COLOR_MASKS = {name: 1 << bit for bit, name in enumerate(colors.NAMES)} | {"white": colors.WHITE}
COLORS = Words(COLOR_MASKS)
