"""The saves of one pack, which share a folder.

| document | holds |
| --- | --- |
| roster | every room that the pack has had, each under a key that stays with it |
| current, seen | where the player is, and which rooms the map has shown |
| told | the chapters' moments, the news of wings and the endings that the player has had |
| KEY-won, KEY-now, KEY-waited | one room: see `RoomDocuments` |
"""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.puzzle.packs.pack import Pack
from game.resources import PUZZLES
from game.saves.documents import digest
from game.saves.finding.evidence import Evidence
from game.saves.store import Store

PACKS = "packs"
CAMPAIGN = "campaign"


def is_campaign(path: Path) -> bool:
    """Only its place tells, so no other pack can pose as it."""
    return path.resolve() == PUZZLES.resolve()


def saved_name(pack: Pack) -> str:
    """What a pack's folder of saves is called. No id can give the campaign's."""
    if is_campaign(pack.path):
        return CAMPAIGN
    if pack.id:
        return digest(f"id {pack.id}")
    return digest(str(pack.path.resolve()))


class RoomDocuments(NamedTuple):
    """The names of one room's documents."""

    stem: str

    @property
    def won(self) -> str:
        """The room as it was won. It is never removed, so two running games cannot undo each other's wins."""
        return f"{self.stem}-won"

    @property
    def now(self) -> str:
        """The room after the player's last move, with its undo history."""
        return f"{self.stem}-now"

    @property
    def waited(self) -> str:
        """What the machinery has done since. An idle game writes only this, and so cannot overwrite a move."""
        return f"{self.stem}-waited"


class Elsewhere(NamedTuple):
    """A room's documents in another folder, which are only read."""

    stem: str
    fingerprint: str  # of the puzzle that they held when they were found; later they may hold another


class Record(NamedTuple):
    """One room in a roster."""

    evidence: Evidence
    inherited_win: Any = None  # as a "won" document holds it
    elsewhere: tuple[Elsewhere, ...] = ()


@dataclass(frozen=True)
class Roster:
    pack_id: str
    path: Path  # where the pack was last opened
    is_one_file: bool
    records: dict[str, Record] = field(default_factory=dict)
    # The other folders that progress has been taken from, each with its `stamp` at that time.
    sources: dict[str, str] = field(default_factory=dict)

    @property
    def pack_folder(self) -> Path:
        """What its rooms' files are relative to."""
        return self.path.parent if self.is_one_file else self.path

    @property
    def evidence(self) -> dict[str, Evidence]:
        return {key: record.evidence for key, record in self.records.items()}

    @classmethod
    def decode(cls, data: Any) -> Self:
        records = {
            key: Record(Evidence(*evidence), win, tuple(Elsewhere(*each) for each in elsewhere))
            for key, (evidence, win, elsewhere) in data["rooms"].items()
        }
        return cls(data["id"], Path(data["path"]), data["one file"], records, dict(data["sources"]))


class PackFolder:
    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self.name = name

    def room(self, key: str) -> RoomDocuments:
        return RoomDocuments(f"{self.name}/{key}")

    def documents(self) -> set[str]:
        return self._store.documents_in(self.name)

    def read_roster(self) -> Roster | None:
        return self._store.read(f"{self.name}/roster", Roster.decode)

    def complete(self, roster: Roster) -> None:
        """A room that has been played says in its own documents what it was.

        That serves if the roster has been lost, or was written before the room had been loaded.
        """
        for key in played_keys(self.documents()):
            record = roster.records.get(key)
            if record and record.evidence.fingerprint:
                continue
            names = self.room(key)
            played = self._store.read(names.now, _decode_played) or self._store.read(names.won, _decode_played)
            if played and record:
                roster.records[key] = record._replace(evidence=record.evidence._replace(fingerprint=played.fingerprint))
            elif played:
                roster.records[key] = Record(played)

    def save_roster(self, roster: Roster, before: Roster | None) -> None:
        """Only the records that differ from `before`, since another window may have changed others."""
        if roster == before:
            return
        known = before.records if before else {}
        changed = {key: record for key, record in roster.records.items() if record != known.get(key)}
        self._store.amend(f"{self.name}/roster", Roster.decode, partial(_with_records, roster, changed))

    def count_won(self, keys: Iterable[str]) -> int:
        """Without loading any room or win."""
        roster = self.read_roster()
        inherited = {key for key, record in roster.records.items() if record.inherited_win} if roster else set()
        documents = self.documents()
        return sum(key in inherited or self.room(key).won in documents for key in keys)

    def read_current(self) -> str | None:
        return self._store.read(f"{self.name}/current", str)

    def save_current(self, key: str) -> None:
        self._store.amend(f"{self.name}/current", str, lambda _: key, topic="current")

    def read_seen(self) -> set[str]:
        return self._store.read(f"{self.name}/seen", set) or set()

    def add_seen(self, keys: Set[str]) -> None:
        self._add_to("seen", keys)

    def read_told(self) -> set[str]:
        return self._store.read(f"{self.name}/told", set) or set()

    def add_told(self, topic: str) -> None:
        self._add_to("told", {topic})

    def _add_to(self, document: str, words: Set[str]) -> None:
        if words:
            self._store.amend(f"{self.name}/{document}", sorted, lambda stored: sorted({*words, *(stored or ())}))


def played_keys(documents: Set[str]) -> list[str]:
    """The keys of the rooms that have been won or played in."""
    played = (name for name in documents if name.endswith(("-won", "-now")))
    return sorted({name.rpartition("/")[2].rpartition("-")[0] for name in played})


def stamp(documents: Set[str]) -> str:
    """It changes when a room is first played or won, which is when a folder has something new to inherit."""
    return digest(" ".join(sorted(documents)))


def _decode_played(data: Any) -> Evidence:
    return Evidence(file=str(data["file"]), fingerprint=str(data["puzzle"]))


def _with_records(roster: Roster, changed: Mapping[str, Record], stored: Any) -> dict[str, Any]:
    stored = stored or {"rooms": roster.records, "sources": {}}
    return {
        "id": roster.pack_id,
        "path": str(roster.path),
        "one file": roster.is_one_file,
        "rooms": {**stored["rooms"], **changed},
        "sources": {**stored["sources"], **roster.sources},
    }
