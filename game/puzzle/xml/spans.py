"""Where each element lies in a file's text, which the parser does not tell."""

import codecs
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.problems import Problem
from game.puzzle.xml.parsing import Node

_COMMENT = r"<!--.*?-->|<\?.*?\?>"
_START_TAG = r"""<[^\s/>]+(?:[^>"']+|"[^"]*"|'[^']*')*+>"""
MARKUP = re.compile(rf"(?P<comment>{_COMMENT})|<!\[CDATA\[.*?]]>|(?P<end></[^>]*>)|(?P<start>{_START_TAG})", re.DOTALL)
ATTRIBUTE = re.compile(r"""\s+(?P<name>[^\s=]+)\s*=\s*(?P<value>"[^"]*"|'[^']*')""")
_LINE_END = re.compile(r"\r\n?|\n")
_BYTE_ORDERS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF8[:2]: "utf-8"}


@dataclass
class Span:
    """For an element that closes itself, the last three are the same."""

    start: int
    content_start: int
    content_end: int
    end: int


def encoding_of(data: bytes, root: Node) -> str:
    """One that keeps a byte order mark as a character, so that the text encodes to the same bytes again."""
    return _BYTE_ORDERS.get(data[:2]) or root.getroottree().docinfo.encoding or "utf-8"


def spans_of(root: Node, text: str) -> dict[Node, Span]:
    spans: list[Span] = []
    unclosed: list[Span] = []
    for markup in MARKUP.finditer(text):
        if markup["start"]:
            spans.append(Span(markup.start(), markup.end(), markup.end(), markup.end()))
            if not markup[0].endswith("/>"):
                unclosed.append(spans[-1])
        elif markup["end"]:
            span = unclosed.pop()
            span.content_end, span.end = markup.span()
    return dict(zip(root.iter("*"), spans, strict=True))


def pinpointed(problems: Sequence[Problem], data: bytes, root: Node) -> list[Problem]:
    """The parser knows only the line on which a start tag ends. This finds that of the attribute, or of the tag."""
    if not problems:
        return []
    try:
        text = data.decode(encoding_of(data, root))
        spans = spans_of(root, text)
    except (LookupError, ValueError):  # the parser knows more encodings than Python does
        return list(problems)
    # Of the tags that end on one line, only the first can have begun on an earlier one.
    first_on_line = {node.sourceline: node for node in reversed(spans)}
    return list(_moved_up(problems, text, spans, first_on_line))


def _moved_up(
    problems: Sequence[Problem], text: str, spans: dict[Node, Span], first_on_line: dict[int | None, Node]
) -> Iterator[Problem]:
    for problem in problems:
        place = problem.place
        node = first_on_line.get(place.line)
        if node is None:
            yield problem
            continue
        start_tag = text[spans[node].start : spans[node].content_start]
        attributes = {each["name"].lower(): each.start("name") for each in ATTRIBUTE.finditer(start_tag)}
        offset = attributes.get(place.attribute.lower(), 0)
        yield problem.at(line=place.line - len(_LINE_END.findall(start_tag, offset)))
