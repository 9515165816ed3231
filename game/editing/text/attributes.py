"""Reading and writing the attributes of elements as they stand in the file."""

import math
from collections.abc import Iterable
from typing import Any

from game.editing.text.source import Texts
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.element import Attribute
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.values import PATH, VECTOR, format_number
from game.puzzle.xml.grammar import CLASSES, IN_PIECE, TRAY_FIELDS
from game.puzzle.xml.parsing import Node, tag_of, written
from game.puzzle.xml.repeats import REPEAT_ATTRIBUTES

# Fine enough that pieces which touch still do after thousands of turns together.
_DECIMALS = 6


def declared(node: Node) -> dict[str, Attribute]:
    """The attributes that an element may have where it stands."""
    tag = tag_of(node)
    if tag == "puzzle":
        return Puzzle.attributes()
    if tag == "repeat":
        found = REPEAT_ATTRIBUTES
    elif tag in CLASSES:
        found = CLASSES[tag].attributes()
    else:
        return {}
    if tray_of(node) is None:
        return found
    return {name: each for name, each in found.items() if name not in TRAY_FIELDS}


def tray_of(node: Node) -> Node | None:
    return next((above for above in node.iterancestors() if tag_of(above) == "tray"), None)


def repeats_round(node: Node) -> list[Node]:
    """From the innermost out, as far as the nearest tray or room."""
    repeats = []
    for above in node.iterancestors():
        if tag_of(above) != "repeat":
            break
        repeats.append(above)
    return repeats


def drives_in(node: Node) -> list[Node]:
    return [child for child in node.iterchildren("*") if tag_of(child) in IN_PIECE]


def value_of(node: Node, name: str) -> Any:
    """As written, before any repeat has had its say; or the default. Raises ProblemError if it is unreadable."""
    if name in ("x", "y") and (position := written(node, "at")):
        x, y = VECTOR.parse(position)
        return x if name == "x" else y
    attribute = declared(node)[name]
    text = written(node, name)
    if text is not None:
        return attribute.kind.parse(text)
    return None if attribute.required else attribute.default


def position_of(node: Node) -> Point:
    return value_of(node, "x") or 0.0, value_of(node, "y") or 0.0


def number_text(value: float) -> str:
    return format_number(round(value, _DECIMALS))


def path_text(points: Iterable[Point]) -> str:
    return PATH.format(tuple((round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in points))


def position_texts(node: Node, point: Point) -> Texts:
    """Only the coordinates that change, in the form that the element uses."""
    x, y = point
    text = written(node, "at")
    if text is None:
        return {name: number_text(value) for name, value in (("x", x), ("y", y)) if _differs(node, name, value)}
    if not _differs(node, "x", x) and not _differs(node, "y", y):
        return {}
    if "@" in text:
        return {"at": f"{number_text(math.hypot(x, y))}@{number_text(math.degrees(math.atan2(y, x)))}"}
    return {"at": path_text([point])}


def _differs(node: Node, name: str, value: float) -> bool:
    old = value_of(node, name)
    return old is None or number_text(old) != number_text(value)


def in_frame(frame: Pose, point: Point) -> Point:
    return frame.unturned(point[0] - frame.x, point[1] - frame.y)


def allowing(node: Node, freedom: Allow) -> Texts:
    return {"allow": declared(node)["allow"].kind.format(value_of(node, "allow") | freedom)}
