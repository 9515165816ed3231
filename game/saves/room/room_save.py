"""Keeping one game of one room saved, without overwriting what the player did in another window."""

import json
import time
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.history import Moment, lived
from game.saves.documents import digest
from game.saves.finding.evidence import Evidence
from game.saves.pack_folder import Elsewhere, RoomDocuments
from game.saves.room.moments import (
    best_win,
    decode_changes,
    decode_saved_room,
    encode_changes,
    encode_saved_room,
    resume,
)
from game.saves.room.undo_log import UndoLog
from game.saves.store import Store


class _Age(NamedTuple):
    """Of two saves of a room, the greater is the one to keep."""

    worked: int = 0  # when the player last did something, in nanoseconds
    waited: int = 0  # how often the machinery has been saved since


def _age_of(data: Any) -> _Age:
    """Release 0.1 kept none."""
    return _Age(*map(int, data.get("age", ())))


def _younger(data: Any, stored: Any) -> Any:
    return data if stored is None or _age_of(data) > _age_of(stored) else stored


def _win_to_keep(win: Any, stored: Any) -> Any:
    return best_win(_younger(win, stored), win, stored)


class RoomSave:
    """It holds no game, so that it can be kept for just as long as its game is."""

    def __init__(self, store: Store, own: RoomDocuments, puzzle: Puzzle, evidence: Evidence) -> None:
        self._store = store
        self._own = own
        self._puzzle = puzzle
        self._evidence = evidence
        self._age = _Age()
        self._undo_log = UndoLog(puzzle)
        self._redo_log = UndoLog(puzzle)
        # The room after the player's last move, which the "waited" document builds on, and a name for that.
        self._after_work: Moment | None = None
        self._work_name = evidence.fingerprint
        self._saved_stacks: list[tuple[int, Moment | None]] = []
        self._saved_state: tuple[Moment, bool] | None = None

    def resume(self, elsewhere: Sequence[Elsewhere], is_won: bool) -> Game:
        """The game as the player left it, here or in a copy of the pack."""
        places = [self._own, *(RoomDocuments(each.stem) for each in elsewhere)]
        latest = self._latest_work(elsewhere) if elsewhere else self._own
        game = self._store.read(latest.now, partial(self._resumed, latest, is_won)) or Game(self._puzzle)
        self._after_work = game.snapshot()
        self._resume_waiting(game, places, self._after_work, is_won)
        self._note_as_saved(game)
        return game

    def has_unsaved_work(self, game: Game) -> bool:
        """Machinery that runs is no work, and nor is a click that moves nothing."""
        if not self._saved_stacks:
            return True
        pairs = zip(_stack_tops(game), self._saved_stacks, strict=True)
        return any(height != saved_height or top is not saved_top for (height, top), (saved_height, saved_top) in pairs)

    def save(self, game: Game) -> None:
        if self._after_work is None or self.has_unsaved_work(game):
            self._save_work(game)
        elif (game.snapshot(), game.solved) != self._saved_state:
            self._save_waiting(game, self._after_work)
        self._note_as_saved(game)

    def save_win(self, game: Game) -> dict[str, Any]:
        age = self._age_of_new_work() if self.has_unsaved_work(game) else _Age(self._age.worked)
        win = self._encoded(game, age)
        self._store.amend(self._own.won, decode_saved_room, partial(_win_to_keep, win))
        return win

    def _latest_work(self, elsewhere: Sequence[Elsewhere]) -> RoomDocuments:
        """Work on the puzzle as it is now goes before any other. Among equals, this pack's own goes first."""
        when_found = {RoomDocuments(each.stem): each.fingerprint for each in elsewhere}
        merits = {}
        for place in (self._own, *when_found):
            saved = self._store.read(place.now, decode_saved_room)
            if saved is None:
                continue
            if saved["puzzle"] == self._evidence.fingerprint:
                merits[place] = (True, _age_of(saved))
            elif place == self._own or saved["puzzle"] == when_found[place]:
                merits[place] = (False, _Age())
        return max(merits, key=lambda place: merits[place], default=self._own)

    def _resumed(self, place: RoomDocuments, is_won: bool, saved: Any) -> Game:
        game = Game(self._puzzle)
        resume(game, self._evidence.fingerprint, saved, is_won)
        undo_log = UndoLog(self._puzzle)
        redo_log = UndoLog(self._puzzle)
        if saved["puzzle"] == self._evidence.fingerprint:
            read_part = partial(self._store.read_part, place.now)
            game.history.undoable = undo_log.decode(saved["undo"], read_part)
            game.history.redoable = redo_log.decode(saved["redo"], read_part)
        self._age = _age_of(saved)
        self._work_name = self._name_of_work(saved)
        self._undo_log = undo_log
        self._redo_log = redo_log
        return game

    def _resume_waiting(self, game: Game, places: Sequence[RoomDocuments], after_work: Moment, is_won: bool) -> None:
        def decode(data: Any) -> tuple[_Age, Moment | None, bool]:
            if data["after"] != self._work_name:
                return _age_of(data), None, False
            return _age_of(data), decode_changes(self._puzzle, data, after_work), data["solved"]

        found = filter(None, (self._store.read(place.waited, decode) for place in places))
        for age, moment, solved in sorted(found, key=lambda each: each[0]):
            # Even one that is of no use sets the age, or it would stand in the way of this game's own.
            self._age = max(self._age, age)
            if moment:
                _restore_keeping_history(game, moment, solved=is_won and solved)

    def _save_work(self, game: Game) -> None:
        self._age = self._age_of_new_work()
        saved = self._encoded(game, self._age)
        saved["undo"] = self._undo_log.encode(game.history.undoable)
        saved["redo"] = self._redo_log.encode(game.history.redoable)
        self._store.write(self._own.now, saved, self._undo_log.parts | self._redo_log.parts)
        self._after_work = game.snapshot()
        self._work_name = self._name_of_work(saved)

    def _save_waiting(self, game: Game, after_work: Moment) -> None:
        self._age = _Age(self._age.worked, self._age.waited + 1)
        waited = {"after": self._work_name, "age": self._age, **encode_changes(game, after_work)}
        self._store.amend(self._own.waited, _age_of, partial(_younger, waited), topic=self._work_name)

    def _encoded(self, game: Game, age: _Age) -> dict[str, Any]:
        return {"file": self._evidence.file, "age": age, **encode_saved_room(game, self._evidence.fingerprint)}

    def _age_of_new_work(self) -> _Age:
        # The clock may have been put back.
        return _Age(max(time.time_ns(), self._age.worked + 1))

    def _name_of_work(self, saved: Any) -> str:
        return digest(json.dumps([self._evidence.fingerprint, _age_of(saved), saved["now"]]))

    def _note_as_saved(self, game: Game) -> None:
        self._saved_stacks = _stack_tops(game)
        self._saved_state = (game.snapshot(), game.solved)


def _stack_tops(game: Game) -> list[tuple[int, Moment | None]]:
    """Each step, undo and redo puts a new moment on top of one stack."""
    stacks = (game.history.undoable, game.history.redoable)
    return [(len(stack), stack[-1] if stack else None) for stack in stacks]


def _restore_keeping_history(game: Game, moment: Moment, solved: bool) -> None:
    undoable = list(game.history.undoable)
    redoable = list(game.history.redoable)
    game.restore(lived(moment, line=None, is_shown=game.history.is_shown), solved=solved)
    game.history.undoable = undoable
    game.history.redoable = redoable
