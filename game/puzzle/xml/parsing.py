"""From a stranger's file to an XML tree, safely."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from lxml import etree

from game.problems import Place, Problem
from game.puzzle.archives import is_file, read_start
from game.puzzle.errors import FileProblem, PuzzleError
from game.puzzle.model.puzzle import FORMAT
from game.text import printable

MAX_BYTES = 16 * 2**20
MAX_ELEMENTS = 50_000
_MOST_ATTRIBUTES = 200
_CHUNK_BYTES = 512
_USUAL_START = 2**14  # bytes
_ZIP_SIGNATURE = b"PK\x03\x04"

Node = etree._Element

# No file may make the parser read another.
_SAFE: dict[str, Any] = {
    "resolve_entities": False,
    "no_network": True,
    "load_dtd": False,
    "remove_comments": True,
    "remove_pis": True,
}
# By libxml2's name for the error.
_SYNTAX_PROBLEMS = {
    "ERR_DOCUMENT_EMPTY": FileProblem.NOT_XML,
    "ERR_INVALID_ENCODING": FileProblem.WRONG_ENCODING,
    "ERR_UNSUPPORTED_ENCODING": FileProblem.WRONG_ENCODING,
    "ERR_ENTITY_LOOP": FileProblem.DOCTYPE,
    "ERR_ENTITY_IS_EXTERNAL": FileProblem.DOCTYPE,
    "ERR_ENTITYREF_SEMICOL_MISSING": FileProblem.BARE_AMPERSAND,
    "ERR_ATTRIBUTE_NOT_STARTED": FileProblem.UNQUOTED_VALUE,
    "ERR_LT_IN_ATTRIBUTE": FileProblem.BARE_LESS_THAN,
    "ERR_RESERVED_XML_NAME": FileProblem.LATE_DECLARATION,
}
# libxml2 2.11 files this under invalid characters.
_NOT_UTF8 = "not proper UTF-8"
# A file in which this can be read byte by byte is not in the encoding that it names.
_WIDE_ENCODING_DECLARED = re.compile(rb"[^>]{0,60}encoding=.utf-?(16|32)", re.IGNORECASE)
# Nearly every file starts so. Parsing that one tag alone is several times as quick as feeding a parser.
_PLAIN_START = re.compile(
    rb"""
    (?:\xef\xbb\xbf)?
    (?:<\?xml\s+version=["']1\.0["'](?:\s+encoding=["'](?i:utf-8)["'])?\s*\?>)?
    (?:\s+|<!--(?:[^-]+|-(?!-))*+-->|<\?xml-model\s[^?]*\?>)*+
    (?P<tag><(?P<name>[A-Za-z]+)(?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*+)\s*/?>
    """,
    re.VERBOSE,
)


def read_bytes(path: Path) -> bytes:
    try:
        return read_start(path, MAX_BYTES + 1)
    except OSError as error:
        problem = Problem(FileProblem.UNREADABLE, arguments={"reason": error.strerror})
        raise PuzzleError(path, [problem]) from None


def root_tag(path: Path) -> str | None:
    """What kind of XML a file holds, even if it is broken further on. None for anything else."""
    data = _bytes_with_root(path)
    if plain := _PLAIN_START.match(data):
        return plain["name"].decode().lower()
    root = root_in(data)
    return None if root is None else tag_of(root)


def peek_at_root(path: Path) -> Node | None:
    """A file's outer element, for its name and attributes."""
    return root_in(_bytes_with_root(path))


def _bytes_with_root(path: Path) -> bytes:
    """Mostly only the start of the file. Nothing, if it cannot be read."""
    with suppress(OSError):
        if is_file(path):  # opening a pipe would block
            start = read_start(path, _USUAL_START)
            is_enough = len(start) < _USUAL_START or _PLAIN_START.match(start) or not _may_be_markup(start)
            return start if is_enough else read_start(path, MAX_BYTES)
    return b""


def root_in(data: bytes) -> Node | None:
    """The outer element of a file's bytes, for its name and attributes."""
    if plain := _PLAIN_START.match(data):
        with suppress(etree.XMLSyntaxError):
            return etree.fromstring(plain["tag"] + b"/>")
    with suppress(etree.XMLSyntaxError, UnicodeError):
        root = next(_opening_tags(data), None) if _may_be_markup(data) else None
        # Asking for the name raises if it is not in the file's encoding.
        if root is not None and tag_of(root):
            return root
    return None


def _may_be_markup(data: bytes) -> bool:
    """Byte order marks, white space and the zero bytes of wide encodings may come first."""
    start = data[:_CHUNK_BYTES].lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")
    return not start or start.startswith(b"<")


def _opening_tags(data: bytes) -> Iterator[Node]:
    parser = etree.XMLPullParser(events=("start",), recover=True, **_SAFE)
    for start in range(0, len(data), _CHUNK_BYTES):
        parser.feed(data[start : start + _CHUNK_BYTES])
        yield from (node for _, node in parser.read_events())
    parser.close()
    yield from (node for _, node in parser.read_events())


def parse_document(data: bytes, path: Path) -> Node:
    if data.startswith(_ZIP_SIGNATURE):
        raise PuzzleError(path, [Problem(FileProblem.IS_A_ZIP)])
    if len(data) > MAX_BYTES:
        raise PuzzleError(path, [Problem(FileProblem.TOO_LARGE, arguments={"mebibytes": MAX_BYTES // 2**20})])
    parser = etree.XMLParser(**_SAFE)
    try:
        root: Node = etree.fromstring(_with_line_feeds(data), parser)
    except etree.XMLSyntaxError as error:
        raise PuzzleError(path, [_syntax_problem(data, parser, error)]) from None
    problem = _tree_problem(root)
    if problem:
        raise PuzzleError(path, [problem])
    return root


def _with_line_feeds(data: bytes) -> bytes:
    """XML takes a lone carriage return for a line end, but libxml2 does not count it as one."""
    is_wide = b"\0" in data[:4]
    return data if is_wide else re.sub(rb"\r(?!\n)", b"\n", data)


def _syntax_problem(data: bytes, parser: etree.XMLParser, error: etree.XMLSyntaxError) -> Problem:
    # Only the first syntax error means much: the rest follow from it.
    first = next(iter(parser.error_log.filter_from_errors()), None)
    if first is None:
        return Problem(FileProblem.MALFORMED, arguments={"reason": printable(error.msg[:200])})
    code = _SYNTAX_PROBLEMS.get(first.type_name, FileProblem.MALFORMED)
    if "EntityRef" in first.message:  # libxml2 has no name of its own for an & with nothing after it
        code = FileProblem.BARE_AMPERSAND
    elif _WIDE_ENCODING_DECLARED.match(data) or _NOT_UTF8 in first.message:
        code = FileProblem.WRONG_ENCODING
    return Problem(code, Place(max(first.line, 1)), {"reason": printable(first.message[:200])})


def _tree_problem(root: Node) -> Problem | None:
    if root.getroottree().docinfo.internalDTD is not None:
        return Problem(FileProblem.DOCTYPE)
    if root.xpath(f"boolean(descendant::*[{MAX_ELEMENTS + 1}])"):
        return Problem(FileProblem.TOO_MANY_ELEMENTS, arguments={"most": MAX_ELEMENTS})
    crowded = root.xpath(f"//*[@*[{_MOST_ATTRIBUTES}]]")
    if crowded:
        return Problem(FileProblem.TOO_MANY_ATTRIBUTES, place_of(crowded[0]))
    return None


def newer_format(root: Node) -> Problem | None:
    version = (written(root, "format") or "").strip()
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", version) and float(version) > FORMAT:
        return Problem(FileProblem.NEWER_FORMAT, place_of(root, "format"), {"version": version, "known": FORMAT})
    return None


def name_of(node: Node) -> str:
    """As it is written, but without any namespace."""
    return str(node.tag).rpartition("}")[2]


def tag_of(node: Node) -> str:
    return _plain_tag(str(node.tag))


@lru_cache(maxsize=256)
def _plain_tag(tag: str) -> str:
    return tag.rpartition("}")[2].lower()


def line_of(node: Node) -> int:
    return node.sourceline or 1


def place_of(node: Node, attribute: str = "") -> Place:
    return Place(line_of(node), tag_of(node), attribute)


def attributes_of(node: Node) -> list[tuple[str, str]]:
    """Names as written, with their texts. Those of other vocabularies, such as xml:lang, are passed over."""
    if "{" in "".join(node.keys()):
        return list(_in_own_vocabulary(node))
    return node.items()


def _in_own_vocabulary(node: Node) -> Iterator[tuple[str, str]]:
    for name, text in node.items():
        if not name.startswith("{"):
            yield name, text
        elif etree.QName(name).namespace == etree.QName(node).namespace:
            yield etree.QName(name).localname, text


def written(node: Node, name: str) -> str | None:
    """An attribute's text, in whatever case its name is."""
    for written_name, text in attributes_of(node):
        if written_name.lower() == name:
            return text
    return None
