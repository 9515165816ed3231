"""Judging a puzzle: is it fair, and does it force its idea?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.optics.fate import Caps
from game.problems import Place, Problem
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import Stopped, charge
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.analysis.difficulty import estimate_difficulty
from game.solver.analysis.fairness import WinningWindow, measure_windows
from game.solver.analysis.luck import measure_luck
from game.solver.analysis.shortcuts import Shortcut, find_shortcuts
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.solver.problems import Flaw
from game.solver.search.windows import least_window

MOST_LUCK = 1 / 1000
SHORTCUT_WORK = 8 * MILLION
# Finding a first solution may take as much work as this many searches for a shortcut.
_SEARCHES_FOR_A_SOLUTION = 10
_LIFTED_CAPS = Caps(max_reflections=4096, min_intensity=2**-16, max_depth=4096)


@dataclass
class Analysis:
    flaws: list[Problem] = field(default_factory=list)  # all that is wrong, apart from the shortcuts
    windows: list[WinningWindow] = field(default_factory=list)
    shortcuts: list[Shortcut] = field(default_factory=list)
    luck: float | None = None
    difficulty: float | None = None

    @property
    def problems(self) -> list[Problem]:
        """The puzzle passes if there are none."""
        return [*self.flaws, *(shortcut.problem for shortcut in self.shortcuts)]

    @property
    def finished(self) -> bool:
        return not any(flaw.code is Flaw.CUT_SHORT for flaw in self.flaws)


def analyze(puzzle: Puzzle, budget: Budget, work_each: float = SHORTCUT_WORK, seed: int = 0) -> Analysis:
    """Without a stored solution, it measures one that it finds itself.

    If the budget runs out, the analysis holds what was found until then, and that it was cut short is a flaw.
    """
    analysis = Analysis()
    try:
        if puzzle.solution is None:
            puzzle = _with_a_found_solution(puzzle, budget, work_each, seed)
        analysis.flaws += verify(puzzle, meter=budget)
        if analysis.flaws or puzzle.solution is None:
            return analysis
        simulator = Simulator(puzzle, budget)
        _measure(analysis, simulator, puzzle.solution)
        for shortcut in find_shortcuts(simulator, puzzle.solution, budget, work_each, seed):
            analysis.shortcuts.append(shortcut)
    except Stopped:
        analysis.flaws.append(Problem(Flaw.CUT_SHORT, Place(puzzle.line)))
    return analysis


def _with_a_found_solution(puzzle: Puzzle, budget: Budget, work_each: float, seed: int) -> Puzzle:
    steps = solve(puzzle, budget.share(_SEARCHES_FOR_A_SOLUTION * work_each), seed)
    charge(budget, 0)
    return puzzle if steps is None else replace(puzzle, solution=tuple(steps))


def _measure(analysis: Analysis, simulator: Simulator, solution: Sequence[Step]) -> None:
    """Fill in what can be learnt from a solution that wins."""
    puzzle = simulator.puzzle
    won = simulator.replay(simulator.start, solution).moment
    analysis.flaws += _bad_starts(simulator)
    if _leans_on_a_cap(simulator, solution, won):
        analysis.flaws.append(Problem(Flaw.LEANS_ON_A_CAP, Place(puzzle.line)))

    for window in measure_windows(simulator, solution):
        analysis.windows.append(window)
        if not window.fair:
            analysis.flaws.append(_pixel_hunt(puzzle, window))
    analysis.difficulty = estimate_difficulty(simulator, solution, analysis.windows)

    analysis.luck = measure_luck(simulator, won)
    if analysis.luck > MOST_LUCK and not puzzle.tutorial:
        analysis.flaws.append(Problem(Flaw.LUCK, Place(puzzle.line), {"in_a_thousand": analysis.luck * 1000}))


def _bad_starts(simulator: Simulator) -> Iterator[Problem]:
    for index in simulator.puzzle.movable:
        piece = simulator.puzzle.pieces[index]
        if objection := simulator.pose_objection(simulator.start, index, piece.start):
            yield Problem(Flaw.BAD_START, Place(piece.line, piece=piece.id), {"objection": objection})


def _leans_on_a_cap(simulator: Simulator, solution: Sequence[Step], won: Moment) -> bool:
    if simulator.light(won).tree.is_cut_short:
        return True
    uncapped = Simulator(simulator.puzzle, simulator.meter, _LIFTED_CAPS)
    return not uncapped.wins(uncapped.start, solution) or uncapped.wins(uncapped.start)


def _pixel_hunt(puzzle: Puzzle, window: WinningWindow) -> Problem:
    freedom = window.freedom
    piece = puzzle.pieces[freedom.piece]
    return Problem(
        Flaw.NARROW_ANGLE if freedom.turns else Flaw.NARROW_LENGTH,
        Place(piece.line, piece=piece.id),
        {"width": window.width, "freedom": freedom.word, "least": least_window(freedom)},
    )
