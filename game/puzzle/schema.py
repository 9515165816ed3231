"""The XSD, made from the declarations that the reader uses."""

from collections.abc import Collection, Iterable

from lxml import etree
from lxml.builder import ElementMaker

from game.puzzle.areas import AREAS
from game.puzzle.document import Node
from game.puzzle.element import Attribute, Element
from game.puzzle.model import Puzzle
from game.puzzle.moves import STEPS
from game.puzzle.piece import Piece
from game.puzzle.pieces import PIECES
from game.puzzle.reader import TRAY_FIELDS

_XSD = "http://www.w3.org/2001/XMLSchema"
xs = ElementMaker(namespace=_XSD, nsmap={"xs": _XSD})


def schema_xml() -> str:
    shared = {name: each for name, each in Piece.attributes().items() if name not in TRAY_FIELDS}
    contents = [_element(element, shared) for element in (*PIECES, *AREAS)]
    contents.append(_holder("tray", "Spare pieces.", (_element(piece, shared, TRAY_FIELDS) for piece in PIECES)))
    contents.append(_holder("solution", "Steps that win.", (_element(step, shared) for step in STEPS)))
    puzzle = _element(Puzzle, shared)
    puzzle[-1].insert(0, _any_of(contents))
    schema = xs.schema(
        etree.Comment(" Made by `beamwright schema`. Edit the declarations in game/puzzle, not this file. "),
        xs.attributeGroup(*(_attribute(*item) for item in shared.items()), name="piece"),
        puzzle,
    )
    return etree.tostring(schema, encoding="unicode", pretty_print=True)


def _element(element: type[Element], shared: Collection[str], leave_out: Collection[str] = ()) -> Node:
    group = [xs.attributeGroup(ref="piece")] if issubclass(element, Piece) else []
    skipped = {*leave_out, *(shared if group else ())}
    own = [_attribute(name, each) for name, each in element.attributes().items() if name not in skipped]
    return xs.element(_note(element.__doc__ or ""), xs.complexType(*group, *own), name=element.tag)


def _holder(tag: str, doc: str, children: Iterable[Node]) -> Node:
    return xs.element(_note(doc), xs.complexType(_any_of(children)), name=tag)


def _any_of(children: Iterable[Node]) -> Node:
    return xs.choice(*children, minOccurs="0", maxOccurs="unbounded")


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
