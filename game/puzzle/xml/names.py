"""The ids in a puzzle file: written, implied and referred to."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from game.puzzle.errors import Problems
from game.puzzle.model.values import suggest
from game.puzzle.xml.layout import Site
from game.puzzle.xml.parsing import line_of, tag_of, written
from game.text import printable, quote

_MOST_COMPARED = 200


class Names:
    """Taken from the raw elements, so that one with a bad attribute can still be referred to."""

    def __init__(self, sites: Sequence[Site], problems: Problems) -> None:
        self._problems = problems
        self.ids: list[str] = []
        owners: dict[str, int] = {}
        for site in sites:
            name = printable((written(site.node, "id") or "")[:1000])
            name += site.copy.suffixes[0] if name else ""
            if name in owners:
                problems.add(
                    line_of(site.node), f"the id {quote(name)} is already used on line {owners[name]}; rename one"
                )
                name = ""
            elif name:
                owners[name] = line_of(site.node)
            self.ids.append(name)

        counts: Counter[str] = Counter()
        self._tags: dict[str, str] = {}
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for number, site in enumerate(sites):
            tag = tag_of(site.node)
            counts[tag] += 1
            if not self.ids[number]:
                name = f"{tag}-{counts[tag]}"
                while name in owners:
                    name += "+"
                self.ids[number] = name
            self._tags[self.ids[number]] = tag
            self._spellings[self.ids[number].casefold()].append(self.ids[number])

    def resolve(
        self, name: str, tags: Collection[str], line: int, suffixes: Sequence[str] = ("",), keywords: Sequence[str] = ()
    ) -> str:
        """The id that a reference means, nearest repeat first. Case matters only where it tells two ids apart."""
        for wanted in (name + suffix for suffix in suffixes):
            matches = [each for each in self._spellings.get(wanted.casefold(), ()) if self._tags[each] in tags]
            if wanted in matches or len(matches) == 1:
                return wanted if wanted in matches else matches[0]
        if name.lower() in keywords:
            return name.lower()
        near = [*keywords, *[each for each, tag in self._tags.items() if tag in tags][:_MOST_COMPARED]]
        kind = " or ".join(tags) if len(tags) <= 2 else "piece"
        self._problems.add(line, f"no {kind} has the id {quote(name)}; {suggest(name, near)}")
        return ""
