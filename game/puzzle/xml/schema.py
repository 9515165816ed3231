"""The XSD, made from the declarations that the reader uses."""

from collections.abc import Iterable, Mapping

from lxml import etree
from lxml.builder import ElementMaker

from game.puzzle.model.element import Attribute
from game.puzzle.model.moves import STEPS
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.attributes import POSITION
from game.puzzle.xml.layout import CLASSES, IN_PIECE, IN_ROOM, IN_TRAY, REPEAT_ATTRIBUTES, TRAY_FIELDS
from game.puzzle.xml.parsing import Node
from game.puzzle.xml.repeats import Repeat

_XSD = "http://www.w3.org/2001/XMLSchema"
xs = ElementMaker(namespace=_XSD, nsmap={"xs": _XSD})
_SHARED = {name: each for name, each in Piece.attributes().items() if name not in (*TRAY_FIELDS, "melts")}


def schema_xml() -> str:
    """Each element has a type under its own name, and one for when it is in the tray."""
    steps, spare = [step.tag for step in STEPS], "spare-"
    types = [
        _type("puzzle", Puzzle.__doc__, Puzzle.attributes(), [*IN_ROOM, "solution"]),
        _type("solution", "Steps that win.", {}, steps),
        _type("tray", "Spare pieces.", {}, IN_TRAY, spare),
        _type("repeat", Repeat.__doc__, REPEAT_ATTRIBUTES, IN_ROOM),
        _type(spare + "repeat", Repeat.__doc__, REPEAT_ATTRIBUTES, IN_TRAY, spare),
    ]
    for tag, element in CLASSES.items():
        inside = (IN_PIECE if issubclass(element, Piece) else []) + (IN_ROOM if tag == "chamber" else [])
        types.append(_type(tag, element.__doc__, element.attributes(), inside))
        if element.content:
            types[-1].set("mixed", "true")
        if tag in IN_TRAY:
            placeless = {name: each for name, each in element.attributes().items() if name not in TRAY_FIELDS}
            types.append(_type(spare + tag, element.__doc__, placeless, []))
    schema = xs.schema(
        etree.Comment(" Made by `beamwright schema`. Edit the declarations in game/puzzle, not this file. "),
        xs.element(name="puzzle", type="puzzle"),
        xs.attributeGroup(*(_attribute(*item) for item in _SHARED.items()), name="piece"),
        *types,
    )
    return etree.tostring(schema, encoding="unicode", pretty_print=True)


def _type(
    name: str, doc: str | None, attributes: Mapping[str, Attribute], inside: Iterable[str], prefix: str = ""
) -> Node:
    children = [xs.element(name=tag, type=prefix + tag) for tag in inside]
    content = [xs.choice(*children, minOccurs="0", maxOccurs="unbounded")] if children else []
    own = dict(attributes)
    if _SHARED.keys() <= own.keys():
        content.append(xs.attributeGroup(ref="piece"))
        own = {key: each for key, each in own.items() if key not in _SHARED}
    if "x" in own:
        own |= {"x": own["x"]._replace(default=None), "y": own["y"]._replace(default=None), "at": POSITION}
    return xs.complexType(_note(doc or ""), *content, *(_attribute(*item) for item in own.items()), name=name)


def _attribute(name: str, each: Attribute) -> Node:
    base, facets = each.kind.schema()
    restriction = xs.restriction(*(xs(facet, value=value) for facet, value in facets), base=f"xs:{base}")
    node = xs.attribute(_note(each.doc), xs.simpleType(restriction), name=name)
    if each.required:
        node.set("use", "required")
    elif each.default not in (None, "", ()):
        node.set("default", each.kind.format(each.default))
    return node


def _note(text: str) -> Node:
    return xs.annotation(xs.documentation(text))
