"""An XML file as a tree that keeps every byte of its text, which no XML writer does."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.editing.refusals import EditTrouble
from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.layout import Rank
from game.puzzle.xml.parsing import Node, parse_document
from game.puzzle.xml.spans import encoding_of, spans_of

# Ranks start far apart, so that there are whole numbers left for what is put between.
_RANK_GAP = 2**20


class Markup(NamedTuple):
    """The text that belongs to one element, without that of its children."""

    before: str  # from the sibling before it, or from its parent's start tag
    start_tag: str
    before_end: str  # from its last child, or from its start tag
    end_tag: str  # empty if it closes itself


class Rewrite(NamedTuple):
    """Give an element other text, with the attributes and content that this text reads as."""

    node: Node
    markup: Markup
    attributes: dict[str, str]
    content: str | None


class Attach(NamedTuple):
    node: Node
    parent: Node
    position: int


class Detach(NamedTuple):
    node: Node


Operation = Rewrite | Attach | Detach


@dataclass
class Touched:
    """The elements whose meaning may have changed."""

    rewritten: dict[Node, None] = field(default_factory=dict)
    moved: list[tuple[Node, Node]] = field(default_factory=list)  # each with the parent that it left or joined


class TextTree:
    """Three operations change it, each at the cost of what it touches, and each can be taken back exactly."""

    def __init__(self, data: bytes, path: Path) -> None:
        self.path = path
        self.root = parse_document(data, path)
        self.touched = Touched()
        self._markup: dict[Node, Markup] = {}
        self._children: dict[Node, list[Node]] = {}
        self._ranks: dict[Node, Rank] = {}
        # The text of each child is kept, so that writing the file out is little more than one join.
        self._child_texts: dict[Node, list[str]] = {}
        self._stale_children: dict[Node, set[Node]] = defaultdict(set)
        self._journal: list[Operation] = []
        try:
            self._encoding = encoding_of(data, self.root)
            text = data.decode(self._encoding)
            self._after_root = self._cut_up(self.root, text)
        except (LookupError, ValueError):
            raise PuzzleError(path, [Problem(EditTrouble.UNEDITABLE_ENCODING)]) from None
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self._data: bytes | None = data
        self.element_count = len(self._markup)

    @property
    def data(self) -> bytes:
        if self._data is None:
            text = self.whole_text_of(self.root) + self._after_root
            self._data = text.encode(self._encoding, "xmlcharrefreplace")
        return self._data

    def markup_of(self, node: Node) -> Markup:
        return self._markup[node]

    def children_of(self, node: Node) -> Sequence[Node]:
        return self._children[node]

    def rank_of(self, node: Node) -> Rank:
        return self._ranks[node]

    def place_of(self, node: Node) -> tuple[Node, int]:
        """An element's parent, and its position there."""
        parent = node.getparent()
        assert parent is not None
        return parent, bisect_left(self._children[parent], self._ranks[node], key=self.rank_of)

    def whole_text_of(self, node: Node) -> str:
        """With the text before it."""
        markup = self._markup[node]
        inside = self._child_texts[node]
        for child in self._stale_children.pop(node, ()):
            inside[self.place_of(child)[1]] = self.whole_text_of(child)
        return "".join([markup.before, markup.start_tag, *inside, markup.before_end, markup.end_tag])

    def parse_elements(self, xml: str) -> list[Node]:
        """New elements, ready to be attached. Raises PuzzleError."""
        wrapped = self.wrapped(xml)
        wrapper = parse_document(wrapped.encode(), self.path)
        self._cut_up(wrapper, wrapped)
        elements = self._children[wrapper]
        for element in elements:
            wrapper.remove(element)
        return elements

    def wrapped(self, xml: str) -> str:
        """Some elements as a document of their own, in which this one's namespace prefixes are known."""
        prefixes = "".join(f' xmlns:{prefix}="urn:{prefix}"' for prefix in self.root.nsmap if prefix)
        return f"<puzzle{prefixes}>{xml}</puzzle>"

    def perform(self, operation: Operation) -> None:
        self._journal.append(self._apply(operation))

    def take_journal(self) -> list[Operation]:
        """What takes back all that has been performed since the last call."""
        journal = self._journal
        self._journal = []
        return journal

    def revert(self, journal: Iterable[Operation]) -> list[Operation]:
        """Returns the journal that does it all again."""
        return [self._apply(operation) for operation in reversed(list(journal))]

    def _apply(self, operation: Operation) -> Operation:
        """Returns its inverse."""
        match operation:
            case Rewrite():
                return self._rewrite(operation)
            case Attach():
                return self._attach(operation)
            case Detach():
                return self._detach(operation.node)

    def _rewrite(self, rewrite: Rewrite) -> Rewrite:
        node = rewrite.node
        inverse = Rewrite(node, self._markup[node], dict(node.items()), node.text)
        if (rewrite.attributes, rewrite.content) != (inverse.attributes, inverse.content):
            node.attrib.clear()
            node.attrib.update(rewrite.attributes)
            node.text = rewrite.content
            self.touched.rewritten[node] = None
        self._markup[node] = rewrite.markup
        self._forget_text(node)
        return inverse

    def _attach(self, attach: Attach) -> Detach:
        node, parent, position = attach
        siblings = self._children[parent]
        self._ranks[node] = self._rank_at(siblings, position)
        if position < len(siblings):
            siblings[position].addprevious(node)
        else:
            parent.append(node)
        siblings.insert(position, node)
        self._child_texts[parent].insert(position, "")
        self.element_count += _size_of(node)
        self.touched.moved.append((node, parent))
        self._forget_text(node)
        return Detach(node)

    def _detach(self, node: Node) -> Attach:
        parent, position = self.place_of(node)
        del self._children[parent][position]
        del self._child_texts[parent][position]
        self._stale_children[parent].discard(node)
        parent.remove(node)
        self.element_count -= _size_of(node)
        self.touched.moved.append((node, parent))
        self._forget_text(parent)
        return Attach(node, parent, position)

    def _rank_at(self, siblings: Sequence[Node], position: int) -> Rank:
        if not siblings:
            return 0
        if position == 0:
            return self._ranks[siblings[0]] - _RANK_GAP
        earlier = self._ranks[siblings[position - 1]]
        if position == len(siblings):
            return earlier + _RANK_GAP
        later = self._ranks[siblings[position]]
        return earlier + 1 if earlier + 1 < later else Fraction(earlier + later, 2)

    def _forget_text(self, node: Node) -> None:
        self._data = None
        for child, parent in pairwise((node, *node.iterancestors())):
            self._stale_children[parent].add(child)

    def _cut_up(self, root: Node, text: str) -> str:
        """Share a text out among its elements, and return what follows the last."""
        spans = spans_of(root, text)
        starts = {root: 0}
        for node, span in spans.items():
            children = self._children[node] = list(node.iterchildren("*"))
            child_texts = self._child_texts[node] = []
            reached = span.content_start
            for number, child in enumerate(children):
                self._ranks[child] = number * _RANK_GAP
                starts[child] = reached
                child_texts.append(text[reached : spans[child].end])
                reached = spans[child].end
            self._markup[node] = Markup(
                before=text[starts[node] : span.start],
                start_tag=text[span.start : span.content_start],
                before_end=text[reached : span.content_end],
                end_tag=text[span.content_end : span.end],
            )
        return text[spans[root].end :]


def _size_of(node: Node) -> int:
    return sum(1 for _ in node.iter("*"))
