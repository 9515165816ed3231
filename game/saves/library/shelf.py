"""The library on disk. Each entry is a folder with the pack's zip, its cover, and a card to list it by.

The saves lie with those of all other packs, and so outlive an entry.
"""

import re
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Pack
from game.saves.documents import digest
from game.saves.library.kinship import Kinship, kinship
from game.saves.library.parcels import PackLabel, Parcel, parcel_at
from game.saves.pack_folder import PackFolder
from game.saves.progress import Progress
from game.saves.store import Store
from game.storage import write_atomically

_LIBRARY = "library"
_KEY = re.compile("[0-9a-f]{20}")


class Card(NamedTuple):
    key: str  # the name of its folder
    label: PackLabel
    saves_id: str = ""  # the pack's id, unless a stranger's pack had that first
    saves_folder: str = ""
    room_keys: tuple[str, ...] = ()
    last_opened: float = 0.0

    @property
    def is_damaged(self) -> bool:
        return not self.label.content


class Match(NamedTuple):
    """The entry that is closest to a parcel."""

    kinship: Kinship = Kinship.NONE
    card: Card | None = None


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._just_read: dict[str, Pack] = {}  # by content, so that a pack is not read again as it is opened

    def cards(self) -> list[Card]:
        """The last to be opened comes first."""
        keys = [name.rpartition("/")[2] for name in self._store.folders_in(_LIBRARY)]
        cards = [self._card_of(key) for key in keys if _KEY.fullmatch(key)]
        return sorted(cards, key=lambda card: -card.last_opened)

    def solved(self, card: Card) -> int:
        return PackFolder(self._store, card.saves_folder).count_won(card.room_keys) if card.room_keys else 0

    def cover_file(self, card: Card) -> Path:
        return self._folder_of(card.key) / "cover.png"

    def match(self, parcel: Parcel) -> Match:
        matches = [Match(kinship(parcel.label, card.label), card) for card in self.cards() if not card.is_damaged]
        closest = max(matches, key=lambda match: match.kinship, default=Match())
        return Match() if closest.kinship is Kinship.NONE else closest

    def put(self, parcel: Parcel, match: Match, replacing: bool) -> Card:
        """In the place of the match, or else beside it. Raises OSError."""
        old = match.card
        is_pasted_again = match.kinship is Kinship.SAME and parcel.is_pasted
        if old and is_pasted_again and old.label.content != parcel.label.content:
            return old  # which may have its answer
        key = old.key if old and replacing else self._new_key(parcel.label)
        card = Card(key, parcel.label, self._saves_id(parcel.label, old if replacing else None))
        write_atomically(self._zip_of(key), parcel.zipped)
        if parcel.source and parcel.is_untouched:
            self._just_read = {parcel.label.content: parcel.source}
        self.cover_file(card).unlink(missing_ok=True)
        if card.saves_id and card.saves_id == card.label.id:
            self._store.write(_claim_name(card.saves_id), card.label._asdict())
        return card

    def open(self, card: Card, original: Pack | None = None) -> Progress:
        """The library's copy, unless the `original` is to be played. Raises PuzzleError or OSError."""
        progress = Progress(original or self._copy_of(card), self._store)
        card = card._replace(saves_folder=progress.saves_folder, room_keys=progress.room_keys, last_opened=time.time())
        self._store.write(_card_name(card.key), card._asdict() | {"label": card.label._asdict()})
        self._store.flush()
        return progress

    def remove(self, card: Card) -> None:
        """Raises OSError."""
        self._store.flush()  # or a card that waits to be written would bring the entry back
        shutil.rmtree(self._folder_of(card.key))

    def _saves_id(self, label: PackLabel, replaced: Card | None) -> str:
        """The saves under an id belong to the work that first claimed it, even once that has been removed."""
        if replaced and replaced.label.id == label.id:
            return replaced.saves_id
        claimant = self._store.read(_claim_name(label.id), _decode_label)
        if claimant is None or kinship(label, claimant) > Kinship.NAMESAKE:
            return label.id
        return "\n".join([label.id, label.author, label.title])  # no written id has a line break

    def _copy_of(self, card: Card) -> Pack:
        file = self._zip_of(card.key)
        file.stat()  # raises if it is gone, which `open_pack` would not notice
        source = self._just_read.pop(card.label.content, None)
        pack = source.moved_to(file) if source else open_pack(file)
        if card.label.is_one_puzzle:
            return open_pack(pack.rooms[0].path)
        return replace(pack, id=card.saves_id, title=card.label.title)

    def _card_of(self, key: str) -> Card:
        """A card that is lost is made again from the pack."""
        card = self._read_card(key)
        if card is None:
            with suppress(PuzzleError, OSError):
                label = parcel_at(self._zip_of(key)).label
                self.open(Card(key, label, self._saves_id(label, replaced=None)))
                card = self._read_card(key)
        return card or Card(key, PackLabel(""))

    def _read_card(self, key: str) -> Card | None:
        card = self._store.read(_card_name(key), _decode_card)
        return card._replace(key=key) if card else None

    def _new_key(self, label: PackLabel) -> str:
        """A pack that comes back gets its old place, and with that the saves of one that has no id."""
        keys = (digest(f"{attempt} {label.content}") for attempt in count())
        return next(key for key in keys if self._read_card(key) is None)

    def _folder_of(self, key: str) -> Path:
        return self._store.folder / _LIBRARY / key

    def _zip_of(self, key: str) -> Path:
        return self._folder_of(key) / "pack.zip"


def _card_name(key: str) -> str:
    return f"{_LIBRARY}/{key}/card"


def _claim_name(pack_id: str) -> str:
    return f"{_LIBRARY}/ids/{digest(pack_id)}"


def _decode_label(data: Any) -> PackLabel:
    return PackLabel(**data | {"fingerprints": tuple(data["fingerprints"])})


def _decode_card(data: Any) -> Card:
    return Card(**data | {"label": _decode_label(data["label"]), "room_keys": tuple(data["room_keys"])})
