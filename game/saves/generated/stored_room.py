"""A generated room. Its whole file is kept beside its saves, so that a later generator cannot change it."""

from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.reader import parse
from game.puzzle.xml.writer import fingerprint
from game.rules.game import Game
from game.saves.finding.evidence import Evidence
from game.saves.pack_folder import RoomDocuments
from game.saves.room.moments import decode_saved_room, is_shown
from game.saves.room.room_save import RoomSave
from game.saves.store import Store


class Order(NamedTuple):
    """What to ask the generator for, and where the room is kept."""

    level: str
    seed: int
    documents: RoomDocuments

    @property
    def file_document(self) -> str:
        return f"{self.documents.stem}-file"


class RoomFile(NamedTuple):
    text: str
    puzzle: Puzzle


class Outcome(Enum):
    UNSOLVED = auto()
    SHOWN = auto()  # won, but only by an answer that was played for the player
    EARNED = auto()


def read_file(store: Store, order: Order) -> RoomFile | None:
    """None if the room has yet to be made, or must be made again."""
    return store.read(order.file_document, _decode_file)


def keep_file(store: Store, order: Order, text: str) -> None:
    """One that is there already stays, since another window may be playing it."""
    store.amend(order.file_document, _decode_file, lambda stored: stored or text)


def read_outcome(store: Store, order: Order) -> Outcome:
    win = store.read(order.documents.won, decode_saved_room)
    if win is None:
        return Outcome.UNSOLVED
    return Outcome.SHOWN if is_shown(win) else Outcome.EARNED


def _decode_file(text: Any) -> RoomFile:
    try:
        return RoomFile(text, parse(text.encode(), Path("generated.xml")))
    except PuzzleError as error:
        raise ValueError from error


class StoredRoom:
    """It serves one game."""

    def __init__(self, store: Store, order: Order, puzzle: Puzzle) -> None:
        self._store = store
        self._order = order
        self._room_save = RoomSave(store, order.documents, puzzle, Evidence(fingerprint=fingerprint(puzzle)))
        self.outcome = read_outcome(store, order)

    @property
    def is_won(self) -> bool:
        return self.outcome is not Outcome.UNSOLVED

    @property
    def is_earned(self) -> bool:
        return self.outcome is Outcome.EARNED

    def game(self) -> Game:
        """As the player left it."""
        return self._room_save.resume((), self.is_won)

    def save(self, game: Game) -> None:
        self._room_save.save(game)

    def record_win(self, game: Game) -> None:
        self._room_save.save_win(game)
        self.outcome = read_outcome(self._store, self._order)
