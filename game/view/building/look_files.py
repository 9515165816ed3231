"""Reading a look's file. The kernels trust its numbers, so each is held to a range here."""

import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any

from game.puzzle.model.values import refusal
from game.puzzle.packs.decor import LookProblem
from game.view.building.kernels.patterns import MOTIF_SIDE, PATTERNS
from game.view.building.kernels.stonework import COLOR_NAMES, PARTS, REACH

Test = Callable[[Any], object]


def _between(least: float, most: float) -> Test:
    return lambda value: type(value) in (int, float) and least <= value <= most


def _like(pattern: str) -> Test:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value)


def _list_of(test: Test) -> Test:
    return lambda value: isinstance(value, list) and value and all(map(test, value))


def _table_of(tests: Mapping[str, Test], required: str = "") -> Test:
    """It raises for the first key that is wrong."""

    def check(table: Any) -> bool:
        if not isinstance(table, dict):
            return False
        if required and required not in table:
            raise refusal(LookProblem.BAD_KEY, key=required)
        for key, value in table.items():
            if key not in tests or not tests[key](value):
                raise refusal(LookProblem.BAD_KEY, key=key)
        return True

    return check


def _is_motif(rows: Any) -> bool:
    has_rows = _list_of(_like(f"[#.]{{1,{MOTIF_SIDE}}}"))(rows)
    return bool(has_rows) and len(set(map(len, rows))) == 1


_COLOR = _like("#[0-9a-fA-F]{6}")
_SHARE = _between(0, 1)
_TURN = _between(-360, 360)
_MATERIAL = {
    "pattern": PATTERNS.__contains__,
    "motif": _is_motif,
    "turn": _TURN,
    **dict.fromkeys(COLOR_NAMES, _COLOR),
    **dict.fromkeys(["length", "width", "stretch", "rounding"], _between(0.001, 10_000)),
    **dict.fromkeys(["near", "far"], _between(0, REACH - 0.2)),
    **dict.fromkeys(["hue", "accents", "veins", "stains", "grain", "joint", "wear", "tilt"], _SHARE),
    **dict.fromkeys(["stagger", "jitter", "wave", "shelves", "roughness", "rivets", "specks"], _between(0, 100)),
}
_FIGURE = {
    "color": _COLOR,
    "path": _like("[A-Za-z0-9 ,.+-]{1,10000}"),
    "x": _between(-1, 1),
    "turn": _TURN,
    "repeat": lambda value: type(value) is int and 1 <= value <= 360,
    **dict.fromkeys(["ring", "line", "opacity"], _SHARE),
}
_ORNAMENT = {"figures": _list_of(_table_of(_FIGURE, required="color"))}
_LOOK = {
    "lamplight": _COLOR,
    "gloom": _SHARE,
    "ornament": _list_of(_table_of(_ORNAMENT, required="figures")),
    **dict.fromkeys(PARTS, _table_of(_MATERIAL)),
}


def read_tables(text: str) -> dict[str, Any]:
    """Raises ProblemError."""
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise refusal(LookProblem.MALFORMED, reason=str(error)) from None
    _table_of(_LOOK, required="lamplight")(tables)
    return tables
