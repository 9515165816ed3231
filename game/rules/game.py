"""One puzzle being played. It has no clock: time is passed in as ticks."""

from collections.abc import Callable

from game.optics.fate import Caps
from game.problems import Problem
from game.puzzle.model.moves import Move
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.targets import Target
from game.rules.board import Board
from game.rules.history import History, Moment
from game.rules.lighting import Lighting
from game.rules.machinery.machinery import Machinery
from game.rules.moves.referee import Referee
from game.rules.targets import TargetState
from game.rules.time.clock import ticks_in

HOLD_TICKS = ticks_in(0.6)


class Game:
    def __init__(self, puzzle: Puzzle, caps: Caps | None = None) -> None:
        self.puzzle = puzzle
        self.board = Board(puzzle)
        self.referee = Referee(puzzle, self.board)
        self.machinery = Machinery(puzzle, self.board, self.referee)
        self.history = History(self.board, self.machinery)
        self.targets = {
            index: TargetState(piece) for index, piece in enumerate(puzzle.pieces) if isinstance(piece, Target)
        }
        receivers = self.machinery.receivers
        for index, target in self.targets.items():
            receivers[index].append(target)
        self.lighting = Lighting(puzzle, self.board, receivers, caps)
        self.on_win: list[Callable[[], None]] = []
        self.start = self.snapshot()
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

    @property
    def settled(self) -> bool:
        """Whether waiting would change nothing."""
        return self.machinery.settled and self.solved == self.satisfied

    def play(self, move: Move, gesture: object = None) -> Problem | None:
        """Make a move, or say why not. The moves of one gesture undo as one."""
        if objection := self.referee.objection(move):
            return objection
        index = self.puzzle.index_of[move.piece]
        self.history.apply(Moment({index: move.applied_to(self.board.poses[index])}, self.machinery.states), gesture)
        return None

    def revise(self, revision: Revision) -> None:
        """Become the game that `revision.after` starts as. For a game in which no time has passed."""
        Game.__init__(self, revision.after)

    def restart(self) -> None:
        self.history.apply(self.start)

    def snapshot(self) -> Moment:
        return self.history.now(self.puzzle.movable)

    def restore(self, moment: Moment, solved: bool = False) -> None:
        """Go to a snapshot, leaving no trace in the history. Unless it was `solved`, the light must hold afresh."""
        self.history.restore(moment)
        self.advance(0)
        self._held = HOLD_TICKS if solved and self.satisfied else 0

    def advance(self, ticks: int) -> None:
        """Bring the light up to date, then let time pass."""
        self._relight()
        for _ in range(ticks):
            if self.settled:
                return
            if not self.machinery.settled:
                self.machinery.tick()
                self._relight()
            if self.satisfied and not self.solved:
                self._held += 1
                if self._held == HOLD_TICKS:
                    for listener in self.on_win:
                        listener()

    def _relight(self) -> None:
        if self.lighting.refresh():
            self._check_win()

    def _check_win(self) -> None:
        """A target that loses some light starts the hold again, even if it is still satisfied."""
        self.satisfied = bool(self.targets) and all(target.satisfied for target in self.targets.values())
        lost = sum(target.take_exits() for target in self.targets.values())
        if not self.satisfied or (lost and not self.solved):
            self._held = 0
