"""A player's way through one pack."""

import hashlib
import json
from collections import Counter
from pathlib import Path
from typing import Any

from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.packs.pack import Pack
from game.puzzle.xml.reader import load
from game.resources import PUZZLES
from game.rules.game import Game
from game.saves.rooms import RoomWriter, resume
from game.saves.store import Store
from game.text import printable

ALWAYS_OPEN = 3


def _digest(text: str) -> str:
    """Names come from strangers, so file names are made from their hashes."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:20]


def _load(path: Path, forgiving: bool) -> Puzzle:
    try:
        return load(path)
    except PuzzleError:
        if not forgiving:
            raise
        return Puzzle(
            format=FORMAT, id=printable(path.stem), intro="This room does not load: see its file in the editor."
        )


class Progress:
    """A win has a document of its own that is never removed, so two running games cannot undo each other's."""

    def __init__(self, pack: Pack, store: Store, forgiving: bool = False) -> None:
        """If `forgiving`, a puzzle that does not load stands as an empty room. Otherwise it raises PuzzleError."""
        self.pack, self._store = pack, store
        self.puzzles = [_load(place.path, forgiving) for place in pack.places]
        built_in = pack.path.resolve() == PUZZLES.resolve()
        self._folder = "saves/" + (
            "campaign" if built_in else _digest(f"id {pack.id}" if pack.id else str(pack.path.resolve()))
        )
        seen: Counter[str] = Counter()
        self._keys = []
        for puzzle in self.puzzles:
            self._keys.append(_digest(f"{seen[puzzle.id]} {puzzle.id}"))
            seen[puzzle.id] += 1
        self._wins = {at: won for at in range(len(self.puzzles)) if (won := store.read(self._name(at, "won"), dict))}
        self._writers: dict[int, tuple[Game, RoomWriter]] = {}
        current, discovered = store.read(f"{self._folder}/map", lambda data: (data["current"], set(data["seen"]))) or (
            None,
            set(),
        )
        self.current = self._keys.index(current) if current in self._keys else None
        self.discovered = {at for at, key in enumerate(self._keys) if key in discovered}

    def is_won(self, at: int) -> bool:
        return at in self._wins

    @property
    def wins(self) -> int:
        return len(self._wins)

    @property
    def finished(self) -> bool:
        return all(self.is_won(at) or place.chapter.bonus for at, place in enumerate(self.pack.places))

    def open_rooms(self, open_all: bool) -> list[int]:
        rooms = range(len(self.puzzles))
        next_up = [at for at in rooms if not self.is_won(at)][:ALWAYS_OPEN]
        return [at for at in rooms if open_all or at in next_up or self.is_won(at) or at in self.discovered]

    def next_after(self, at: int, open_all: bool) -> int | None:
        unsolved = [room for room in self.open_rooms(open_all) if not self.is_won(room)]
        return next((room for room in unsolved if room > at), unsolved[0] if unsolved else None)

    def room_to_continue(self) -> int:
        """Where the player was, unless they left it solved and another is waiting."""
        if self.current is None:
            return self.next_after(-1, open_all=False) or 0
        if self.is_won(self.current) and self.game(self.current).solved:
            following = self.next_after(self.current, open_all=False)
            return self.current if following is None else following
        return self.current

    def game(self, at: int) -> Game:
        """As the player left it."""
        puzzle = self.puzzles[at]
        return self._store.read(self._name(at, "now"), lambda data: resume(Game(puzzle), data)) or Game(puzzle)

    def miniature(self, at: int) -> Game:
        """As the player won it, or else as it starts."""
        game = Game(self.puzzles[at])
        return resume(game, self._wins[at]) if self.is_won(at) else game

    def save(self, at: int, game: Game) -> None:
        self._store.write(self._name(at, "now"), self._writer(at, game).capture(with_history=True))

    def record_win(self, at: int, game: Game) -> None:
        as_json = self._writer(at, game).capture(with_history=False)
        self._wins[at] = json.loads(as_json())
        self._store.write(self._name(at, "won"), as_json)

    def visit(self, at: int | None) -> None:
        """Note where the player is, and that the rooms which are open now have been seen."""
        self.current = self.current if at is None else at
        self.discovered |= set(self.open_rooms(open_all=False)) if at is None else {at}
        current = None if self.current is None else self._keys[self.current]
        data: dict[str, Any] = {"current": current, "seen": sorted(self._keys[room] for room in self.discovered)}
        self._store.write(f"{self._folder}/map", lambda: json.dumps(data))

    def _writer(self, at: int, game: Game) -> RoomWriter:
        if self._writers.get(at, (None,))[0] is not game:
            self._writers = {at: (game, RoomWriter(game))}
        return self._writers[at][1]

    def _name(self, at: int, kind: str) -> str:
        return f"{self._folder}/{self._keys[at]}-{kind}"
