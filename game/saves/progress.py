"""A player's way through one pack."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Pack
from game.rules.game import Game
from game.saves.finding.loaded_rooms import PackRoom, RoomLoader
from game.saves.finding.roll_call import open_saves
from game.saves.room.moments import best_win, decode_saved_room, is_shown, resume
from game.saves.room.room_save import RoomSave
from game.saves.store import Store
from game.storage import remove_abandoned_drafts

ALWAYS_OPEN = 3
OPEN_IN_A_WING = 2


class _Puzzles(Sequence[Puzzle]):
    """Each is loaded when it is first asked for."""

    def __init__(self, rooms: Sequence[PackRoom]) -> None:
        self._rooms = rooms

    def __len__(self) -> int:
        return len(self._rooms)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return _Puzzles(self._rooms[at])
        return self._rooms[at].puzzle


class Progress:
    """Rooms go by their number in the pack, `at`."""

    def __init__(self, pack: Pack, store: Store, forgiving: bool = False, loader: RoomLoader | None = None) -> None:
        """An empty room stands in for a puzzle that does not load.

        A small pack raises PuzzleError instead, unless `forgiving`. What `loader` has loaded is not loaded again.
        """
        self._store = store
        self.current: int | None = None  # the room that the player was last in
        self._loader = loader or RoomLoader()
        self._room_saves: WeakKeyDictionary[Game, RoomSave] = WeakKeyDictionary()
        self._open(pack, forgiving)

    def reload(self, at: int) -> int:
        """A room's file has changed. Returns the number of the room that is in it now, or raises PuzzleError.

        The whole pack is looked at again, since the file may hold another room now, as when files are renumbered.
        """
        path = self.pack.rooms[at].path
        self._loader.read(self.pack, path).check()
        pack = self.pack
        with suppress(PuzzleError, OSError):
            pack = open_pack(self.pack.path)
        if not any(room.path == path for room in pack.rooms):
            pack = self.pack
        self._open(pack, forgiving=True)
        return [room.path for room in pack.rooms].index(path)

    @property
    def saves_folder(self) -> str:
        return self._opened.folder.name

    @property
    def room_keys(self) -> tuple[str, ...]:
        """What its rooms are saved under."""
        return tuple(self._opened.keys)

    def name_of(self, at: int) -> str:
        """Without loading the room."""
        return self._opened.rooms[at].name

    def load_problem(self, at: int) -> Problem | None:
        """Why an empty room stands in for this one."""
        return self._opened.rooms[at].problem

    def is_won(self, at: int) -> bool:
        return at in self._wins

    def is_only_shown(self, at: int) -> bool:
        """Whether it has been won, but only by an answer that was played for the player."""
        return self.is_won(at) and is_shown(self._wins[at])

    @property
    def wins(self) -> int:
        return len(self._wins)

    @property
    def finished(self) -> bool:
        return self.has_won(self.pack.required)

    def has_won(self, rooms: Iterable[int]) -> bool:
        return all(map(self.is_won, rooms))

    def open_wings(self) -> list[range]:
        gates = {wing: self.pack.rooms[wing.start].gate for wing in self.pack.wings}
        passed = set(filter(self.has_won, set(gates.values())))
        return [wing for wing, gate in gates.items() if gate in passed]

    def open_rooms(self, open_all: bool) -> list[int]:
        if open_all:
            return list(range(len(self.pack.rooms)))
        rooms = {*self._wins, *self.discovered, *self._unsolved(self.pack.main_route)[:ALWAYS_OPEN]}
        for wing in self.open_wings():
            rooms.update(self._unsolved(wing)[:OPEN_IN_A_WING])
        return sorted(rooms)

    def next_after(self, at: int, open_all: bool) -> int | None:
        """The next open room that is not yet won, going round to the start if need be.

        It is in the same wing, or like this room in none.
        """
        route = self.pack.chapter_round(at) if self.pack.rooms[at].gate else self.pack.main_route
        unsolved = self._unsolved(sorted(set(route).intersection(self.open_rooms(open_all))))
        later = [room for room in unsolved if room > at]
        return next(iter(later or unsolved), None)

    def next_on_main_route(self) -> int | None:
        return next(iter(self._unsolved(self.pack.main_route)), None)

    def room_to_continue(self) -> int:
        """Where the player was, unless they left it solved and another is waiting."""
        if self.current is None:
            first = self.next_on_main_route()
            return self.pack.main_route[0] if first is None else first
        if self.is_won(self.current) and self.game(self.current).solved:
            for following in (self.next_after(self.current, open_all=False), self.next_on_main_route()):
                if following is not None:
                    return following
        return self.current

    def game(self, at: int) -> Game:
        """As the player left it."""
        room_save = self._new_room_save(at)
        game = room_save.resume(self._opened.records[at].elsewhere, self.is_won(at))
        self._room_saves[game] = room_save
        return game

    def miniature(self, at: int) -> Game:
        """As the player won it, or else as it starts."""
        room = self._opened.rooms[at]
        game = Game(room.puzzle)
        if self.is_won(at):
            resume(game, room.identify().fingerprint, self._wins[at], is_won=True)
        return game

    def save(self, at: int, game: Game) -> None:
        """Whatever has changed since the game was resumed or last saved."""
        room_save = self._room_save(at, game)
        if room_save.has_unsaved_work(game):
            # The room to continue is the one last played in, whichever another window has opened meanwhile.
            self.enter(at)
        room_save.save(game)

    def record_win(self, at: int, game: Game) -> None:
        win = self._room_save(at, game).save_win(game)
        self._wins[at] = best_win(win, self._wins.get(at))

    def enter(self, at: int) -> None:
        self.current = at
        self._opened.folder.save_current(self._opened.keys[at])
        self._discover({at})

    def discover_open_rooms(self) -> None:
        """The map has shown them, so they stay open."""
        self._discover(set(self.open_rooms(open_all=False)))

    def first_telling(self, what: str, at: int | None = None) -> bool:
        """Whether the player has yet to be told this, of the pack or of a room. From now on they have been."""
        topic = what if at is None else f"{what} {self._opened.keys[at]}"
        if topic in self._told:
            return False
        self._told.add(topic)
        self._opened.folder.add_told(topic)
        return True

    def _unsolved(self, rooms: Iterable[int]) -> list[int]:
        return [at for at in rooms if not self.is_won(at)]

    def _open(self, pack: Pack, forgiving: bool) -> None:
        self._opened = open_saves(pack, self._store, self._loader, forgiving)
        self.pack = pack
        self.puzzles = _Puzzles(self._opened.rooms)
        self._wins = self._read_wins()
        folder = self._opened.folder
        numbers = {key: at for at, key in enumerate(self._opened.keys)}
        self.current = numbers.get(folder.read_current() or "")
        self.discovered = {numbers[key] for key in folder.read_seen() if key in numbers}
        self._told = folder.read_told()
        remove_abandoned_drafts(self._store.folder / folder.name)

    def _read_wins(self) -> dict[int, Any]:
        folder = self._opened.folder
        documents = folder.documents()
        wins = {}
        for at, key in enumerate(self._opened.keys):
            name = folder.room(key).won
            win = self._store.read(name, decode_saved_room) if name in documents else None
            win = best_win(win, self._opened.records[at].inherited_win)
            if win:
                wins[at] = win
        return wins

    def _discover(self, rooms: set[int]) -> None:
        self._opened.folder.add_seen({self._opened.keys[at] for at in rooms - self.discovered})
        self.discovered |= rooms

    def _room_save(self, at: int, game: Game) -> RoomSave:
        if game not in self._room_saves:
            self._room_saves[game] = self._new_room_save(at)
        return self._room_saves[game]

    def _new_room_save(self, at: int) -> RoomSave:
        room = self._opened.rooms[at]
        documents = self._opened.folder.room(self._opened.keys[at])
        return RoomSave(self._store, documents, room.puzzle, room.identify())
