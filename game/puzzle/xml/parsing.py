"""From a stranger's file to an XML tree, safely."""

import re
from pathlib import Path

from lxml import etree

from game.problems import unworded
from game.puzzle.errors import PuzzleError
from game.text import printable

MAX_BYTES = 16 * 2**20
MAX_ELEMENTS = 50_000
_MOST_ATTRIBUTES = 200

Node = etree._Element

_NO_DOCTYPE = "a puzzle cannot have a DOCTYPE or entities; remove them and write the values out"
_ENCODING = "the file is not in the encoding that it declares (UTF-8 if none); save it as UTF-8"
_AMPERSAND = "the text has a bare &; write it as &amp;"
_ADVICE = {
    "ERR_DOCUMENT_EMPTY": 'this is not XML; a puzzle starts with <puzzle format="1">',
    "ERR_INVALID_ENCODING": _ENCODING,
    "ERR_UNSUPPORTED_ENCODING": _ENCODING,
    "ERR_ENTITY_LOOP": _NO_DOCTYPE,
    "ERR_ENTITY_IS_EXTERNAL": _NO_DOCTYPE,
    "ERR_ATTRIBUTE_NOT_STARTED": 'a value is not in straight quotes; write it as name="value"',
    "ERR_LT_IN_ATTRIBUTE": "a value has a bare <; write it as &lt;",
    "ERR_RESERVED_XML_NAME": "the <?xml ...?> line must come first; remove what is before it",
}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PuzzleError(path, [unworded(1, f"cannot be read ({error.strerror}); check the path")]) from None


def parse_document(data: bytes, path: Path) -> Node:
    if len(data) > MAX_BYTES:
        raise PuzzleError(path, [unworded(1, f"the file is over {MAX_BYTES >> 20} MiB; split the puzzle up")])
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        # Only the first syntax error means much: the rest follow from it.
        first = next(iter(parser.error_log.filter_from_errors()), None)
        cause = printable((first.message if first else error.msg)[:200])
        advice = _ADVICE.get(first.type_name if first else "", f"this is not well-formed XML: {cause}")
        if "EntityRef" in cause:
            advice = _AMPERSAND
        elif re.match(rb"[^>]{0,60}encoding=.utf-?(16|32)", data, re.IGNORECASE):
            advice = _ENCODING
        raise PuzzleError(path, [unworded(max(first.line if first else 1, 1), advice)]) from None
    if root.getroottree().docinfo.internalDTD is not None:
        raise PuzzleError(path, [unworded(1, _NO_DOCTYPE)])
    if root.xpath(f"boolean(descendant::*[{MAX_ELEMENTS + 1}])"):
        raise PuzzleError(path, [unworded(1, f"the file has more than {MAX_ELEMENTS:,} elements; split it up")])
    if crowded := root.xpath(f"//*[@*[{_MOST_ATTRIBUTES}]]"):
        raise PuzzleError(
            path, [unworded(line_of(crowded[0]), "this element has far too many attributes; remove some")]
        )
    return root


def tag_of(node: Node) -> str:
    return str(node.tag).lower()


def line_of(node: Node) -> int:
    return node.sourceline or 1


def written(node: Node, name: str) -> str | None:
    """An attribute's text, in whatever case its name is."""
    return next((text for key, text in node.items() if key.lower() == name), None)
