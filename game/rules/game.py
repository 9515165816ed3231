"""One puzzle being played. It has no clock: time is passed in as ticks."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from game.optics.events import Receiver
from game.optics.fate import Caps
from game.problems import Problem
from game.puzzle.model.moves import Move
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.targets import Target
from game.rules.board import Board
from game.rules.history import History, Moment, line_to
from game.rules.journal import Journal, Line
from game.rules.lighting import Lighting
from game.rules.machinery.machinery import Machinery
from game.rules.moves.referee import Referee
from game.rules.targets import Tally, TargetState
from game.rules.time.clock import ticks_in
from game.rules.time.metering import UNMETERED, Meter, Tab, charge

HOLD_TICKS = ticks_in(0.6)

# In rays: what a tick costs beside its mechanisms, and a trace beside its rays.
_TICK_WORK = 50
_TRACE_WORK = 400


class Game:
    def __init__(self, puzzle: Puzzle, caps: Caps | None = None, *, lit: bool = True) -> None:
        """A game that is not `lit` is quicker to make. Its pieces can be moved, but it has no `lighting` or time."""
        self.puzzle = puzzle
        self.board = Board(puzzle)
        self.referee = Referee(puzzle, self.board)
        self.machinery = Machinery(puzzle, self.board, self.referee)
        self.history = History(self.board, self.machinery, present_line=lambda: self.line, on_jump=self._after_jump)
        self.targets: dict[int, TargetState] = {}
        self.on_win: list[Callable[[], None]] = []
        self.satisfied = False
        self._held = 0
        self._journal = Journal()
        self._tally = Tally()
        self._receivers: dict[int, list[Receiver]] = defaultdict(list)
        self._add_receivers(range(len(puzzle.pieces)))
        if lit:
            self.lighting = Lighting(puzzle, self.board, self._receivers, caps)
        self._start: Moment | None = self.snapshot()
        self._changes_at_start = self.board.changes
        self._check_win()

    @property
    def start(self) -> Moment:
        if self._start is None:
            self._start = Game(self.puzzle).start
        return self._start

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

    @property
    def line(self) -> Line | None:
        """How play got here. None if no machinery moves anything, since then only the arrangement matters."""
        return self._journal.line if self.machinery.controlled else None

    def play(self, move: Move, gesture: object = None) -> Problem | None:
        """Make a move, or say why not. The moves of one gesture undo as one."""
        objection = self.referee.objection(move)
        if objection:
            return objection
        self.history.move(self.referee.poses_after(move), gesture)
        if self.machinery.controlled:
            self._journal.note_move(move)
        if self._journal.is_full:
            self._begin_line_here()
        return None

    def restart(self) -> None:
        self.history.apply(self.start)

    def restart_hold(self) -> None:
        self._held = 0

    def snapshot(self) -> Moment:
        return self.history.now(self.puzzle.movable)

    def restore(self, moment: Moment, solved: bool = False) -> None:
        """Go to a snapshot. The undo history is emptied, since its steps do not lead there.

        A snapshot that was `solved` when it was taken is won again at once, if its light bears that out.
        """
        self.history.clear()
        self.history.restore(moment)
        self.advance(0)
        if solved and self.satisfied:
            self._held = HOLD_TICKS

    def advance(self, ticks: int, meter: Meter = UNMETERED) -> None:
        """Bring the light up to date, then let time pass."""
        self._relight(meter)
        with Tab(meter) as tab:
            for _ in range(ticks):
                if self.settled:
                    return
                self.tick(tab)

    def tick(self, meter: Meter) -> None:
        """One of those that `advance` makes. The light must be up to date."""
        self._journal.note_tick()
        if not self.machinery.settled:
            self.machinery.tick(meter)
            self._relight(meter)
        if self.satisfied and not self.solved:
            self._held += 1
            if self._held == HOLD_TICKS:
                for listener in self.on_win:
                    listener()
        charge(meter, _TICK_WORK)

    def revise(self, revision: Revision) -> None:
        """Become the game that `revision.after` starts as. For a game in which no time has passed."""
        displaced = self.board.changed_since(self._changes_at_start)
        self.puzzle = revision.after
        self.board.revise(revision)
        self.referee.revise(revision)
        self.machinery.revise(revision, displaced)
        self._remove_receivers([*revision.changed, *revision.dropped])
        self._add_receivers(revision.changed)
        self.lighting.revise(revision, self._receivers)
        self.history.clear()
        self._journal = Journal()
        self._start = None
        self._changes_at_start = self.board.changes
        self._check_win()

    def _add_receivers(self, pieces: Iterable[int]) -> None:
        for index in pieces:
            piece = self.puzzle.pieces[index]
            for reactor in self.machinery.reactors_of(index):
                self._receivers[index].append(reactor)
            if isinstance(piece, Target):
                self.targets[index] = TargetState(index, piece, self._tally)
                self._receivers[index].append(self.targets[index])

    def _remove_receivers(self, pieces: Iterable[int]) -> None:
        for index in pieces:
            self._receivers.pop(index, None)
            self.targets.pop(index, None)
            self._tally.unsatisfied.discard(index)

    def _after_jump(self, moment: Moment) -> None:
        """Time before a jump and time after it never add up to a hold, so a jump cannot win what play would not."""
        self.restart_hold()
        line = line_to(moment)
        if line:
            self._journal.follow(line)
        elif self.machinery.controlled:
            self._begin_line_here()

    def _begin_line_here(self) -> None:
        self._journal.follow(Line(origin=Moment(*self.snapshot())))

    def _relight(self, meter: Meter) -> None:
        if not self.lighting.moved:
            return
        if self.lighting.refresh():
            self._check_win()
        charge(meter, _TRACE_WORK + len(self.lighting.tree.table))

    def _check_win(self) -> None:
        """A target that loses some light starts the hold again, even if it is still satisfied."""
        self.satisfied = bool(self.targets) and not self._tally.unsatisfied
        if not self.satisfied or (self._tally.lost_light and not self.solved):
            self._held = 0
        self._tally.lost_light = False
