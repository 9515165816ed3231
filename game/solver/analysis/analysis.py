"""Judging a puzzle: is it fair, does it force its idea, and how sure is that?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from game.optics.fate import Caps
from game.problems import Place, Problem
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import Stopped, stop_if_spent
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.analysis.difficulty import estimate_difficulty
from game.solver.analysis.fairness import WinningWindow, measure_windows
from game.solver.analysis.luck import measure_luck
from game.solver.analysis.pace import SECONDS_A_MOVE, Hurry, find_hurry
from game.solver.analysis.shortcuts import Route, Shortcut, ShortcutFinder
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.solver.problems import Doubt, Flaw
from game.solver.search.windows import least_window
from game.solver.slips.slips import find_slips

MOST_LUCK = 1 / 1000
SHORTCUT_WORK = 8 * MILLION
# Winning the room unaided may take as much work as this many searches for a shortcut.
_TO_WIN_UNAIDED = 10
_LIFTED_CAPS = Caps(max_reflections=4096, min_intensity=2**-16, max_depth=4096)


class Verdict(Enum):
    PROVED = "proved"  # no shortcut exists
    PASSED = "passed"  # a search that can win the room found no shortcut
    UNSURE = "unsure"  # nothing was found wrong, but that shows little
    FAILED = "failed"

    @property
    def ok(self) -> bool:
        return self in (Verdict.PROVED, Verdict.PASSED)


@dataclass
class Analysis:
    flaws: list[Problem] = field(default_factory=list)  # all that is wrong, apart from the shortcuts
    shortcuts: list[Shortcut] = field(default_factory=list)
    doubt: Problem | None = None  # why there may be faults that it did not find
    is_exact: bool = False  # whether a proof settled every question about shortcuts
    notes: list[Problem] = field(default_factory=list)  # slips that fail nothing
    routes: list[Route] = field(default_factory=list)
    windows: list[WinningWindow] = field(default_factory=list)
    pieces: int | None = None  # how many the answer sets
    luck: float | None = None
    difficulty: float | None = None
    planless: float | None = None
    unaided_work: int | None = None  # what the search took to win without the stored solution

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


@dataclass
class _UnaidedSearch:
    """The search for an answer without the stored one. It runs once, when its steps are first asked for."""

    puzzle: Puzzle
    budget: Budget
    most_work: float
    seed: int
    work: int = 0  # what it took

    @cached_property
    def steps(self) -> tuple[Step, ...] | None:
        share = self.budget.share(self.most_work)
        steps = solve(self.puzzle, share, self.seed)
        stop_if_spent(self.budget)
        self.work = share.spent
        return None if steps is None else tuple(steps)


def analyze(puzzle: Puzzle, budget: Budget, work_each: float = SHORTCUT_WORK, seed: int = 0) -> Analysis:
    """Without a stored solution, it measures one that it finds itself.

    If the budget runs out, the analysis holds what was found until then, and is in doubt.
    """
    analysis = Analysis()
    try:
        _fill_in(analysis, puzzle, budget, work_each, seed)
    except Stopped:
        analysis.doubt = Problem(Doubt.CUT_SHORT, Place(puzzle.line))
    return analysis


def _fill_in(analysis: Analysis, puzzle: Puzzle, budget: Budget, work_each: float, seed: int) -> None:
    """The three parts of an analysis. Each needs the one before it to have gone well."""
    simulator = Simulator(puzzle, budget)
    search = _UnaidedSearch(puzzle, budget, _TO_WIN_UNAIDED * work_each, seed)

    # What the room shows by itself. A check that needs no answer belongs in `find_slips`.
    slips = find_slips(simulator)
    hopeless = slips.fatal or _why_no_answer(puzzle, search, budget)
    if hopeless:
        # Any slip may be the cause.
        analysis.flaws = sorted([*hopeless, *slips.untidy], key=lambda flaw: flaw.place.line)
        return
    analysis.notes = slips.untidy

    # What its answer shows.
    answer = _answer_to(puzzle, search)
    assert answer is not None
    _measure(analysis, simulator, answer)

    # What other ways to win show.
    _search_for_shortcuts(analysis, simulator, answer, search, work_each)


def _answer_to(puzzle: Puzzle, search: _UnaidedSearch) -> tuple[Step, ...] | None:
    return search.steps if puzzle.solution is None else puzzle.solution


def _why_no_answer(puzzle: Puzzle, search: _UnaidedSearch, budget: Budget) -> list[Problem]:
    return verify(replace(puzzle, solution=_answer_to(puzzle, search)), meter=budget)


def _search_for_shortcuts(
    analysis: Analysis, simulator: Simulator, answer: Sequence[Step], search: _UnaidedSearch, work_each: float
) -> None:
    answers = [answer]
    if search.steps is None:
        place = Place(simulator.puzzle.line)
        analysis.doubt = Problem(Doubt.NOT_WON_UNAIDED, place, {"million": search.most_work / MILLION})
    else:
        answers.append(search.steps)
        analysis.unaided_work = search.work
    finder = ShortcutFinder(simulator, answers, search.budget, search.seed)
    for shortcut in finder.shortcuts(work_each, analysis.unaided_work or 0):
        analysis.shortcuts.append(shortcut)
    analysis.routes = finder.routes(work_each)


def _measure(analysis: Analysis, simulator: Simulator, solution: Sequence[Step]) -> None:
    """Fill in what can be learnt from a solution that wins."""
    puzzle = simulator.puzzle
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
