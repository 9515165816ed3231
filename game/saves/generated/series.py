"""The endless rooms of one level. They are numbered from 1, and a room's number is its seed."""

from functools import partial
from typing import Any, NamedTuple, Self

from game.saves.generated.stored_room import Order, Outcome, read_outcome
from game.saves.pack_folder import RoomDocuments, played_keys
from game.saves.store import Store


class Tally(NamedTuple):
    """It sums up the rooms' own saves, which would take ever longer to read."""

    in_hand: int = 1
    won: frozenset[int] = frozenset()
    earned: frozenset[int] = frozenset()

    @classmethod
    def decode(cls, data: Any) -> Self:
        return cls(int(data["in hand"]), frozenset(map(int, data["won"])), frozenset(map(int, data["earned"])))


class Series:
    def __init__(self, store: Store, level: str) -> None:
        self.level = level
        self._store = store
        self._folder = f"endless/{level}"
        self._tally_document = f"{self._folder}/tally"

    def order(self, number: int) -> Order:
        return Order(self.level, number, RoomDocuments(f"{self._folder}/{number}"))

    def tally(self) -> Tally:
        return self._store.read(self._tally_document, Tally.decode) or self._count_again()

    def move_past(self, number: int) -> None:
        """That room has been won, or is skipped."""
        self._add(self.tally())  # if it has been lost meanwhile, this must not start a new one
        self._add(self._tally_of([number])._replace(in_hand=number + 1))

    def _count_again(self) -> Tally:
        """There is no tally yet, or it has been lost."""
        keys = played_keys(self._store.documents_in(self._folder))
        numbers = [int(key) for key in keys if key.isdecimal()]
        if not numbers:
            return Tally()
        tally = self._tally_of(numbers)
        self._add(tally)
        return tally

    def _tally_of(self, numbers: list[int]) -> Tally:
        outcomes = {number: read_outcome(self._store, self.order(number)) for number in numbers}
        won = frozenset(number for number in numbers if outcomes[number] is not Outcome.UNSOLVED)
        earned = frozenset(number for number in numbers if outcomes[number] is Outcome.EARNED)
        last = max(numbers)
        return Tally(last + 1 if last in won else last, won, earned)

    def _add(self, tally: Tally) -> None:
        self._store.amend(self._tally_document, Tally.decode, partial(_joined, tally))


def _joined(tally: Tally, data: Any) -> dict[str, Any]:
    """Nothing is ever taken back, so two windows cannot undo each other's wins."""
    stored = Tally.decode(data) if data else Tally()
    return {
        "in hand": max(tally.in_hand, stored.in_hand),
        "won": sorted(tally.won | stored.won),
        "earned": sorted(tally.earned | stored.earned),
    }
