"""Jobs that judge a draft's text. They take and give plain values, so that another process can run them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from game.problems import Place, Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.puzzle.xml.layout import Thing
from game.puzzle.xml.reader import Reading, read_leniently
from game.rules.replay import Unplayable
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.analysis.analysis import USUAL_EFFORT, Analysis, analyze
from game.solver.analysis.heatmap import Heatmap, heatmap
from game.solver.analysis.shortcuts import Shortcut
from game.solver.analysis.solvers import Solvers
from game.solver.budget import MILLION, Budget
from game.solver.proof.prover import Prover
from game.solver.proof.ways import why_not_finite
from game.solver.remedies.barring import walls_against
from game.solver.remedies.narrowing import Census, Offer, find_offers, take_census
from game.solver.slips.slips import find_slips

_ANALYSIS_WORK = 500 * MILLION
_ADVICE_WORK = 200 * MILLION


@dataclass(frozen=True)
class Faults:
    problems: list[Problem]
    has_a_target: bool = False
    has_a_piece_to_handle: bool = False
    on_lines: dict[int, list[tuple[str, str]]] = field(default_factory=dict)  # the tag and id of each thing

    @property
    def is_a_puzzle(self) -> bool:
        return self.has_a_target and self.has_a_piece_to_handle

    def id_at(self, place: Place) -> str:
        """Of the thing that a problem is about, or "" if that is none or cannot be told."""
        if place.piece:
            return place.piece
        things = self.on_lines.get(place.line, [])
        tagged = [thing_id for tag, thing_id in things if tag == place.tag]
        if tagged:
            return tagged[0]
        return things[0][1] if len(things) == 1 and place.tag != Puzzle.tag else ""


@dataclass(frozen=True)
class Answer:
    steps: list[Step] | None = None
    is_stored: bool = False
    stored_one_fails: bool = False
    obstacles: list[Problem] = field(default_factory=list)  # what may explain the lack of steps
    was_only_not_found: bool = False  # nothing shows that there is no answer
    why_stored_fails: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Judgement:
    analysis: Analysis
    window_ids: list[str]  # the piece of each of the analysis's windows


@dataclass(frozen=True)
class Count:
    census: Census | None = None  # None if the room's ways cannot be counted
    rivals: list[list[Step]] = field(default_factory=list)  # the steps to each other way


def find_faults(data: bytes, path: Path, _: Budget) -> Faults:
    try:
        puzzle, problems = _read(data, path)
    except PuzzleError as error:
        return Faults(error.problems)
    things: list[Thing] = [*puzzle.pieces, *puzzle.areas, *puzzle.socket_sets, *puzzle.rails]
    on_lines: dict[int, list[tuple[str, str]]] = {}
    for thing in things:
        on_lines.setdefault(thing.line, []).append((thing.tag, thing.id))
    has_a_target = any(isinstance(piece, Target) for piece in puzzle.pieces)
    return Faults(problems, has_a_target, bool(puzzle.movable), on_lines)


def find_mistakes(data: bytes, path: Path, budget: Budget) -> list[Problem]:
    """The plain ones, which take no search."""
    try:
        slips = find_slips(Simulator(_read(data, path).puzzle, budget))
    except Stopped:
        return []
    return [*slips.fatal, *slips.untidy]


def find_answer(data: bytes, path: Path, budget: Budget) -> Answer:
    """The stored solution if it wins, or else one that is found."""
    puzzle = _read(data, path).puzzle
    try:
        failures = [] if puzzle.solution is None else verify(puzzle, meter=budget)
        is_stored = puzzle.solution is not None and not failures
        to_solve = puzzle if is_stored else replace(puzzle, solution=None)
        steps, problems = Solvers(to_solve, budget, USUAL_EFFORT).outlook()
    except Stopped:
        return Answer()
    stored_one_fails = bool(puzzle.solution) and not is_stored
    obstacles = [problem for problem in problems if problem.code is not Unplayable.NO_STORED_SOLUTION]
    was_only_not_found = len(obstacles) < len(problems)
    return Answer(steps, is_stored, stored_one_fails, obstacles, was_only_not_found, failures)


def judge(data: bytes, path: Path, steps: Sequence[Step], budget: Budget) -> Judgement:
    puzzle = replace(_read(data, path).puzzle, solution=tuple(steps))
    analysis = analyze(puzzle, budget.share(_ANALYSIS_WORK))
    analysis.shortcuts = _one_for_like_spares(puzzle, analysis.shortcuts)
    return Judgement(analysis, [puzzle.pieces[window.freedom.piece].id for window in analysis.windows])


def count_ways(data: bytes, path: Path, steps: Sequence[Step], budget: Budget) -> Count:
    try:
        simulator = _simulator_for_advice(data, path, budget)
        prover = Prover(simulator)
        census = None if why_not_finite(simulator) else take_census(simulator, prover, steps)
        rivals = [prover.steps_to(way, budget) for way in census.rivals] if census else []
    except Stopped:
        return Count()
    return Count(census, [each for each in rivals if each is not None])


def offer_remedies(data: bytes, path: Path, steps: Sequence[Step], census: Census, budget: Budget) -> list[Offer]:
    try:
        return find_offers(_simulator_for_advice(data, path, budget), steps, census)
    except Stopped:
        return []


def mark_walls(data: bytes, path: Path, steps: Sequence[Step], shortcut: Sequence[Step], budget: Budget) -> list[Wall]:
    try:
        return walls_against(_simulator_for_advice(data, path, budget), shortcut, steps)
    except Stopped:
        return []


def map_wins(data: bytes, path: Path, steps: Sequence[Step], piece_id: str, budget: Budget) -> Heatmap:
    puzzle = _read(data, path).puzzle
    return heatmap(puzzle, steps, puzzle.index_of[piece_id], budget)


@lru_cache(maxsize=1)
def _read(data: bytes, path: Path) -> Reading:
    return read_leniently(data, path)


def _one_for_like_spares(puzzle: Puzzle, shortcuts: list[Shortcut]) -> list[Shortcut]:
    """To leave one mirror in the tray is the same shortcut as to leave its like there."""
    firsts: dict[object, Shortcut] = {}
    for shortcut in shortcuts:
        index = puzzle.index_of.get(shortcut.statement.place.piece)
        spare = puzzle.pieces[index] if index is not None and puzzle.pieces[index].in_tray else None
        firsts.setdefault(replace(spare, id="") if spare else (shortcut.without, shortcut.statement.code), shortcut)
    return list(firsts.values())


def _simulator_for_advice(data: bytes, path: Path, budget: Budget) -> Simulator:
    return Simulator(_read(data, path).puzzle, budget.share(_ADVICE_WORK))
