"""Judging a puzzle: is it fair, and does it force its idea?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.optics.fate import Caps, Fate
from game.problems import Place, Problem
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.replay import is_won_by
from game.rules.verification import verify
from game.solver.analysis.measures import (
    WinningWindow,
    estimate_difficulty,
    final_wants,
    measure_luck,
    measure_windows,
    stages_of,
)
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.solver.problems import Finding, Flaw
from game.solver.search.kernels.tables import ANGLE
from game.solver.search.search_problem import SearchProblem
from game.solver.search.windows import least_window

MOST_LUCK = 1 / 1000
SHORTCUT_WORK = 8 * MILLION
_LIFTED_CAPS = Caps(max_reflections=4096, min_intensity=2**-16, max_depth=4096)


class Shortcut(NamedTuple):
    without: str  # the id of the piece that stays untouched, or the idea that is avoided
    steps: list[Step]
    statement: Problem  # what it shows
    problem: Problem  # the same, with advice


@dataclass
class Analysis:
    flaws: list[Problem] = field(default_factory=list)  # all that is wrong, apart from the shortcuts
    windows: list[WinningWindow] = field(default_factory=list)
    shortcuts: list[Shortcut] = field(default_factory=list)
    luck: float | None = None
    difficulty: float | None = None
    finished: bool = True

    @property
    def problems(self) -> list[Problem]:
        """The puzzle passes if there are none."""
        return [*self.flaws, *(shortcut.problem for shortcut in self.shortcuts)]


def analyze(puzzle: Puzzle, budget: Budget, work_each: float = SHORTCUT_WORK, seed: int = 0) -> Analysis:
    """Without a stored solution, it measures one that it finds itself."""
    if puzzle.solution is None and (found := solve(puzzle, budget.share(10 * work_each), seed)) is not None:
        puzzle = replace(puzzle, solution=tuple(found))
    analysis, steps, game = Analysis(verify(puzzle)), puzzle.solution, Game(puzzle)
    if analysis.problems or steps is None:
        return analysis
    report = analysis.flaws.append

    for index in puzzle.movable:
        piece = puzzle.pieces[index]
        if objection := game.referee.pose_objection(index, piece.start):
            report(Problem(Flaw.BAD_START, Place(piece.line, piece=piece.id), {"objection": objection}))
    if _depends_on_a_cap(puzzle, steps):
        report(Problem(Flaw.LEANS_ON_A_CAP, Place(puzzle.line)))

    analysis.windows = measure_windows(game, steps, budget)
    for window in analysis.windows:
        if not window.fair:
            piece = puzzle.pieces[window.freedom.piece]
            code = Flaw.NARROW_ANGLE if window.freedom.kind == ANGLE else Flaw.NARROW_LENGTH
            arguments = {"width": window.width, "freedom": window.freedom.word, "least": least_window(window.freedom)}
            report(Problem(code, Place(piece.line, piece=piece.id), arguments))
    analysis.difficulty = estimate_difficulty(game, steps, analysis.windows)
    analysis.luck = measure_luck(game, steps)
    if analysis.luck > MOST_LUCK and not puzzle.tutorial:
        report(Problem(Flaw.LUCK, Place(puzzle.line), {"in_a_thousand": analysis.luck * 1000}))

    analysis.shortcuts.extend(_shortcuts(puzzle, steps, budget, work_each, seed))
    if budget.exhausted:
        analysis.finished = False
        report(Problem(Flaw.CUT_SHORT, Place(puzzle.line)))
    return analysis


def _wins(puzzle: Puzzle, steps: Sequence[Step], caps: Caps | None = None) -> Game | None:
    game = Game(puzzle, caps)
    return game if is_won_by(game, steps) else None


def _depends_on_a_cap(puzzle: Puzzle, steps: Sequence[Step]) -> bool:
    game = _wins(puzzle, steps)
    crowded = game is not None and bool((game.lighting.tree.table["fate"] == Fate.RAY_CAP).any())
    return crowded or not _wins(puzzle, steps, _LIFTED_CAPS) or bool(_wins(puzzle, (), _LIFTED_CAPS))


def _shortcuts(puzzle: Puzzle, steps: Sequence[Step], budget: Budget, work: float, seed: int) -> Iterator[Shortcut]:
    for index in puzzle.movable:
        piece = puzzle.pieces[index]
        if piece.decoy or budget.exhausted:
            continue
        rest = [step for step in steps if not (isinstance(step, Move) and step.piece == piece.id)]
        others = [other for other in puzzle.movable if other != index]
        if (found := rest if _wins(puzzle, rest) else solve(puzzle, budget.share(work), seed, others)) is not None:
            place = Place(piece.line, piece=piece.id)
            yield Shortcut(piece.id, found, Problem(Finding.WON_UNTOUCHED, place), Problem(Flaw.NEEDLESS_PIECE, place))
    for idea in puzzle.requires:
        found = (
            list(steps) if _does_without(puzzle, steps, idea) else solve(puzzle, budget.share(work), seed, shun=idea)
        )
        if found is not None:
            statement = Problem(Finding.WON_WITHOUT, Place(puzzle.line), {"idea": idea})
            yield Shortcut(idea, found, statement, replace(statement, code=Flaw.AVOIDABLE_IDEA))


def _does_without(puzzle: Puzzle, steps: Sequence[Step], idea: str) -> bool:
    if len(stages_of(steps)) > 1 or not (game := _wins(puzzle, steps)) or game.machinery.mechanisms:
        return False
    question = SearchProblem(game, (), final_wants(game), idea)
    return bool(question.wins(question.start[None])[0])
