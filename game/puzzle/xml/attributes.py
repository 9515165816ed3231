"""Reading the attributes and children of one XML element."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from lxml import etree

from game.problems import ProblemError, unworded
from game.puzzle.errors import Problems
from game.puzzle.model.element import Attribute, Element
from game.puzzle.model.values import VECTOR, Kind, suggest
from game.puzzle.xml.parsing import Node, line_of, tag_of
from game.text import quote

Values = dict[str, Any]
E = TypeVar("E", bound=Element)

_SCHEMA_HINT = "{http://www.w3.org/2001/XMLSchema-instance}"
POSITION = Attribute("at", VECTOR, 'In place of x and y: "x,y", or "radius@bearing".', None)


def read_values(node: Node, declared: Mapping[str, Attribute], problems: Problems) -> Values | None:
    """The values by field, or None if any is missing or unreadable."""
    values: Values = {"line": line_of(node)}
    known = {**declared, "at": POSITION} if "x" in declared else declared
    seen, usable, tag = set(), True, tag_of(node)
    for written, text in node.items():
        name = written.lower()
        if name in seen:
            problems.add(line_of(node), f'<{tag}> has "{name}" twice, in different case; keep one')
        elif name in known:
            try:
                values[known[name].field] = known[name].kind.parse(text)
            except ValueError as error:
                problems.add(line_of(node), f"<{tag}> {name}={quote(text)} {error}")
                usable = False
        elif name in ("x", "y", "at") and "allow" in declared:
            problems.add(line_of(node), f"<{tag}> is in the tray, so it has no position; remove {name}")
        elif not written.startswith(_SCHEMA_HINT):
            problems.add(line_of(node), f"<{tag}> has no attribute {quote(written)}; {suggest(name, known)}")
        seen.add(name)
    if "at" in seen and "at" in known:
        if seen & {"x", "y"}:
            problems.add(line_of(node), f"<{tag}> has two positions; keep either at, or x and y")
        values["x"], values["y"] = values.pop("at", (0, 0))
        seen |= {"x", "y"}
    for name, each in declared.items():
        if each.required and name not in seen:
            problems.add(line_of(node), f'<{tag}> is missing {name}; add {name}="{1 if name == "format" else "..."}"')
            usable = False
    return values if usable else None


def read_value(tag: str, name: str, kind: Kind, text: str) -> Any:
    try:
        return kind.parse(text)
    except ValueError as error:
        raise ProblemError(unworded(1, f"<{tag}> {name}={quote(text)} {error}").at(tag=tag, attribute=name)) from None


def read_content(node: Node, kind: type[Element], problems: Problems) -> Values:
    """The field that an element's text fills, if it has one and the text can be read."""
    if kind.content is None:
        return {}
    try:
        return {kind.content[0]: kind.content[1].parse("".join(node.xpath("text()")))}
    except ValueError as error:
        problems.add(line_of(node), f"<{tag_of(node)}> {error}")
        return {}


def stepped(element: E, added: Mapping[str, float], problems: Problems) -> E:
    """The element with a repeat's steps added to those of its attributes that they name."""
    changes = {}
    for name, step in added.items():
        each = element.attributes().get(name)
        if step and each:
            try:
                if (value := getattr(element, each.field)) is None:
                    raise ValueError(f'has no value to step from; add {name}="..."')
                changes[each.field] = each.kind.parse(repr(round(value + step, 12)))
            except ValueError as error:
                problems.add(element.line, f"in a copy of this <{element.tag}>, {name} {error}")
    return replace(element, **changes) if changes else element


def children_of(
    parent: Node, allowed: Sequence[str], homes: Mapping[str, str], problems: Problems, with_text: bool = False
) -> Iterator[Node]:
    """The child elements that may be there. `homes` says where the other known ones belong."""
    for owner, text in [(parent, parent.text), *((child, child.tail) for child in parent)]:
        if text and text.strip() and not with_text:
            problems.add(line_of(owner), f"the text {quote(text)} is outside any tag; remove it or make it a comment")
    for node in parent.iterchildren(etree.Element):
        if (tag := tag_of(node)) in allowed:
            yield node
        elif tag in homes:
            problems.add(line_of(node), f"<{tag}> cannot be inside <{tag_of(parent)}>; move it into {homes[tag]}")
        else:
            problems.add(line_of(node), f"unknown element {quote(str(node.tag))}; {suggest(tag, allowed)}")
