"""One of the player's pieces, to be handled as the player could in the arrangement on show."""

from dataclasses import replace
from typing import Any

from game.geometry.pose import Pose
from game.problems import Problem
from game.puzzle.model.drives import Wired
from game.puzzle.model.moves import Move
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.rules.game import Game
from game.rules.moves.referee import Referee


class Poser:
    """`game` holds the piece alone, but it is refereed among the others."""

    def __init__(self, shown: Game, index: int) -> None:
        piece = shown.puzzle.pieces[index]
        self.label = piece.id
        self.start = shown.board.poses[index]
        width, height = shown.puzzle.size_of(piece.room)
        unwired: dict[str, Any] = {"wire": ()} if isinstance(piece, Wired) else {}
        alone = replace(piece, room="", zone="", drive=None, melts=None, **unwired)
        socket_sets = tuple(each for each in shown.puzzle.socket_sets if each.id == piece.sockets)
        puzzle = Puzzle(format=FORMAT, width=width, height=height, pieces=(alone,), socket_sets=socket_sets)
        self.game = Game(puzzle, lit=False)
        self.game.board.put(0, self.start)
        self.game.referee = _RefereeOfTheRoom(self.game, shown, index)


class _RefereeOfTheRoom(Referee):
    def __init__(self, game: Game, shown: Game, index: int) -> None:
        super().__init__(game.puzzle, game.board)
        self._shown = shown
        self._index = index

    def objection(self, move: Move) -> Problem | None:
        return self._shown.referee.objection(move) or self.pose_objection(0, self.poses_after(move)[0])

    def pose_objection(self, index: int, pose: Pose) -> Problem | None:
        return self._shown.referee.pose_objection(self._index, pose)
