"""Telling which of a pack's rooms a saved room is, after files have been renamed, reordered and edited."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple


class Evidence(NamedTuple):
    """What tells a room from others. Whatever is not known is empty."""

    file: str = ""  # its path inside the pack
    written_id: str = ""
    title: str = ""
    fingerprint: str = ""  # the same for puzzles that play the same; known once the room has been loaded
    text: str = ""  # a hash of the file's bytes
    gone: bool = False  # it was missing when its pack was last opened

    @property
    def file_name(self) -> str:
        return self.file.rpartition("/")[2]

    def plays_like(self, other: "Evidence") -> bool:
        if self.text and self.text == other.text:
            return True
        return bool(self.fingerprint) and self.fingerprint == other.fingerprint


class Contents:
    """Some rooms. Another is `in` them if it plays like any."""

    def __init__(self, rooms: Collection[Evidence]) -> None:
        self._fingerprints = {room.fingerprint for room in rooms} - {""}
        self._texts = {room.text for room in rooms} - {""}

    def __contains__(self, room: Evidence) -> bool:
        return room.fingerprint in self._fingerprints or room.text in self._texts


def text_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class _Rule(NamedTuple):
    """A saved room is the room with which it has these fields in common."""

    fields: tuple[str, ...]
    even_if_empty: tuple[str, ...] = ()
    finds_gone: bool = True

    @property
    def by_content(self) -> bool:
        return "text" in self.fields or "fingerprint" in self.fields

    def grouped(self, rooms: Sequence[Evidence]) -> "_Groups":
        """The numbers of the rooms that it can tell anything of, by their values."""
        values_of = attrgetter("gone", *self.fields, *self.even_if_empty)
        groups: _Groups = defaultdict(list)
        for number, (is_gone, *values) in enumerate(map(values_of, rooms)):
            if all(values[: len(self.fields)]) and (self.finds_gone or not is_gone):
                groups[tuple(values)].append(number)
        return groups


# The surest first. Names are reused when files are renumbered, so they count only for rooms that no content claims.
_RULES = (
    _Rule(("text", "file")),
    _Rule(("text", "file_name")),
    _Rule(("text",)),
    _Rule(("fingerprint", "written_id")),
    _Rule(("written_id", "file"), even_if_empty=("title",)),
    _Rule(("fingerprint", "title")),
    _Rule(("fingerprint", "file")),
    _Rule(("fingerprint", "file_name")),
    _Rule(("fingerprint",)),
    _Rule(("written_id",)),
    _Rule(("file", "title")),
    _Rule(("title",), finds_gone=False),
    _Rule(("file",), finds_gone=False),
)

_Groups = dict[tuple[str, ...], list[int]]


class Matcher:
    """Matches any number of saved packs against one pack's rooms, each at the cost of its own size."""

    def __init__(self, rooms: Iterable[Evidence], identify: Callable[[int], Evidence]) -> None:
        """`identify` loads the room of a number, which is slow, and gives its evidence with the fingerprint."""
        self.rooms = list(rooms)
        self.contents = Contents(self.rooms)
        self._identify = identify
        self._room_groups: dict[_Rule, _Groups] = {}

    def look_for(self, saved: Collection[Evidence], lay_here: bool) -> None:
        """Load the rooms that may be those of a saved pack, though their bytes differ.

        First come those that share a name with one. If that pack `lay_here` or is partly here, all the rest follow.
        """
        missing = [each for each in saved if each.fingerprint and each not in self.contents]
        if not missing:
            return
        names = {name for each in missing for name in _names_of(each)} - {""}
        self.load(number for number, room in enumerate(self.rooms) if not names.isdisjoint(_names_of(room)))
        if all(each in self.contents for each in missing):
            return
        if lay_here or any(each in self.contents for each in saved):
            texts = {each.text for each in saved}
            self.load(number for number, room in enumerate(self.rooms) if room.text not in texts)

    def load(self, numbers: Iterable[int]) -> None:
        unknown = [number for number in numbers if not self.rooms[number].fingerprint]
        for number in unknown:
            self.rooms[number] = self._identify(number)
        if unknown:
            self.contents = Contents(self.rooms)
            self._room_groups.clear()

    def match(self, saved: Mapping[str, Evidence]) -> dict[str, int]:
        """The room for each key that has one. No room is given twice."""
        # Among equals, a room that was there last time goes before one that was gone.
        keys = sorted(saved, key=lambda key: saved[key].gone)
        evidence = [saved[key] for key in keys]
        matched: dict[int, int] = {}
        for rule in _RULES:
            if len(matched) == min(len(keys), len(self.rooms)):
                break
            self._apply(rule, evidence, matched)
        return {keys[number]: room for number, room in matched.items()}

    def _apply(self, rule: _Rule, saved: Sequence[Evidence], matched: dict[int, int]) -> None:
        if rule not in self._room_groups:
            self._room_groups[rule] = rule.grouped(self.rooms)
        taken = set(matched.values())
        for values, numbers in rule.grouped(saved).items():
            rooms = self._room_groups[rule].get(values, [])
            # Twins in content are one puzzle, and may be paired in order. A name that twins share tells nothing.
            if not rule.by_content and (len(numbers) > 1 or len(rooms) > 1):
                continue
            waiting = (number for number in numbers if number not in matched)
            free = (room for room in rooms if room not in taken)
            for number, room in zip(waiting, free, strict=False):
                if rule.by_content or not _ids_differ(saved[number], self.rooms[room]):
                    matched[number] = room


def _names_of(room: Evidence) -> tuple[str, str, str]:
    return room.file_name, room.written_id, room.title


def _ids_differ(first: Evidence, second: Evidence) -> bool:
    return bool(first.written_id and second.written_id) and first.written_id != second.written_id


def are_one_pack(saved: Mapping[str, Evidence], matched: Mapping[str, int], rooms: Sequence[Evidence]) -> bool:
    """Whether most of a saved pack is among these rooms. A puzzle or a few file names in common are not enough."""
    present = {key: evidence for key, evidence in saved.items() if not evidence.gone}
    pairs = [(present[key], rooms[room]) for key, room in matched.items() if key in present]
    unedited = [(old, new) for old, new in pairs if old.plays_like(new)]
    if len({old.fingerprint or old.text for old, _ in unedited}) == 1:
        # One puzzle under another name may be the start of a new one.
        unedited = [(old, new) for old, new in unedited if old.file_name == new.file_name]
    edited = [(old, new) for old, new in pairs if not old.plays_like(new) and _named_alike(old, new)]
    return bool(unedited) and 2 * (len(unedited) + len(edited)) > len(present)


def _named_alike(first: Evidence, second: Evidence) -> bool:
    if first.written_id:
        return first.written_id == second.written_id
    if first.title:
        return first.title == second.title
    # Of a room that was never loaded, nothing more can be asked.
    return not first.fingerprint and first.file_name == second.file_name
