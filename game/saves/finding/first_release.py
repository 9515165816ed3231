"""Progress that release 0.1 saved. Its folders are left as they are, so that it can still be run.

It keyed a room by its id, or else its file's name, and by how many rooms before it had the same. So its keys go wrong
when rooms are reordered, and the fingerprints in its documents count for more.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from game.saves.documents import digest
from game.saves.finding.evidence import Evidence, Matcher, are_one_pack
from game.saves.finding.inheritance import Inheritance
from game.saves.pack_folder import CAMPAIGN, PACKS, Elsewhere, PackFolder, Roster, played_keys, stamp
from game.saves.room.moments import decode_saved_room
from game.saves.store import Store
from game.text import as_id

_SAVES = "saves"


class _OldSaves(NamedTuple):
    """One folder's documents, by key."""

    wins: dict[str, Any]
    played: dict[str, str]  # the fingerprint of the puzzle that each state belongs to
    seen: set[str]
    current: str | None

    @property
    def fingerprints(self) -> dict[str, str]:
        """Of the puzzle that each key last stood for."""
        return {key: win["puzzle"] for key, win in self.wins.items()} | self.played


class FirstRelease:
    def __init__(self, store: Store, own_name: str, own: Roster, matcher: Matcher) -> None:
        self._store = store
        self._own_name = own_name
        self._own = own
        self._matcher = matcher
        self._rooms = matcher.rooms

    def inheritances(self, is_first_opening: bool, read_by_kin: Set[str]) -> Iterator[Inheritance]:
        """`read_by_kin` are the folders that earlier copies of this pack have inherited from."""
        already_read = self._own.sources.keys() | (read_by_kin - {f"{_SAVES}/{self._own_name}"})
        for name in self._folders_to_search():
            lay_here = self._is_own(name) or name in self._single_files
            if not (lay_here or is_first_opening or name in self._own.sources):
                continue
            folder = PackFolder(self._store, name)
            documents = folder.documents()
            if self._own.sources.get(name) == stamp(documents):
                continue
            saves = self._read(folder, documents)
            rooms_by_key = self._rooms_by_key(name, saves)
            evidence = self._evidence(saves, rooms_by_key)
            won = [Evidence(fingerprint=win["puzzle"]) for win in saves.wins.values()]
            self._matcher.look_for([*evidence.values(), *won], lay_here)
            matched = self._matcher.match(evidence)
            if lay_here or self._is_this_pack(saves, rooms_by_key, evidence, matched):
                if name in already_read:
                    # Since it was first read, its names may have come to mean other rooms.
                    matched = self._unedited(saves, matched)
                yield self._inheritance(folder, documents, saves, matched, rooms_by_key)

    def _folders_to_search(self) -> list[str]:
        """Its own first. One that another pack has opened is known better from that pack's roster."""
        folders = self._store.folders_in(_SAVES)
        if self._own_name == CAMPAIGN:
            return [name for name in folders if name == f"{_SAVES}/{CAMPAIGN}"]
        claimed = {name.replace(PACKS, _SAVES, 1) for name in self._store.folders_in(PACKS)}
        claimed.add(f"{_SAVES}/{CAMPAIGN}")
        own = [name for name in folders if self._is_own(name)]
        return own + [name for name in folders if name not in claimed and name not in own]

    def _is_own(self, name: str) -> bool:
        return name in (f"{_SAVES}/{self._own_name}", f"{_SAVES}/{digest(str(self._own.path))}")

    @cached_property
    def _single_files(self) -> dict[str, int]:
        """The folder that each room would have had, played on its own."""
        folder = self._own.pack_folder
        return {f"{_SAVES}/{digest(str(folder / room.file))}": number for number, room in enumerate(self._rooms)}

    def _read(self, folder: PackFolder, documents: set[str]) -> _OldSaves:
        wins = {}
        played = {}
        for key in played_keys(documents):
            names = folder.room(key)
            if win := self._store.read(names.won, decode_saved_room):
                wins[key] = win
            if state := self._store.read(names.now, decode_saved_room):
                played[key] = state["puzzle"]
        seen, current = self._store.read(f"{folder.name}/map", _decode_map) or (set(), None)
        return _OldSaves(wins, played, seen, current)

    def _rooms_by_key(self, name: str, saves: _OldSaves) -> dict[str, int]:
        """The rooms that the keys would stand for now."""
        if not self._is_own(name) and name in self._single_files:
            return dict.fromkeys(saves.fingerprints.keys() | saves.seen, self._single_files[name])
        return _rooms_by_key(self._rooms, known=saves.fingerprints.keys() | saves.seen)

    def _evidence(self, saves: _OldSaves, rooms_by_key: Mapping[str, int]) -> dict[str, Evidence]:
        evidence = {}
        for key, fingerprint in saves.fingerprints.items():
            file = self._rooms[rooms_by_key[key]].file if key in rooms_by_key else ""
            evidence[key] = Evidence(file=file, fingerprint=fingerprint)
        return evidence

    def _is_this_pack(
        self,
        saves: _OldSaves,
        rooms_by_key: Mapping[str, int],
        evidence: Mapping[str, Evidence],
        matched: Mapping[str, int],
    ) -> bool:
        unplayed = saves.seen - evidence.keys()
        if self._own.is_one_file and len(evidence) == 1 and not unplayed:
            # A single file, which may have had another name.
            return bool(self._unedited(saves, matched))
        strangers = dict.fromkeys(unplayed - rooms_by_key.keys(), Evidence())
        return are_one_pack({**evidence, **strangers}, matched, self._rooms)

    def _unedited(self, saves: _OldSaves, matched: Mapping[str, int]) -> dict[str, int]:
        fingerprints = saves.fingerprints
        return {key: room for key, room in matched.items() if fingerprints[key] == self._rooms[room].fingerprint}

    def _inheritance(
        self,
        folder: PackFolder,
        documents: set[str],
        saves: _OldSaves,
        matched: Mapping[str, int],
        rooms_by_key: Mapping[str, int],
    ) -> Inheritance:
        found = Inheritance(folder.name, stamp(documents))
        found.wins = self._wins(saves, matched)
        for key, fingerprint in saves.played.items():
            if key in matched and not self._is_another_room(fingerprint, matched[key]):
                found.states[matched[key]] = (Elsewhere(folder.room(key).stem, fingerprint),)
        taken = set(matched.values())
        rooms = {key: room for key, room in rooms_by_key.items() if room not in taken} | dict(matched)
        found.seen = {rooms[key] for key in saves.seen if key in rooms}
        found.current = rooms.get(saves.current or "")
        return found

    def _wins(self, saves: _OldSaves, matched: Mapping[str, int]) -> dict[int, Any]:
        """If the pack was reordered and played on, a key holds one room's win and another's state."""
        wins = {}
        strays = {}
        for key, win in saves.wins.items():
            if key in matched and not self._is_another_room(win["puzzle"], matched[key]):
                wins[matched[key]] = win
            else:
                strays[key] = Evidence(fingerprint=win["puzzle"])
        placed = {win["puzzle"] for win in wins.values()}
        strays = {key: stray for key, stray in strays.items() if stray.fingerprint not in placed}
        return wins | {room: saves.wins[key] for key, room in self._matcher.match(strays).items()}

    def _is_another_room(self, fingerprint: str, room: int) -> bool:
        saved = Evidence(fingerprint=fingerprint)
        return not saved.plays_like(self._rooms[room]) and saved in self._matcher.contents


def _decode_map(data: Any) -> tuple[set[str], str]:
    return set(data["seen"]), str(data["current"])


def _rooms_by_key(rooms: Sequence[Evidence], known: set[str]) -> dict[str, int]:
    stems = [as_id(PurePosixPath(room.file).stem) for room in rooms]
    ids = [room.written_id or stem for room, stem in zip(rooms, stems, strict=True)]
    # A room may have been given its id since.
    stem_counts = Counter(stems)
    found = {_key(stem, 0): number for number, stem in enumerate(stems) if stem_counts[stem] == 1}
    id_counts = Counter(ids)
    earlier_twins: Counter[str] = Counter()
    for number, room_id in enumerate(ids):
        key = _key(room_id, earlier_twins[room_id])
        earlier_twins[room_id] += 1
        found[key] = number
        has_lost_a_twin = _key(room_id, id_counts[room_id]) in known
        if has_lost_a_twin:
            del found[key]
    return found


def _key(room_id: str, earlier_twins: int) -> str:
    return digest(f"{earlier_twins} {room_id}")
