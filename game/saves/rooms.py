"""One room's state as JSON and back: its arrangement, its machinery and its undo history."""

import json
from collections.abc import Callable
from typing import Any

from game.geometry.pose import Pose
from game.puzzle.xml.writer import fingerprint
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.moves.ordering import rearrange


class RoomWriter:
    def __init__(self, game: Game) -> None:
        self._game, self._fingerprint = game, fingerprint(game.puzzle)
        # A long history is saved again and again, so each of its entries is encoded only once.
        self._encoded: dict[int, tuple[Moment, str]] = {}

    def capture(self, with_history: bool) -> Callable[[], str]:
        """Takes the state now, cheaply. The text can be made later, on any thread."""
        game, history = self._game, self._game.history
        now, solved = game.snapshot(), game.solved
        moved = [game.puzzle.pieces[at].id for at in game.puzzle.movable if now.poses[at] != game.start.poses[at]]
        undo, redo = (list(history.undoable), list(history.redoable)) if with_history else ([], [])

        def as_json() -> str:
            encoded = {id(each): self._encoded.get(id(each)) or (each, self._encode(each)) for each in (*undo, *redo)}
            self._encoded = encoded or self._encoded
            undone, redone = (", ".join(encoded[id(moment)][1] for moment in moments) for moments in (undo, redo))
            head = json.dumps({"puzzle": self._fingerprint, "solved": solved, "moved": moved})[:-1]
            return f'{head}, "now": {self._encode(now)}, "undo": [{undone}], "redo": [{redone}]}}'

        return as_json

    def _encode(self, moment: Moment) -> str:
        pieces = self._game.puzzle.pieces
        return json.dumps([{pieces[index].id: pose for index, pose in moment.poses.items()}, moment.states])


def resume(game: Game, data: Any) -> Game:
    """If the puzzle has been edited since, the pieces that the player moved go back as far as its rules allow."""
    puzzle = game.puzzle

    def moment(saved: Any) -> Moment:
        poses = {puzzle.index_of[name]: Pose(*pose) for name, pose in saved[0].items() if name in puzzle.index_of}
        return Moment(poses, tuple(map(tuple, saved[1])))

    if data["puzzle"] == fingerprint(puzzle):
        game.restore(moment(data["now"]), solved=data["solved"])
        game.history.undoable, game.history.redoable = (list(map(moment, data[name])) for name in ("undo", "redo"))
        return game
    for index, pose in moment(data["now"]).poses.items():
        if puzzle.pieces[index].id in data["moved"] and rearrange(game, {index: pose}) is None:
            game.board.put(index, game.start.poses.get(index, game.board.poses[index]))
    carried = game.snapshot()
    game.restore(game.start)
    game.history.apply(carried)
    game.advance(0)
    return game
