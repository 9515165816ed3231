"""Progress that a pack made before it was moved, copied or given an id, or while its rooms were single files."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.puzzle.archives import is_file
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.parsing import read_bytes
from game.saves.finding.evidence import Contents, Evidence, Matcher, are_one_pack, text_hash
from game.saves.finding.inheritance import Inheritance
from game.saves.pack_folder import CAMPAIGN, PACKS, Elsewhere, PackFolder, Roster, stamp
from game.saves.room.moments import best_win, decode_saved_room
from game.saves.store import Store


class OtherPacks:
    """The saved packs that this one could once have been."""

    def __init__(self, store: Store, own_folder: PackFolder, own: Roster, matcher: Matcher) -> None:
        self._store = store
        self._own = own
        self._matcher = matcher
        self._rosters: dict[str, Roster] = {}
        for name in store.folders_in(PACKS):
            if name in (own_folder.name, f"{PACKS}/{CAMPAIGN}"):
                continue
            folder = PackFolder(store, name)
            roster = folder.read_roster()
            if roster and self._could_have_been(roster):
                folder.complete(roster)
                matcher.look_for(roster.evidence.values(), self._lay_here(roster))
                self._rosters[name] = roster

    def has_moved_in(self) -> bool:
        """Whether a room has come here from one of them."""
        return any(
            evidence in self._matcher.contents and _has_left(roster, evidence)
            for roster in self._rosters.values()
            for evidence in roster.evidence.values()
        )

    def inheritances(self, is_first_opening: bool) -> Iterator[Inheritance]:
        """An edited room is known only by its name, and names go stale. So only the freshest are believed."""
        already_read = set(self._own.sources)
        for roster in self._rosters.values():
            if roster.path == self._own.path:
                already_read |= roster.sources.keys()
        closest = max(map(self._closeness, self._rosters.values()), default=0)
        for name, roster in self._rosters.items():
            folder = PackFolder(self._store, name)
            documents = folder.documents()
            if not is_first_opening and self._own.sources.get(name) == stamp(documents):
                continue
            if self._lay_here(roster) and name not in already_read:
                matched = self._matcher.match(self._with_files_from_here(roster))
            else:
                is_closest = self._closeness(roster) == closest
                matched = self._match_from_afar(roster, is_first_opening, is_closest)
            if matched:
                yield self._inheritance(folder, documents, roster, matched)

    def _closeness(self, other: Roster) -> int:
        """Each of its puzzles that is here counts for it, and each that is not counts against."""
        present = [each for each in other.evidence.values() if not each.gone]
        shared = sum(each in self._matcher.contents for each in present)
        return 2 * shared - len(present)

    def _could_have_been(self, other: Roster) -> bool:
        """A pack with an id is found by that, unless the id has been taken out again."""
        if other.pack_id:
            return other.path == self._own.path and not self._own.pack_id
        return True

    def _lay_here(self, other: Roster) -> bool:
        """Whether it was this very folder, or a file or a chapter in it."""
        return other.path.is_relative_to(self._own.path)

    def _with_files_from_here(self, other: Roster) -> dict[str, Evidence]:
        chapter = other.pack_folder.relative_to(self._own.pack_folder)
        return {key: each._replace(file=(chapter / each.file).as_posix()) for key, each in other.evidence.items()}

    def _match_from_afar(self, other: Roster, is_first_opening: bool, is_closest: bool) -> dict[str, int]:
        rooms = self._matcher.rooms
        saved = self._as_edited_since(other) if is_first_opening else other.evidence
        matched = self._matcher.match(saved)
        is_this_pack = are_one_pack(saved, matched, rooms)

        def is_same_room(old: Evidence, new: Evidence) -> bool:
            if old.plays_like(new):
                return is_this_pack or _has_left(other, old)
            # Once two copies have both been opened, each goes its own way, and a shared name means nothing.
            return is_this_pack and is_first_opening and is_closest and old.title == new.title

        return {key: room for key, room in matched.items() if is_same_room(saved[key], rooms[room])}

    def _as_edited_since(self, other: Roster) -> Mapping[str, Evidence]:
        """A room may have been edited after it was played, and then copied here. Its old place shows that."""
        saved = other.evidence
        known = Contents(saved.values())
        unknown = {(room.file_name, room.text): room for room in self._matcher.rooms if room not in known}
        file_names = {file_name for file_name, _ in unknown}
        for key, old in saved.items():
            if old.gone or old in self._matcher.contents or old.file_name not in file_names:
                continue
            copy = unknown.get((old.file_name, _text_at(other.pack_folder / old.file)))
            if copy and copy.text:
                saved[key] = copy._replace(file=old.file)
        return saved

    def _inheritance(
        self, folder: PackFolder, documents: set[str], roster: Roster, matched: Mapping[str, int]
    ) -> Inheritance:
        found = Inheritance(folder.name, stamp(documents), its_sources=set(roster.sources))
        found.seen = {matched[key] for key in folder.read_seen() if key in matched}
        found.current = matched.get(folder.read_current() or "")
        for key, room in matched.items():
            record = roster.records[key]
            names = folder.room(key)
            win = self._store.read(names.won, decode_saved_room) if names.won in documents else None
            if win or record.inherited_win:
                found.wins[room] = best_win(win, record.inherited_win)
            found.states[room] = record.elsewhere
            if names.now in documents or names.waited in documents:
                state = self._store.read(names.now, decode_saved_room)
                found.states[room] += (Elsewhere(names.stem, state["puzzle"] if state else ""),)
        return found


def _has_left(roster: Roster, room: Evidence) -> bool:
    return room.gone or _text_at(roster.pack_folder / room.file) != room.text


def _text_at(path: Path) -> str:
    try:
        return text_hash(read_bytes(path)) if is_file(path) else ""
    except (PuzzleError, OSError):
        return ""
