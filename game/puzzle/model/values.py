"""The kinds of attribute value. Each knows how it is read, written and described in the schema."""

import difflib
import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import shapely

from game.geometry.pins import Pins
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics import colors
from game.problems import Code, Problem, ProblemError
from game.text import as_id, readable

MAX_EXTENT = 100_000
MIN_SIZE = 0.001
MAX_POINTS = 1_000
MAX_SOCKETS = 10_000
# Points this close are one socket. That is enough for a point that is typed to two decimals.
SOCKET_SLACK = 0.0075

# Advice on a misspelt name looks at no more than this many of a file's own names.
MOST_COMPARED = 200
_SAME_POINT = 1e-6
_LEAST_LIKENESS = 0.7
_MOST_LISTED = 24


class ValueProblem(Code):
    """What is wrong with a text. Each is the cause of a problem that says where the text is written."""

    NOT_A_NUMBER = "not-a-number"
    DECIMAL_COMMA = "decimal-comma"
    OUT_OF_RANGE = "number-out-of-range"
    FRACTION = "not-a-whole-number"
    TOO_LONG = "text-too-long"
    NO_WORD = "no-word"
    UNKNOWN_WORD = "unknown-word"
    WORD_STANDS_ALONE = "word-stands-alone"
    INTENSITY_AMONG_COLORS = "intensity-among-colors"
    NOT_A_FLAG = "not-a-flag"
    NO_COMMA = "point-without-comma"
    NAME_FOR_A_RAIL = "name-in-place-of-rail"
    STRAY_COMMA = "point-with-stray-comma"
    BAD_NUMBER_IN_POINT = "bad-number-in-point"
    TOO_MANY_POINTS = "too-many-points"
    TOO_FEW_POINTS = "too-few-points"
    CROSSES_ITSELF = "polygon-crosses-itself"
    NO_AREA = "polygon-without-area"
    GRID_TOO_LARGE = "tile-grid-too-large"
    SPACE_IN_ROW = "space-in-tile-row"
    UNKNOWN_TILE = "unknown-tile"


class Advice(Code):
    DID_YOU_MEAN = "did-you-mean"
    USE_ONE_OF = "use-one-of"
    REMOVE_IT = "remove-it"


class Sort(Enum):
    """What a value tells. That decides which unit it may carry, and what a misnamed attribute was meant to be."""

    COLORS = auto()
    LENGTH = auto()
    ANGLE = auto()
    TIME = auto()
    FACTOR = auto()
    OTHER = auto()


class SchemaType(NamedTuple):
    """An XSD base type and its facets."""

    base: str
    facets: tuple[tuple[str, str], ...] = ()


class Kind(Protocol):
    @property
    def sort(self) -> Sort: ...

    def parse(self, text: str) -> Any:
        """Raises ProblemError."""

    def format(self, value: Any) -> str: ...

    def schema(self) -> list[SchemaType]:
        """A text must fit one of these."""


def refusal(code: Code, **arguments: Any) -> ProblemError:
    return ProblemError(Problem(code, arguments=arguments))


def suggestion(word: str, known: Iterable[str]) -> Problem:
    """Advice on a word that is not known, to be the argument of another problem."""
    known = tuple(known)
    meant = misspelt_from(word, known)
    if meant:
        return did_you_mean(meant)
    if known:
        return Problem(Advice.USE_ONE_OF, arguments={"known": known[:_MOST_LISTED]})
    return Problem(Advice.REMOVE_IT)


def did_you_mean(word: str) -> Problem:
    return Problem(Advice.DID_YOU_MEAN, arguments={"word": word})


@lru_cache(maxsize=256)  # a mistake that is copied a thousand times is looked into once
def misspelt_from(word: str, known: tuple[str, ...]) -> str | None:
    """The known word that this one is a slip for, if there is one."""
    typed = word[:40].casefold()
    spellings = {each.casefold(): each for each in known}
    for near in difflib.get_close_matches(typed, spellings, n=1, cutoff=_LEAST_LIKENESS):
        return spellings[near]
    # Two swapped letters make a short word look unlike itself.
    letters = sorted(typed)
    return next((each for spelling, each in spellings.items() if sorted(spelling) == letters), None)


