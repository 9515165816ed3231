"""The XSD, made from the declarations that the reader uses."""

from collections.abc import Iterable, Iterator, Mapping

from lxml import etree
from lxml.builder import ElementMaker

from game.puzzle.model.element import Attribute, Element
from game.puzzle.model.moves import STEPS
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.values import SchemaType
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.xml.attributes import POSITION
from game.puzzle.xml.grammar import CLASSES, IN_PIECE, IN_ROOM, IN_TRAY, TRAY_FIELDS
from game.puzzle.xml.parsing import Node
from game.puzzle.xml.repeats import REPEAT_ATTRIBUTES, Repeat

_XSD = "http://www.w3.org/2001/XMLSchema"
xs = ElementMaker(namespace=_XSD, nsmap={"xs": _XSD})

# Before the name of the type that an element has when it is in the tray.
_SPARE = "spare-"


def schema_xml() -> str:
    """Each element has a type under its own name, and one for when it is in the tray."""
    types = [
        _type("puzzle", Puzzle.__doc__, Puzzle.attributes(), [*IN_ROOM, "solution"]),
        _type("solution", "Steps that win.", {}, [step.tag for step in STEPS]),
        _type("tray", "Spare pieces.", {}, IN_TRAY, prefix=_SPARE),
        _type("repeat", Repeat.__doc__, REPEAT_ATTRIBUTES, IN_ROOM),
        _type(_SPARE + "repeat", Repeat.__doc__, REPEAT_ATTRIBUTES, IN_TRAY, prefix=_SPARE),
    ]
    for element in CLASSES.values():
        types.extend(_types_of(element))
    schema = xs.schema(
        etree.Comment(" Made by `beamwright schema`. Edit the declarations in game/puzzle, not this file. "),
        xs.element(name="puzzle", type="puzzle"),
        xs.attributeGroup(*_attributes(_SHARED), name="piece"),
        *types,
    )
    return etree.tostring(schema, encoding="unicode", pretty_print=True)


def _shared_by_all_pieces() -> dict[str, Attribute]:
    """The attributes that no kind declares anew, and that a piece keeps in the tray."""
    return {
        name: each
        for name, each in Piece.attributes().items()
        if name not in TRAY_FIELDS and all(kind.attributes()[name] == each for kind in PIECES)
    }


_SHARED = _shared_by_all_pieces()


def _types_of(element: type[Element]) -> Iterator[Node]:
    inside: list[str] = []
    if issubclass(element, Piece):
        inside += IN_PIECE
        if element.holds_room:
            inside += IN_ROOM
    placed = _type(element.tag, element.__doc__, element.attributes(), inside)
    if element.content:
        placed.set("mixed", "true")
    yield placed
    if element.tag in IN_TRAY:
        placeless = {name: each for name, each in element.attributes().items() if name not in TRAY_FIELDS}
        yield _type(_SPARE + element.tag, element.__doc__, placeless, [])


def _type(
    name: str, doc: str | None, attributes: Mapping[str, Attribute], inside: Iterable[str], prefix: str = ""
) -> Node:
    node = xs.complexType(_note(doc or ""), name=name)
    children = [xs.element(name=tag, type=prefix + tag) for tag in inside]
    if children:
        node.append(xs.choice(*children, minOccurs="0", maxOccurs="unbounded"))
    own = dict(attributes)
    if _SHARED.keys() <= own.keys():
        node.append(xs.attributeGroup(ref="piece"))
        own = {key: each for key, each in own.items() if key not in _SHARED}
    if "x" in own:
        # XSD cannot say "either x and y, or at", so all three are optional.
        own["x"] = own["x"]._replace(default=None)
        own["y"] = own["y"]._replace(default=None)
        own["at"] = POSITION
    node.extend(_attributes(own))
    node.append(xs.anyAttribute(namespace="##other", processContents="skip"))
    return node


def _attributes(attributes: Mapping[str, Attribute]) -> Iterator[Node]:
    for name, each in attributes.items():
        node = xs.attribute(_note(each.doc), _one_of(each.kind.schema()), name=name)
        if each.required:
            node.set("use", "required")
        elif each.default not in (None, "", ()):
            node.set("default", each.kind.format(each.default))
        yield node


def _one_of(alternatives: list[SchemaType]) -> Node:
    types = [_simple_type(each) for each in alternatives]
    return types[0] if len(types) == 1 else xs.simpleType(xs.union(*types))


def _simple_type(described: SchemaType) -> Node:
    facets = [xs(facet, value=value) for facet, value in described.facets]
    return xs.simpleType(xs.restriction(*facets, base=f"xs:{described.base}"))


def _note(text: str) -> Node:
    return xs.annotation(xs.documentation(text))
