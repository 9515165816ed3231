"""The ids in a puzzle file: written, implied and referred to."""

import re
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter

from game.puzzle.xml.layout import Site, SiteKey
from game.puzzle.xml.parsing import tag_of, written
from game.text import as_id

_LONGEST_ID = 1000
_IMPLIED = re.compile(r"(?P<tag>.+)-(?P<number>[0-9]{1,9})\+*")
_in_order = attrgetter("order")


class Names:
    """A site has the id that is written for it, unless an earlier one has that. Otherwise it has its tag and number.

    Ids are taken from the raw elements, so that one with a bad attribute can still be referred to. Sites can come
    and go one at a time, and an implied id is worked out only when it is asked for.
    """

    def __init__(self) -> None:
        self.clashes = 0  # how many sites are refused their written id
        self._written: dict[SiteKey, str] = {}
        self._tags: dict[SiteKey, str] = {}
        self._claims: dict[str, list[Site]] = defaultdict(list)  # by written id
        self._spellings: dict[str, set[str]] = defaultdict(set)  # the written ids, by their folded case
        self._by_tag: dict[str, list[Site]] = defaultdict(list)

    def add(self, site: Site) -> None:
        tag = self._tags[site.key] = tag_of(site.node)
        _put_in_order(self._by_tag[tag], site)
        name = as_id((written(site.node, "id") or "")[:_LONGEST_ID])
        if name:
            name += site.copy.suffixes[0]
            self._written[site.key] = name
            self.clashes += bool(self._claims[name])
            _put_in_order(self._claims[name], site)
            self._spellings[name.casefold()].add(name)

    def remove(self, site: Site) -> None:
        _take_out(self._by_tag[self._tags.pop(site.key)], site)
        if name := self._written.pop(site.key, None):
            _take_out(self._claims[name], site)
            if self._claims[name]:
                self.clashes -= 1
            else:
                del self._claims[name]
                self._spellings[name.casefold()].remove(name)

    def written_for(self, site: Site) -> str:
        """The id that a site asks for, with its copy's number; or "" if it asks for none."""
        return self._written.get(site.key, "")

    def claimants(self, name: str) -> Sequence[Site]:
        """The sites that ask for an id. The first has it."""
        return self._claims.get(name, ())

    def name_of(self, site: Site) -> str:
        name = self.written_for(site)
        if name and self._claims[name][0].key == site.key:
            return name
        tag = self._tags[site.key]
        name = f"{tag}-{bisect_left(self._by_tag[tag], site.order, key=_in_order) + 1}"
        while name in self._claims:
            name += "+"
        return name

    def sites_tagged(self, tag: str) -> Sequence[Site]:
        return self._by_tag.get(tag, ())

    def find(self, word: str, tags: Collection[str], suffixes: Sequence[str] = ("",)) -> Site | None:
        """The site that a reference means, nearest repeat first. Case matters only where it tells two ids apart."""
        for suffix in suffixes:
            wanted = word + suffix
            matches = {name: site for name, site in self.spelled_like(wanted) if self._tags[site.key] in tags}
            if wanted in matches:
                return matches[wanted]
            if len(matches) == 1:
                return matches.popitem()[1]
        return None

    def spelled_like(self, word: str) -> Iterator[tuple[str, Site]]:
        """The ids that differ from a word in case at most, each with its site."""
        folded = word.casefold()
        for name in self._spellings.get(folded, ()):
            yield name, self._claims[name][0]
        if implied := _IMPLIED.fullmatch(folded):
            sites = self.sites_tagged(implied["tag"])
            number = int(implied["number"])
            if 1 <= number <= len(sites) and self.name_of(sites[number - 1]) == folded:
                yield folded, sites[number - 1]


def _put_in_order(sites: list[Site], site: Site) -> None:
    if not sites or sites[-1].order < site.order:
        sites.append(site)
    else:
        insort(sites, site, key=_in_order)


def _take_out(sites: list[Site], site: Site) -> None:
    at = bisect_left(sites, site.order, key=_in_order)
    while sites[at].key != site.key:
        at += 1
    del sites[at]
