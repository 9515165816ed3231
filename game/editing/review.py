"""Jobs that judge a draft's text. They take and give plain values, so that another process can run them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from game.geometry.pose import Pose
from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.puzzle.xml.layout import Thing
from game.puzzle.xml.reader import Reading, read_leniently
from game.rules.game import Game
from game.rules.replay import Unplayable, replay
from game.rules.time.metering import Stopped
from game.rules.verification import verify
from game.solver.analysis.analysis import SHORTCUT_WORK, Analysis, analyze
from game.solver.analysis.heatmap import Heatmap, heatmap
from game.solver.analysis.solvers import Solvers
from game.solver.budget import MILLION, Budget

_EFFORT = SHORTCUT_WORK / 2
_ANALYSIS_WORK = 400 * MILLION

# Where each movable piece ends up, by its id in the file.
Arrangement = dict[str, Pose]


@dataclass(frozen=True)
class Faults:
    problems: list[Problem]
    faulty_ids: list[str] = field(default_factory=list)
    is_a_puzzle: bool = False  # it has a target, and something for the player to handle


@dataclass(frozen=True)
class Answer:
    steps: list[Step] | None = None
    arrangement: Arrangement = field(default_factory=dict)
    is_stored: bool = False
    stored_one_fails: bool = False
    obstacles: list[Problem] = field(default_factory=list)  # what may explain the lack of steps
    was_only_not_found: bool = False  # nothing shows that there is no answer


@dataclass(frozen=True)
class Judgement:
    analysis: Analysis
    window_ids: list[str]  # the piece of each of the analysis's windows
    shortcut_arrangements: list[Arrangement]
    route_arrangements: list[Arrangement]


def find_faults(data: bytes, path: Path, _: Budget) -> Faults:
    try:
        puzzle, problems = _read(data, path)
    except PuzzleError as error:
        return Faults(error.problems)
    lines = {problem.place.line for problem in problems}
    things: list[Thing] = [*puzzle.pieces, *puzzle.areas, *puzzle.socket_sets, *puzzle.rails]
    faulty_ids = [thing.id for thing in things if thing.line in lines]
    has_a_target = any(isinstance(piece, Target) for piece in puzzle.pieces)
    return Faults(problems, faulty_ids, is_a_puzzle=has_a_target and bool(puzzle.movable))


def find_answer(data: bytes, path: Path, budget: Budget) -> Answer:
    """The stored solution if it wins, or else one that is found."""
    puzzle = _read(data, path).puzzle
    try:
        is_stored = puzzle.solution is not None and not verify(puzzle, meter=budget)
        steps, problems = Solvers(puzzle if is_stored else replace(puzzle, solution=None), budget, _EFFORT).outlook()
        arrangement = {} if steps is None else _arrangement_after(puzzle, steps, budget)
    except Stopped:
        return Answer()
    stored_one_fails = bool(puzzle.solution) and not is_stored
    obstacles = [problem for problem in problems if problem.code is not Unplayable.NO_STORED_SOLUTION]
    was_only_not_found = len(obstacles) < len(problems)
    return Answer(steps, arrangement, is_stored, stored_one_fails, obstacles, was_only_not_found)


def judge(data: bytes, path: Path, steps: Sequence[Step], budget: Budget) -> Judgement | None:
    """None if it is cancelled."""
    puzzle = replace(_read(data, path).puzzle, solution=tuple(steps))
    analysis = analyze(puzzle, budget.share(_ANALYSIS_WORK), _EFFORT)
    try:
        shortcuts = [_arrangement_after(puzzle, shortcut.steps, budget) for shortcut in analysis.shortcuts]
        routes = [_arrangement_after(puzzle, route.steps, budget) for route in analysis.routes]
    except Stopped:
        return None
    window_ids = [puzzle.pieces[window.freedom.piece].id for window in analysis.windows]
    return Judgement(analysis, window_ids, shortcuts, routes)


def map_wins(data: bytes, path: Path, steps: Sequence[Step], piece_id: str, budget: Budget) -> Heatmap:
    puzzle = _read(data, path).puzzle
    return heatmap(puzzle, steps, puzzle.index_of[piece_id], budget)


@lru_cache(maxsize=1)
def _read(data: bytes, path: Path) -> Reading:
    return read_leniently(data, path)


def _arrangement_after(puzzle: Puzzle, steps: Sequence[Step], budget: Budget) -> Arrangement:
    game = Game(puzzle)
    replay(game, steps, meter=budget)
    return {puzzle.pieces[index].id: game.board.poses[index] for index in puzzle.movable}
