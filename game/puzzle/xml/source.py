"""Changing part of an XML file and leaving every other byte alone, which no XML writer does."""

import codecs
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from game.problems import Problem, unworded
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.parsing import Node, parse_document, tag_of

_MARKUP = re.compile(
    r"""<!--.*?-->|<\?.*?\?>|<!\[CDATA\[.*?]]>|</[^>]*>|(<[^\s/>]+)(?:[^>"']+|"[^"]*"|'[^']*')*+>""", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")
_BYTE_ORDERS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF8[:2]: "utf-8"}


class Splice(NamedTuple):
    start: int
    end: int
    text: str


@dataclass
class _Span:
    start: int
    name_end: int
    open_end: int
    close_start: int = field(default=0)  # 0 for an element that closes itself
    end: int = field(default=0)


class Source:
    """A well-formed file, as text and as a tree. Its methods describe changes, and `edited` makes them."""

    def __init__(self, data: bytes, path: Path) -> None:
        self.data, self.path = data, path
        self.root = parse_document(data, path)
        self._encoding = _BYTE_ORDERS.get(data[:2]) or self.root.getroottree().docinfo.encoding or "utf-8"
        try:
            self.text = data.decode(self._encoding)
            self._spans = dict(zip(self.root.iter("*"), _spans_in(self.text), strict=True))
        except (LookupError, ValueError):
            raise PuzzleError(
                path, [unworded(1, "a file in this encoding cannot be edited; save it as UTF-8")]
            ) from None
        self._newline = "\r\n" if "\r\n" in self.text else "\n"

    def pinpointed(self, problems: Iterable[Problem]) -> list[Problem]:
        """The parser knows only where a tag ends. This finds the line of the attribute that a message names."""
        tags = {node.sourceline: self.text[span.start : span.open_end] for node, span in reversed(self._spans.items())}
        found = []
        for problem in problems:
            line, message = problem.place.line, problem.arguments.get("text", "")
            tag = tags.get(line, "")
            named = (
                each
                for each in _ATTRIBUTE.finditer(tag)
                if each[1].lower() == problem.place.attribute.lower()
                or f"> {each[1].lower()}=" in message
                or f'"{each[1]}"' in message
            )
            found.append(problem.at(line=line - tag.count("\n", next((each.start(1) for each in named), 0))))
        return found

    def edited(self, splices: Iterable[Splice]) -> bytes:
        parts, at = [], 0
        for splice in sorted(splices, key=lambda splice: splice[:2]):
            parts += [self.text[at : splice.start], splice.text]
            at = splice.end
        return "".join([*parts, self.text[at:]]).encode(self._encoding, "xmlcharrefreplace")

    def text_of(self, node: Node) -> str:
        """The element as written, with plain line ends and without its own indent."""
        span = self._spans[node]
        return self.text[span.start : span.end].replace("\r\n", "\n").replace("\n" + self._indent(node), "\n")

    def setting(self, node: Node, values: Mapping[str, str | None]) -> list[Splice]:
        """Set attributes, or with None remove them."""
        span, pending, splices = self._spans[node], dict(values), []
        last = span.name_end
        for found in _ATTRIBUTE.finditer(self.text, span.name_end, span.open_end):
            last = found.end()
            if (name := found[1].lower()) in pending:
                value = pending.pop(name)
                splices.append(
                    Splice(*found.span(), "") if value is None else Splice(*found.span(2), _quoted(value, found[2][0]))
                )
        added = "".join(f" {name}={_quoted(value)}" for name, value in pending.items() if value is not None)
        return [*splices, Splice(last, last, added)]

    def setting_rows(self, node: Node, rows: Sequence[str], old: Sequence[str]) -> list[Splice]:
        """Change those lines of an element's text that differ. Extra rows go on top."""
        span = self._spans[node]
        bare = _MARKUP.sub(lambda markup: " " * len(markup[0]), self.text[span.open_end : span.close_start])
        lines = re.finditer(r"\S(?:[^\r\n]*\S)?", bare)
        added = len(rows) - len(old)
        rows = (
            [self._laid_out("\n".join(rows[: added + 1]), self._indent(node) + "  "), *rows[added + 1 :]] if old else []
        )
        changed = (each for each in zip(lines, rows, old, strict=False) if each[1] != each[2])
        return [Splice(span.open_end + line.start(), span.open_end + line.end(), row) for line, row, _ in changed]

    def replacing(self, node: Node, xml: str) -> Splice:
        span = self._spans[node]
        return Splice(span.start, span.end, self._laid_out(xml, self._indent(node)))

    def removing(self, node: Node) -> Splice:
        """An element that has a line to itself takes the line with it."""
        span = self._spans[node]
        start = self.text.rfind("\n", 0, span.start) + 1
        end = self.text.find("\n", span.end) + 1
        alone = end and not (self.text[start : span.start] + self.text[span.end : end]).strip()
        return Splice(start, end, "") if alone else Splice(span.start, span.end, "")

    def appending(self, parent: Node, xml: str) -> Splice:
        """Add to the end of an element, but before a stored solution."""
        span, outer = self._spans[parent], self._indent(parent)
        children = list(parent.iterchildren("*"))
        inner = (self._indent(children[-1]) if children else "") or outer + "  "
        if children and tag_of(children[-1]) == "solution":
            at = self._spans[children[-1]].start
            return Splice(at, at, self._laid_out(xml + "\n", inner))
        added = self._laid_out("\n" + xml, inner)
        if not span.close_start:
            name = self.text[span.start + 1 : span.name_end]
            return Splice(span.end - 2, span.end, f">{added}{self._newline}{outer}</{name}>")
        at = len(self.text[: span.close_start].rstrip())
        return Splice(at, at, added + ("" if "\n" in self.text[at : span.close_start] else self._newline + outer))

    def storing_solution(self, xml: str) -> Splice:
        stored = next((node for node in self.root.iterchildren("*") if tag_of(node) == "solution"), None)
        return self.appending(self.root, xml) if stored is None else self.replacing(stored, xml)

    def _indent(self, node: Node) -> str:
        start = self._spans[node].start
        before = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        return "" if before.strip() else before

    def _laid_out(self, xml: str, indent: str) -> str:
        return xml.replace("\n", self._newline + indent)


def _quoted(value: str, mark: str = '"') -> str:
    return mark + escape(value, {mark: "&quot;" if mark == '"' else "&apos;"}) + mark


def _spans_in(text: str) -> list[_Span]:
    spans: list[_Span] = []
    unclosed: list[_Span] = []
    for markup in _MARKUP.finditer(text):
        if markup[1]:
            spans.append(_Span(markup.start(), markup.end(1), markup.end(), end=markup.end()))
            unclosed += [] if markup[0].endswith("/>") else spans[-1:]
        elif markup[0].startswith("</"):
            span = unclosed.pop()
            span.close_start, span.end = markup.span()
    return spans
