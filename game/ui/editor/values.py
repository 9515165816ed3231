"""Reading and writing the attributes of elements as they stand in the file."""

import math
from typing import Any

from game.geometry.points import Point
from game.puzzle.model.element import Attribute
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.values import PATH, VECTOR, format_number
from game.puzzle.xml.layout import CLASSES, IN_PIECE, REPEAT_ATTRIBUTES, TRAY_FIELDS
from game.puzzle.xml.parsing import Node, tag_of, written

Texts = dict[str, str | None]


def declared(node: Node) -> dict[str, Attribute]:
    tag = tag_of(node)
    found = (
        Puzzle.attributes() if tag == "puzzle" else REPEAT_ATTRIBUTES if tag == "repeat" else CLASSES[tag].attributes()
    )
    return (
        {name: each for name, each in found.items() if name not in TRAY_FIELDS}
        if ancestor(node, "tray") is not None
        else found
    )


def ancestor(node: Node, tag: str) -> Node | None:
    return next((above for above in node.iterancestors() if tag_of(above) == tag), None)


def drives_in(node: Node) -> list[Node]:
    return [child for child in node.findall("*") if tag_of(child) in IN_PIECE]


def value_of(node: Node, name: str) -> Any:
    """As written, before any repeat has had its say; or the default."""
    if name in ("x", "y") and (position := written(node, "at")):
        return VECTOR.parse(position)[name == "y"]
    each, text = declared(node)[name], written(node, name)
    return each.kind.parse(text) if text is not None else None if each.required else each.default


def number(value: float) -> str:
    return format_number(round(value, 4))


def path_text(points: list[Point]) -> str:
    return PATH.format(tuple((round(x, 4), round(y, 4)) for x, y in points))


def position(node: Node, x: float, y: float) -> Texts:
    """Only the coordinates that change, in the form that the element uses."""
    if (text := written(node, "at")) is not None:
        polar = f"{number(math.hypot(x, y))}@{number(math.degrees(math.atan2(y, x)))}"
        return {"at": polar if "@" in text else path_text([(x, y)])}
    return {
        name: number(new)
        for name, new in (("x", x), ("y", y))
        if written(node, name) is None or new != value_of(node, name)
    }
