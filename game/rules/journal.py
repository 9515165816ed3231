"""The line of play: the moves and ticks that led to the present, without whatever was undone on the way."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.puzzle.model.moves import Move, OnePieceMove

if TYPE_CHECKING:
    from game.rules.history import Moment

# About half an hour of dragging without a pause while machinery runs, and 25 MB.
MOST_ENTRIES = 100_000


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Entry:
    """Entries link backwards, so lines that branch share what they have in common."""

    previous: "Entry | None"
    number: int
    ticks_before: int
    move: Move


class Line(NamedTuple):
    origin: "Moment | None" = None  # where it begins, if that is not the room's start
    last: Entry | None = None
    ticks_after: int = 0

    def entries(self) -> list[Entry]:
        entries = []
        entry = self.last
        while entry:
            entries.append(entry)
            entry = entry.previous
        return entries[::-1]


class Journal:
    """It counts only ticks in which something could change, so a settled room adds nothing."""

    def __init__(self) -> None:
        self.follow(Line())

    @property
    def line(self) -> Line:
        return Line(self._origin, self._last, self._ticks)

    @property
    def is_full(self) -> bool:
        return self._last is not None and self._last.number >= MOST_ENTRIES

    def follow(self, line: Line) -> None:
        self._origin, self._last, self._ticks = line

    def note_tick(self) -> None:
        self._ticks += 1

    def note_move(self, move: Move) -> None:
        last = self._last
        if last is None:
            self._last = Entry(None, 1, self._ticks, move)
        elif not self._ticks and _overrides(move, last.move):
            self._last = Entry(last.previous, last.number, last.ticks_before, move)
        else:
            self._last = Entry(last, last.number + 1, self._ticks, move)
        self._ticks = 0


def _overrides(move: Move, earlier: Move) -> bool:
    """A move of one piece is absolute, so it says all that another like it did just before."""
    return isinstance(move, OnePieceMove) and type(move) is type(earlier) and move.piece == earlier.piece
