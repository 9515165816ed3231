"""What every reference in a file means, kept up to date as the file changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.editing.text.attributes import declared, value_of
from game.problems import ProblemError
from game.puzzle.xml.parsing import Node, attributes_of
from game.puzzle.xml.references import REFERABLE

# The stable id of a thing, such as "#12". No rename or move changes it, and it is never written down.
Label = str
THE_ROOM: Label = ""

# For each copy of the element that holds a reference, what it names: a label, a keyword, or "" for nothing.
Meaning = dict[Label, str]


class Reference(NamedTuple):
    node: Node
    attribute: str
    word: str


def family_of(name: str) -> str:
    """A word can only come to mean an id of its own family, whatever case or copy's number is involved."""
    return name.casefold().partition("-")[0].rstrip("+")


def words_in(node: Node, attribute: str) -> list[str]:
    try:
        value = value_of(node, attribute)
    except ProblemError:
        return []
    if isinstance(value, tuple):
        return list(value)
    return [value] if value else []


class Meanings:
    def __init__(self, meaning_of: Callable[[Reference], Meaning]) -> None:
        self._meaning_of = meaning_of
        self.now: dict[Reference, Meaning] = {}
        # What the references that have been looked at again meant when the edit began.
        self.earlier: dict[Reference, Meaning] = {}
        self._in_node: dict[Node, list[Reference]] = {}
        self._in_family: dict[str, dict[Reference, None]] = defaultdict(dict)

    def follow(self, nodes: Iterable[Node], families: Iterable[str]) -> list[Label]:
        """Look again at the references in these elements, and at those to these families of ids.

        Returns the things whose references have a new meaning.
        """
        doubtful: dict[Reference, None] = {}
        for node in nodes:
            doubtful |= dict.fromkeys(self._read_again(node))
        for family in families:
            doubtful |= self._in_family.get(family, {})
        changed = []
        for reference in doubtful:
            old = self.now.get(reference, {})
            new = self.now[reference] = self._meaning_of(reference)
            if old and new != old:
                self.earlier.setdefault(reference, old)
            changed += [holder for holder, target in new.items() if old.get(holder) != target]
        return changed

    def _read_again(self, node: Node) -> list[Reference]:
        references = list(_references_in(node))
        for gone in set(self._in_node.pop(node, [])).difference(references):
            del self.now[gone]
            del self._in_family[family_of(gone.word)][gone]
        for reference in references:
            self._in_family[family_of(reference.word)][reference] = None
        if references:
            self._in_node[node] = references
        return references


def _references_in(node: Node) -> Iterator[Reference]:
    for name, _ in attributes_of(node):
        attribute = name.lower()
        if attribute in REFERABLE and attribute in declared(node):
            for word in words_in(node, attribute):
                yield Reference(node, attribute, word)
