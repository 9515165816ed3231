"""Opening a pack's saves: giving each of its rooms its record in the roster, with whatever it inherits."""

from collections.abc import Container, Iterable
from itertools import count
from typing import NamedTuple

from game.puzzle.packs.pack import Pack
from game.saves.documents import digest
from game.saves.finding.evidence import Evidence, Matcher
from game.saves.finding.first_release import FirstRelease
from game.saves.finding.inheritance import Inheritance
from game.saves.finding.loaded_rooms import MOST_CHECKED, PackRoom, RoomLoader
from game.saves.finding.other_packs import OtherPacks
from game.saves.pack_folder import CAMPAIGN, PACKS, PackFolder, Record, Roster, saved_name
from game.saves.room.moments import best_win
from game.saves.store import Store


class OpenedPack(NamedTuple):
    """The lists are in the order of the pack's rooms."""

    folder: PackFolder
    rooms: list[PackRoom]
    keys: list[str]
    records: list[Record]


def open_saves(pack: Pack, store: Store, loader: RoomLoader, forgiving: bool) -> OpenedPack:
    """No record is ever dropped: one that fits no room waits for its room to come back."""
    name = saved_name(pack)
    folder = PackFolder(store, f"{PACKS}/{name}")
    before = folder.read_roster()
    roster = Roster(pack.id, pack.path.resolve(), pack.is_one_file)
    if before:
        roster.records.update(before.records)
        roster.sources.update(before.sources)
    loader.remember(roster.evidence.values())
    rooms = [loader.read(pack, room.path) for room in pack.rooms]
    if name != CAMPAIGN and len(rooms) <= MOST_CHECKED:
        _load_all_that_is_new(rooms, forgiving)
    folder.complete(roster)
    matcher = Matcher((room.evidence for room in rooms), identify=lambda number: rooms[number].identify())
    matcher.look_for(roster.evidence.values(), lay_here=True)

    is_first_opening = before is None
    inheritances = []
    if name != CAMPAIGN:
        others = OtherPacks(store, folder, roster, matcher)
        is_newcomer = _is_unrecognised(roster, matcher) and others.has_moved_in()
        if is_newcomer:
            # These saves are those of the pack that lay here before.
            _mark_gone(roster, list(roster.records))
        inheritances = list(others.inheritances(is_first_opening or is_newcomer))
    read_by_kin = {source for each in inheritances for source in each.its_sources}
    inheritances += FirstRelease(store, name, roster, matcher).inheritances(is_first_opening, read_by_kin)

    for inheritance in inheritances:
        # It may never be played here, and must still be found after an edit.
        matcher.load(inheritance.wins.keys() | inheritance.states.keys())
    keys = _call_roll(roster, matcher)
    for inheritance in inheritances:
        _inherit(inheritance, folder, roster, keys)
    folder.save_roster(roster, before)
    return OpenedPack(folder, rooms, keys, [roster.records[key] for key in keys])


def _load_all_that_is_new(rooms: list[PackRoom], forgiving: bool) -> None:
    for room in rooms:
        if not room.evidence.fingerprint:
            if not forgiving:
                room.check()
            room.identify()


def _is_unrecognised(roster: Roster, matcher: Matcher) -> bool:
    """Whether nothing but its path links the pack with this roster."""
    if roster.pack_id or not roster.records:
        return False
    return not any(each in matcher.contents for each in roster.evidence.values())


def _mark_gone(roster: Roster, keys: Iterable[str]) -> None:
    for key in keys:
        record = roster.records[key]
        roster.records[key] = record._replace(evidence=record.evidence._replace(gone=True))


def _call_roll(roster: Roster, matcher: Matcher) -> list[str]:
    """Bring the roster up to date, and return each room's key."""
    matched = matcher.match(roster.evidence)
    _mark_gone(roster, roster.records.keys() - matched.keys())
    known_keys = {number: key for key, number in matched.items()}
    keys = []
    for number, room in enumerate(matcher.rooms):
        key = known_keys.get(number)
        if key is None:
            key = _new_key(room, taken=roster.records)
            roster.records[key] = Record(room)
        elif room.text and room != roster.records[key].evidence:
            roster.records[key] = roster.records[key]._replace(evidence=room)
        keys.append(key)
    return keys


def _new_key(room: Evidence, taken: Container[str]) -> str:
    """Two windows that open a new pack at once make the same keys."""
    keys = (digest(f"{attempt} {room.fingerprint} {room.file}") for attempt in count())
    return next(key for key in keys if key not in taken)


def _inherit(inheritance: Inheritance, folder: PackFolder, roster: Roster, keys: list[str]) -> None:
    roster.sources[inheritance.source] = inheritance.stamp
    for number in inheritance.wins.keys() | inheritance.states.keys():
        key = keys[number]
        record = roster.records[key]
        known = {folder.room(key).stem, *(each.stem for each in record.elsewhere)}
        new = [each for each in inheritance.states.get(number, ()) if each.stem not in known]
        win = best_win(record.inherited_win, inheritance.wins.get(number))
        roster.records[key] = Record(record.evidence, win, (*record.elsewhere, *new))
    folder.add_seen({keys[number] for number in inheritance.seen})
    if inheritance.current is not None and folder.read_current() is None:
        folder.save_current(keys[inheritance.current])
