"""The ids in a puzzle file: written, implied and referred to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice

from game.puzzle.areas import AREAS
from game.puzzle.document import Node, line_of, tag_of
from game.puzzle.errors import Problem
from game.puzzle.values import suggest
from game.text import printable, quote

_AREA_TAGS = {area.tag for area in AREAS}
_MOST_COMPARED = 200


class Names:
    """Taken from the raw elements, so that one with a bad attribute can still be referred to."""

    def __init__(self, nodes: Sequence[Node], problems: list[Problem]) -> None:
        self._problems = problems
        self._ids: dict[Node, str] = {}
        owners: dict[str, Node] = {}
        for node in nodes:
            name = next((printable(text[:1000]) for key, text in node.items() if key.lower() == "id"), "")
            if name in owners:
                message = f"the id {quote(name)} is already used on line {line_of(owners[name])}; rename one"
                problems.append(Problem(line_of(node), message))
            elif name:
                owners[name] = node
            self._ids[node] = name

        counts: Counter[str] = Counter()
        self._spellings: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for node in nodes:
            tag = tag_of(node)
            counts[tag] += 1
            if not self._ids[node]:
                name = f"{tag}-{counts[tag]}"
                while name in owners:
                    name += "+"
                self._ids[node] = name
            name = self._ids[node]
            self._spellings[tag if tag in _AREA_TAGS else "piece"][name.casefold()].append(name)

    def id_of(self, node: Node) -> str:
        return self._ids[node]

    def resolve(self, name: str, kind: str, line: int, keywords: Sequence[str] = ()) -> str:
        """The id that a reference means. Letter case matters only where it tells two ids apart."""
        known = self._spellings[kind]
        matches = known.get(name.casefold(), [])
        if name in matches:
            return name
        if len(matches) == 1:
            return matches[0]
        if name.lower() in keywords:
            return name.lower()
        near = matches or [*keywords, *(spellings[0] for spellings in islice(known.values(), _MOST_COMPARED))]
        self._problems.append(Problem(line, f"no {kind} has the id {quote(name)}; {suggest(name, near)}"))
        return name
