"""Judging a puzzle: is it fair, does it force its idea, and how sure is that?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.optics.fate import Caps
from game.problems import Place, Problem
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.solver.analysis.difficulty import estimate_difficulty
from game.solver.analysis.fairness import WinningWindow, measure_windows
from game.solver.analysis.luck import luck_problem, measure_luck
from game.solver.analysis.pace import Hurry, find_hurry
from game.solver.analysis.seeking import Effort
from game.solver.analysis.shortcuts import OtherRoute, Shortcut, ShortcutFinder
from game.solver.analysis.solvers import Solvers
from game.solver.analysis.verdict import Verdict
from game.solver.budget import MILLION, Budget
from game.solver.depth.planless import measure_planless
from game.solver.planning.person import SECONDS_A_MOVE
from game.solver.problems import Doubt, Flaw
from game.solver.search.windows import least_window

USUAL_EFFORT = Effort(least=1.5 * MILLION, most=8 * MILLION)
_LIFTED_CAPS = Caps(max_reflections=4096, min_intensity=2**-16, max_depth=4096)


@dataclass
class Analysis:
    flaws: list[Problem] = field(default_factory=list)  # all that is wrong, apart from the shortcuts
    shortcuts: list[Shortcut] = field(default_factory=list)
    doubt: Problem | None = None  # why there may be faults that it did not find
    is_exact: bool = False  # whether a proof settled every question about shortcuts
    notes: list[Problem] = field(default_factory=list)  # slips that fail nothing
    routes: list[OtherRoute] = field(default_factory=list)
    windows: list[WinningWindow] = field(default_factory=list)
    pieces: int | None = None  # how many the answer sets
    luck: float | None = None
    difficulty: float | None = None
    planless: float | None = None
    unaided_work: float | None = None  # what the search took to win without the stored solution

    @property
    def faults(self) -> list[Problem]:
        return [*self.flaws, *(shortcut.problem for shortcut in self.shortcuts)]

    @property
    def verdict(self) -> Verdict:
        if self.faults:
            return Verdict.FAILED
        if self.doubt:
            return Verdict.UNSURE
        return Verdict.PROVED if self.is_exact else Verdict.PASSED

    @property
    def problems(self) -> list[Problem]:
        """Why the verdict is not ok."""
        return self.faults or ([self.doubt] if self.doubt else [])


def analyze(puzzle: Puzzle, budget: Budget, effort: Effort = USUAL_EFFORT, seed: int = 0) -> Analysis:
    """Without a stored solution, it measures one that it finds itself.

    If the budget runs out, the analysis holds what was found until then, and is in doubt.
    """
    analysis = Analysis()
    try:
        _fill_in(analysis, Solvers(puzzle, budget, effort, seed))
    except Stopped:
        analysis.doubt = Problem(Doubt.CUT_SHORT, Place(puzzle.line))
    return analysis


def _fill_in(analysis: Analysis, solvers: Solvers) -> None:
    # First, whether the room can be won. A check that needs no answer belongs in `find_slips`, which this calls.
    outlook = solvers.outlook()
    if outlook.answer is None:
        analysis.flaws = outlook.problems
        return
    analysis.notes = solvers.slips.untidy

    # Next, what its answer shows.
    _measure(analysis, solvers, outlook.answer)

    # Then, what other ways to win show, and how far to trust that.
    finder = ShortcutFinder(solvers, outlook.answer)
    for shortcut in finder.shortcuts():
        analysis.shortcuts.append(shortcut)
    analysis.is_exact = finder.is_exact
    if not analysis.is_exact:
        _weigh_the_search(analysis, solvers)

    # Last, what is worth knowing but fails nothing.
    analysis.routes = finder.routes()
    analysis.planless = measure_planless(solvers.simulator, solvers.seed).share


def _weigh_the_search(analysis: Analysis, solvers: Solvers) -> None:
    steps, work = solvers.unaided
    if steps is None:
        analysis.doubt = Problem(Doubt.NOT_WON_UNAIDED, Place(solvers.puzzle.line), {"million": work / MILLION})
    else:
        analysis.unaided_work = work


def _measure(analysis: Analysis, solvers: Solvers, solution: Sequence[Step]) -> None:
    """Fill in what can be learnt from a solution that wins."""
    puzzle = solvers.puzzle
    simulator = solvers.simulator
    won = simulator.replay(simulator.start, solution).moment
    analysis.pieces = len({name for step in solution if isinstance(step, Move) for name in step.pieces})
    analysis.flaws += _bad_starts(simulator)
    if _leans_on_a_cap(simulator, solution, won):
        analysis.flaws.append(Problem(Flaw.LEANS_ON_A_CAP, Place(puzzle.line)))
    if hurry := find_hurry(simulator, solution):
        analysis.flaws.append(_too_hurried(puzzle, hurry))

    for window in measure_windows(simulator, solution):
        analysis.windows.append(window)
        if not window.fair:
            analysis.flaws.append(_pixel_hunt(puzzle, window))
    analysis.difficulty = estimate_difficulty(simulator, solution)

    analysis.luck = measure_luck(simulator, won)
    if lucky := luck_problem(puzzle, analysis.luck):
        analysis.flaws.append(lucky)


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


def _too_hurried(puzzle: Puzzle, hurry: Hurry) -> Problem:
    move = hurry.move
    # A move that the search found is on no line.
    line = puzzle.line if puzzle.solution is None else move.line
    arguments = {"number": hurry.number, "seconds": hurry.seconds, "least": SECONDS_A_MOVE}
    return Problem(Flaw.HURRIED, Place(line, move.tag, piece=move.piece), arguments)


def _pixel_hunt(puzzle: Puzzle, window: WinningWindow) -> Problem:
    freedom = window.freedom
    piece = puzzle.pieces[freedom.piece]
    return Problem(
        Flaw.NARROW_ANGLE if freedom.turns else Flaw.NARROW_LENGTH,
        Place(piece.line, piece=piece.id),
        {"width": window.width, "freedom": freedom.word, "least": least_window(freedom)},
    )
