"""The solver, looking over the designer's shoulder."""

from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.rules.game import Game
from game.rules.replay import replay
from game.rules.verification import verify
from game.solver.analysis.analysis import SHORTCUT_WORK, analyze
from game.solver.analysis.heatmap import Heatmap, heatmap
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.solver.search.kernels.tables import ANGLE
from game.ui.app.background import in_background
from game.ui.app.search_loading import search_is_ready
from game.view.theme import ink
from game.wording.sentences import sentence

_WAIT_SECONDS = 0.3
_SOLVING_WORK = 40 * MILLION
_ANALYSIS_WORK = 400 * MILLION

Ghosts = list[tuple[Piece, Pose]]


class Remark(NamedTuple):
    text: str
    color: str
    ghosts: Ghosts | None = None


class LiveAnalysis:
    """One job runs at a time, in the background. An edit cancels it, and the next starts when the designer pauses."""

    def __init__(self) -> None:
        self.remarks: list[Remark] = []
        self.answer: list[Step] | None = None
        self.unkept = False  # whether the answer is one that the file does not have
        self.heat: tuple[str, Heatmap] | None = None
        self._puzzle: Puzzle | None = None
        self._job: Future[None] | None = None
        self._budget, self._waited, self._judged = Budget(), 0.0, True

    @property
    def working(self) -> bool:
        return not self._judged or (self._job is not None and not self._job.done())

    def consider(self, puzzle: Puzzle | None, problems: list[str]) -> None:
        self._budget.cancelled.set()
        self._budget, self._waited = Budget(_ANALYSIS_WORK), 0.0
        self._puzzle, self._judged = puzzle, puzzle is None or bool(problems)
        self.remarks, self.answer, self.unkept, self.heat = (
            [Remark(text, ink.bad) for text in problems],
            None,
            False,
            None,
        )

    def update(self, seconds: float, heat_of: str | None) -> None:
        self._waited += seconds
        if self._job and self._job.done():
            job, self._job = self._job, None
            job.result()
        puzzle, budget = self._puzzle, self._budget
        if self._job or not puzzle or self._waited < _WAIT_SECONDS:
            return
        if not self._judged:
            self._judged, self._job = True, in_background(lambda: self._judge(puzzle, budget))
        elif heat_of and self.answer is not None and (not self.heat or self.heat[0] != heat_of):
            self._job = in_background(partial(self._map, puzzle, self.answer, heat_of, budget))

    def _map(self, puzzle: Puzzle, answer: list[Step], name: str, budget: Budget) -> None:
        found = heatmap(puzzle, answer, puzzle.index_of[name], Budget(cancelled=budget.cancelled))
        self.heat = self.heat if budget.cancelled.is_set() else (name, found)

    def _judge(self, puzzle: Puzzle, budget: Budget) -> None:
        if not any(isinstance(piece, Target) for piece in puzzle.pieces) or not puzzle.movable:
            self.remarks = [
                Remark("Add a laser, a target, and a piece that the player is allowed to handle.", ink.muted)
            ]
            return
        search_is_ready().result()
        stored_wins = puzzle.solution is not None and not verify(puzzle)
        answer = list(puzzle.solution or ()) if stored_wins else solve(puzzle, budget.share(_SOLVING_WORK))
        stale = [Remark("The stored solution no longer wins.", ink.bad)] * bool(puzzle.solution and not stored_wins)
        if budget.cancelled.is_set():
            return
        if answer is None:
            self.remarks = [*stale, Remark("No answer was found. That is no proof that there is none.", ink.bad)]
            return
        words = "The stored solution wins." if stored_wins else "An answer was found. Click to see it."
        self.remarks, self.answer = [*stale, Remark(words, ink.good, _ghosts(puzzle, answer))], answer
        self.unkept = not stored_wins and bool(answer)
        remarks = [*self.remarks, *_verdict(replace(puzzle, solution=tuple(answer)), budget)]
        self.remarks = self.remarks if budget.cancelled.is_set() else remarks


def _verdict(puzzle: Puzzle, budget: Budget) -> Iterator[Remark]:
    analysis = analyze(puzzle, budget, SHORTCUT_WORK / 2)
    # The shortcuts' own problems come last, in the same order.
    others = len(analysis.problems) - len(analysis.shortcuts)
    for problem, shortcut in zip(analysis.problems[others:], analysis.shortcuts, strict=True):
        yield Remark(
            f"Shortcut: {sentence(problem).partition(';')[0]}. Click to see it.",
            ink.bad,
            _ghosts(puzzle, shortcut.steps),
        )
    yield from (Remark(sentence(problem), ink.bad) for problem in analysis.problems[:others])
    if analysis.difficulty is not None:
        found = "" if analysis.shortcuts else "No shortcut was found. "
        yield Remark(f"{found}Difficulty {analysis.difficulty}.", ink.text)
    for window in analysis.windows:
        name, unit = puzzle.pieces[window.freedom.piece].id, "°" * (window.freedom.kind == ANGLE)
        yield Remark(
            f"{name} wins over {window.width:.2f}{unit} of {window.freedom.word}", ink.muted if window.fair else ink.bad
        )


def _ghosts(puzzle: Puzzle, steps: list[Step]) -> Ghosts:
    game = Game(puzzle)
    replay(game, steps)
    return [(puzzle.pieces[index], game.board.poses[index]) for index in puzzle.movable]