def format_number(value: float) -> str:
    return repr(float(value) + 0.0).removesuffix(".0")  # adding zero turns -0.0 into 0.0


def _any_case(words: Iterable[str]) -> str:
    """A pattern for any of some words. XSD has no flag for ignoring case."""
    spelt = (re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", word) for word in words)
    return f"({'|'.join(spelt)})"


def _matching(*patterns: str) -> SchemaType:
    """For text that matches any of them."""
    return SchemaType("token", tuple(("pattern", pattern) for pattern in patterns))


# These patterns mean the same to Python and to XSD.
_NUMBER = r"[+\-−]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+\-−]?[0-9]+)?"
_DEGREES = _any_case(["°", "º", "˚", "degrees", "degree", "deg"])
_SECONDS = _any_case(["seconds", "second", "secs", "sec", "s"])
_TIMES = _any_case(["×", "x"])
_WITH_UNIT = {
    Sort.ANGLE: f"{_NUMBER} ?{_DEGREES}",
    Sort.TIME: f"{_NUMBER} ?{_SECONDS}",
    Sort.FACTOR: f"{_TIMES} ?{_NUMBER}|{_NUMBER} ?{_TIMES}",
}
_VECTOR = f"{_NUMBER} ?(, ?{_NUMBER}|@ ?{_NUMBER}( ?{_DEGREES})?)"
_JOINER = f"([ ,+&]+({_any_case(['and'])}[ ,+&]+)?)"

_JOINING_MARKS = str.maketrans(",+&", "   ")
_SPACE_IN_A_POINT = re.compile(f" (?={_DEGREES}|[,@])|(?<=[,@]) ")
_PLAIN_NUMBER = re.compile(_NUMBER)


@dataclass(frozen=True)
class Number:
    least: float = -MAX_EXTENT
    most: float = MAX_EXTENT
    whole: bool = False
    sort: Sort = Sort.OTHER

    def parse(self, text: str) -> float:
        digits = text if _PLAIN_NUMBER.fullmatch(text) else self._digits_in(text)
        value = float(digits.replace("−", "-"))
        if not self.least <= value <= self.most:
            raise refusal(ValueProblem.OUT_OF_RANGE, least=self.least, most=self.most)
        if not self.whole:
            return value
        if not value.is_integer():
            raise refusal(ValueProblem.FRACTION)
        return int(value)

    def _digits_in(self, text: str) -> str:
        """Without white space or a unit."""
        text = " ".join(text.split())
        digits = _PLAIN_NUMBER.search(text)
        if digits and self._is_number(text):
            return digits[0]
        with_point = text.replace(",", ".")
        if self._is_number(with_point):
            raise refusal(ValueProblem.DECIMAL_COMMA, mended=with_point)
        raise refusal(ValueProblem.NOT_A_NUMBER)

    def _is_number(self, text: str) -> bool:
        if _PLAIN_NUMBER.fullmatch(text):
            return True
        return self.sort in _WITH_UNIT and re.fullmatch(_WITH_UNIT[self.sort], text) is not None

    def format(self, value: float) -> str:
        return format_number(value)

    def schema(self) -> list[SchemaType]:
        bounds = ("minInclusive", format_number(self.least)), ("maxInclusive", format_number(self.most))
        plain = SchemaType("integer" if self.whole else "double", bounds)
        if self.sort in _WITH_UNIT:
            return [plain, _matching(_WITH_UNIT[self.sort])]
        return [plain]


@dataclass(frozen=True)
class Text:
    longest: int
    cleaned: Callable[[str], str] = as_id
    sort = Sort.OTHER

    def parse(self, text: str) -> str:
        line = " ".join(text.split())
        if len(line) > self.longest:
            raise refusal(ValueProblem.TOO_LONG, most=self.longest)
        return line if line.isprintable() else self.cleaned(line)

    def format(self, value: str) -> str:
        return value

    def schema(self) -> list[SchemaType]:
        return [SchemaType("token", (("maxLength", str(self.longest)),))]


@dataclass(frozen=True)
class Words:
    """A list of words in any case, read as the union of their bit masks. It may be joined as "a, b + c and d"."""

    masks: Mapping[str, int]
    alone: tuple[str, ...] = ()
    may_be_empty: bool = False
    # Longer ways to say one of the words, as the game's captions do.
    phrases: Mapping[str, str] = field(default_factory=dict)
    sort: Sort = Sort.OTHER

    def parse(self, text: str) -> int:
        words = self._words_in(text)
        if not words and not self.may_be_empty:
            raise refusal(ValueProblem.NO_WORD, advice=suggestion("", self.masks))
        mask = 0
        for word in sorted(words):
            if word not in self.masks:
                raise refusal(ValueProblem.UNKNOWN_WORD, word=word, advice=suggestion(word, self.masks))
            if word in self.alone and len(words) > 1:
                raise refusal(ValueProblem.WORD_STANDS_ALONE, word=word)
            mask |= self.masks[word]
        return mask

    def _words_in(self, text: str) -> set[str]:
        line = " ".join(text.lower().split())
        line = self.phrases.get(line, line)
        return set(line.translate(_JOINING_MARKS).split()) - {"and"}

    def format(self, value: int) -> str:
        for word, mask in self.masks.items():
            if mask == value:
                return word
        return " ".join(word for word, mask in self.masks.items() if mask and mask & value == mask)

    def schema(self) -> list[SchemaType]:
        patterns = []
        mixing = [word for word in self.masks if word not in self.alone]
        if mixing:
            patterns.append(f"{_any_case(mixing)}({_JOINER}{_any_case(mixing)})*")
        if self.alone:
            patterns.append(_any_case(self.alone))
        if self.phrases:
            patterns.append(_any_case(self.phrases))
        if self.may_be_empty:
            patterns.append(" ?")
        return [_matching(*patterns)]


class NameList:
    sort = Sort.OTHER
    _line = Text(1000)

    def parse(self, text: str) -> tuple[str, ...]:
        names = self._line.parse(text).replace(",", " ").split()
        return tuple(dict.fromkeys(names))

    def format(self, value: tuple[str, ...]) -> str:
        return " ".join(value)

    def schema(self) -> list[SchemaType]:
        return self._line.schema()


class Flag:
    sort = Sort.OTHER

    def parse(self, text: str) -> bool:
        word = text.strip().lower()
        if word not in ("true", "false", "1", "0"):
            raise refusal(ValueProblem.NOT_A_FLAG)
        return word in ("true", "1")

    def format(self, value: bool) -> str:
        return str(value).lower()

    def schema(self) -> list[SchemaType]:
        return [SchemaType("boolean"), _matching(_any_case(["true", "false"]))]


class Vector:
    """A position or a step: "x,y", or "radius@bearing"."""

    sort = Sort.OTHER

    def parse(self, text: str) -> Point:
        return _point_in(_tightened(text))

    def format(self, value: Point) -> str:
        return ",".join(map(format_number, value))

    def schema(self) -> list[SchemaType]:
        return [_matching(_VECTOR)]


def _tightened(text: str) -> str:
    """Without the spaces that lie within a point, so that those which are left part one point from the next."""
    line = " ".join(text.split())
    return _SPACE_IN_A_POINT.sub("", line)


def _point_in(text: str) -> Point:
    numbers = text.replace("@", ",").split(",")
    if len(numbers) < 2:
        raise refusal(ValueProblem.NO_COMMA, point=text)
    if len(numbers) > 2:
        raise refusal(ValueProblem.STRAY_COMMA, point=text)
    first, second = numbers
    try:
        if "," in text:
            return COORDINATE.parse(first), COORDINATE.parse(second)
        radius = COORDINATE.parse(first)
        bearing = ANGLE.parse(second)
    except ProblemError as error:
        raise refusal(ValueProblem.BAD_NUMBER_IN_POINT, point=text, cause=error.problem) from None
    x, y = Pose(0, 0, bearing, 1).to_world(radius, 0)
    return round(x, 12), round(y, 12)


@dataclass(frozen=True)
class Points:
    """A path, or if `closed` a simple polygon, whose corners come out anticlockwise."""

    closed: bool
    most: int = MAX_POINTS
    sort = Sort.OTHER

    @property
    def _fewest(self) -> int:
        return 3 if self.closed else 2

    def parse(self, text: str) -> tuple[Point, ...]:
        pairs = _tightened(text).split()
        if len(pairs) > self.most:
            raise refusal(ValueProblem.TOO_MANY_POINTS, most=self.most)
        points = self._distinct(map(_point_in, pairs))
        if len(points) < self._fewest:
            raise refusal(ValueProblem.TOO_FEW_POINTS, fewest=self._fewest)
        return _simple_polygon(points) if self.closed else tuple(points)

    def _distinct(self, points: Iterable[Point]) -> list[Point]:
        """Without those that only repeat the one before."""
        kept: list[Point] = []
        for point in points:
            if not kept or math.dist(point, kept[-1]) > _SAME_POINT:
                kept.append(point)
        if self.closed and kept and math.dist(kept[0], kept[-1]) <= _SAME_POINT:
            kept.pop()
        return kept

    def format(self, value: tuple[Point, ...]) -> str:
        return " ".join(map(VECTOR.format, value))

    def schema(self) -> list[SchemaType]:
        return [_matching(f"{_VECTOR}( {_VECTOR}){{{self._fewest - 1},}}")]


class _OwnRail(Points):
    """A piece's own path. It is easy to write the name of a shared one there."""

    def parse(self, text: str) -> tuple[Point, ...]:
        if text.strip()[:1].isalpha() and "," not in text:
            raise refusal(ValueProblem.NAME_FOR_A_RAIL)
        return super().parse(text)


class _SeparatePoints(Points):
    """Points that each stand alone. One that is given again counts once."""

    @property
    def _fewest(self) -> int:
        return 1

    def _distinct(self, points: Iterable[Point]) -> list[Point]:
        kept: list[Point] = []
        pins: Pins[Point] = Pins(SOCKET_SLACK)
        for point in points:
            if not pins.at(point):
                pins.put(point, point)
                kept.append(point)
        return kept


def _simple_polygon(corners: list[Point]) -> tuple[Point, ...]:
    outline = shapely.linearrings(corners)
    if not shapely.is_simple(outline):
        raise refusal(ValueProblem.CROSSES_ITSELF)
    if shapely.area(shapely.polygons(outline)) < MIN_SIZE**2:
        raise refusal(ValueProblem.NO_AREA)
    return tuple(corners if shapely.is_ccw(outline) else reversed(corners))


COORDINATE = Number()
ANGLE = Number(sort=Sort.ANGLE)
ANGLE_STEP = Number(0.1, 360, sort=Sort.ANGLE)
SIZE = Number(MIN_SIZE, sort=Sort.LENGTH)
DURATION = Number(0.05, 3600, sort=Sort.TIME)
TIME_SHIFT = Number(sort=Sort.TIME)
VECTOR = Vector()
NAME = Text(200)
TITLE = Text(200, readable)
LINE = Text(1000, readable)
NAMES = NameList()
FLAG = Flag()
POLYGON = Points(closed=True)
PATH = Points(closed=False)
OWN_RAIL = _OwnRail(closed=False)
SOCKET_POINTS = _SeparatePoints(closed=False, most=MAX_SOCKETS)
COLOR_MASKS = {name: 1 << bit for bit, name in enumerate(colors.NAMES)} | {"white": colors.WHITE}
COLORS = Words(COLOR_MASKS, sort=Sort.COLORS)
