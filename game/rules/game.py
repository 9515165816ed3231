"""One puzzle being played. It has no clock: time is passed in as ticks."""

from collections.abc import Callable

from game.optics.fate import Caps
from game.puzzle.model import Puzzle
from game.puzzle.moves import Move
from game.puzzle.pieces import Target
from game.rules.board import Board
from game.rules.history import History
from game.rules.lighting import Lighting
from game.rules.referee import Referee
from game.rules.targets import TargetState

TICKS_PER_SECOND = 60
HOLD_TICKS = 36


class Game:
    def __init__(self, puzzle: Puzzle, caps: Caps | None = None) -> None:
        self.puzzle = puzzle
        self.board = Board(puzzle)
        self.referee = Referee(puzzle, self.board)
        self.history = History(self.board)
        self.targets = {
            index: TargetState(piece.needs) for index, piece in enumerate(puzzle.pieces) if isinstance(piece, Target)
        }
        self.lighting = Lighting(puzzle, self.board, self.targets, caps)
        self.on_win: list[Callable[[], None]] = []
        self.satisfied = False
        self._held = 0
        self._check_win()

    @property
    def hold(self) -> float:
        """How much of the time that the right light must hold has passed, from 0 to 1."""
        return self._held / HOLD_TICKS

    @property
    def solved(self) -> bool:
        return self._held == HOLD_TICKS

    def play(self, move: Move, gesture: object = None) -> str | None:
        """Make a move, or say why not. The moves of one gesture undo as one."""
        if objection := self.referee.objection(move):
            return objection
        index = self.puzzle.index_of[move.piece]
        self.history.apply({index: move.applied_to(self.board.poses[index])}, gesture)
        return None

    def restart(self) -> None:
        self.history.apply({index: self.puzzle.pieces[index].start for index in self.puzzle.movable})

    def advance(self, ticks: int) -> None:
        """Bring the light up to date, then let time pass."""
        if self.lighting.refresh():
            self._check_win()
        if self.satisfied and not self.solved:
            self._held = min(self._held + ticks, HOLD_TICKS)
            if self.solved:
                for listener in self.on_win:
                    listener()

    def _check_win(self) -> None:
        self.satisfied = bool(self.targets) and all(target.satisfied for target in self.targets.values())
        if not (self.satisfied and self.solved):
            self._held = 0
