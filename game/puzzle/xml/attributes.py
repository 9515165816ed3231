"""Reading the attributes, text and children of one XML element."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING
from typing import Any, TypeVar

from lxml import etree

from game.problems import Code, Place, Problem, ProblemError
from game.puzzle.errors import Problems
from game.puzzle.model.element import Attribute, Element
from game.puzzle.model.values import VECTOR, Kind, suggestion
from game.puzzle.xml.misnamed import attribute_advice
from game.puzzle.xml.parsing import Node, attributes_of, line_of, name_of, place_of, tag_of

Values = dict[str, Any]
E = TypeVar("E", bound=Element)

POSITION = Attribute("at", VECTOR, 'In place of x and y: "x,y", or "radius@bearing".', None)


class ElementProblem(Code):
    BAD_VALUE = "bad-value"
    BAD_CONTENT = "bad-content"
    UNKNOWN_ATTRIBUTE = "unknown-attribute"
    MISSING_ATTRIBUTE = "missing-attribute"
    ATTRIBUTE_TWICE = "attribute-twice"
    POSITION_IN_TRAY = "position-in-tray"
    TWO_POSITIONS = "two-positions"
    NOTHING_TO_STEP = "no-value-to-step"
    BAD_STEPPED_VALUE = "bad-stepped-value"
    STRAY_TEXT = "stray-text"
    MISPLACED = "misplaced-element"
    UNKNOWN_ELEMENT = "unknown-element"


def read_values(node: Node, declared: Mapping[str, Attribute], problems: Problems) -> Values | None:
    """The values by field, or None if any is missing or unreadable."""
    line = line_of(node)
    values: Values = {"line": line}
    usable = True
    given = set()
    for written_name, text in attributes_of(node):
        name = written_name.lower()
        attribute = POSITION if name == "at" and "x" in declared else declared.get(name)
        if name in given:
            problems.note(Problem(ElementProblem.ATTRIBUTE_TWICE, place_of(node, name)))
        elif attribute is None:
            problems.note(_unknown_attribute(node, written_name, declared))
        else:
            try:
                values[attribute.field] = attribute.kind.parse(text)
            except ProblemError as error:
                problems.note(_bad_value(place_of(node, name), text, error))
                usable = False
        given.add(name)

    if "at" in given and "x" in declared:
        if given & {"x", "y"}:
            problems.note(Problem(ElementProblem.TWO_POSITIONS, place_of(node, "at")))
        values["x"], values["y"] = values.pop("at", (0, 0))
        given |= {"x", "y"}
    for name, each in declared.items():
        if each.default is MISSING and name not in given:
            problems.note(Problem(ElementProblem.MISSING_ATTRIBUTE, place_of(node, name)))
            usable = False
    return values if usable else None


def _unknown_attribute(node: Node, written_name: str, declared: Mapping[str, Attribute]) -> Problem:
    known = {**declared, "at": POSITION} if "x" in declared else declared
    name = written_name.lower()
    # The only pieces that lack a position are those in a tray.
    if name in ("x", "y", "at") and "allow" in known:
        return Problem(ElementProblem.POSITION_IN_TRAY, place_of(node, name))
    given = {each.lower() for each, _ in attributes_of(node)}
    arguments = {"written": written_name, "advice": attribute_advice(name, known, given)}
    return Problem(ElementProblem.UNKNOWN_ATTRIBUTE, place_of(node, name), arguments)


def read_value(tag: str, name: str, kind: Kind, text: str) -> Any:
    """Raises a ProblemError that names the element and the attribute."""
    try:
        return kind.parse(text)
    except ProblemError as error:
        raise ProblemError(_bad_value(Place(tag=tag, attribute=name), text, error)) from None


def _bad_value(place: Place, text: str, error: ProblemError) -> Problem:
    return Problem(ElementProblem.BAD_VALUE, place, {"text": text, "cause": error.problem})


def read_content(node: Node, kind: type[Element], problems: Problems) -> Values:
    """The field that an element's text fills, if it has one and the text can be read."""
    if kind.content is None:
        return {}
    try:
        return {kind.content.field: kind.content.kind.parse("".join(node.xpath("text()")))}
    except ProblemError as error:
        problems.note(Problem(ElementProblem.BAD_CONTENT, place_of(node), {"cause": error.problem}))
        return {}


def stepped(element: E, added: Mapping[str, float], problems: Problems) -> E:
    """The element with a repeat's steps added to those of its attributes that they name."""
    changes = {}
    for name, step in added.items():
        each = element.attributes().get(name)
        if not step or each is None:
            continue
        value = getattr(element, each.field)
        if value is None:
            problems.note(element.problem(ElementProblem.NOTHING_TO_STEP, name))
            continue
        try:
            # Reading the sum holds it to the attribute's own range.
            changes[each.field] = each.kind.parse(repr(round(value + step, 12)))
        except ProblemError as error:
            problems.note(element.problem(ElementProblem.BAD_STEPPED_VALUE, name, cause=error.problem))
    return element.changed(**changes) if changes else element


def children_of(
    parent: Node, allowed: Sequence[str], homes: Mapping[str, Problem], problems: Problems, with_text: bool = False
) -> Iterator[Node]:
    """The child elements that may be there. `homes` says where the other known ones belong."""
    if not with_text:
        _note_stray_text(parent, parent.text, problems)
        for child in parent:
            _note_stray_text(child, child.tail, problems)
    for node in parent.iterchildren(etree.Element):
        tag = tag_of(node)
        if tag in allowed:
            yield node
        elif tag in homes:
            arguments = {"parent": tag_of(parent), "home": homes[tag]}
            problems.note(Problem(ElementProblem.MISPLACED, place_of(node), arguments))
        else:
            advice = suggestion(tag, allowed)
            problems.note(
                Problem(ElementProblem.UNKNOWN_ELEMENT, place_of(node), {"written": name_of(node), "advice": advice})
            )


def _note_stray_text(beside: Node, text: str | None, problems: Problems) -> None:
    if text and text.strip():
        problems.note(Problem(ElementProblem.STRAY_TEXT, place_of(beside), {"text": text}))
