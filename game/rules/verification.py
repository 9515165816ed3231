"""Whether a puzzle starts unsolved and is won by its stored solution."""

from collections.abc import Iterator

from game.optics.needs import ANY
from game.problems import Code, Place, Problem
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.replay import is_won_by, replay_stored
from game.rules.targets import TargetState
from game.rules.time.metering import UNMETERED, Meter


class Unverified(Code):
    NO_TARGET = "no-target"
    STARTS_SOLVED = "starts-solved"
    WRONG_LIGHT = "wrong-light"
    FAINT_LIGHT = "faint-light"
    NEVER_HOLDS = "never-holds"


def verify(puzzle: Puzzle, meter: Meter = UNMETERED) -> list[Problem]:
    """What keeps a puzzle from starting unsolved and being won by its stored solution."""
    game = Game(puzzle)
    problems = []
    if not game.targets:
        problems.append(Problem(Unverified.NO_TARGET, Place(puzzle.line)))
    elif is_won_by(game, (), meter):
        problems.append(Problem(Unverified.STARTS_SOLVED, Place(puzzle.line)))
    game.restore(game.start)
    unplayable = replay_stored(game, meter)
    if unplayable:
        return [*problems, unplayable]
    return [*problems, *_why_not_won(game)]


def _why_not_won(game: Game) -> Iterator[Problem]:
    for index, state in game.targets.items():
        if not state.satisfied:
            target = game.puzzle.pieces[index]
            code = Unverified.FAINT_LIGHT if _is_too_faint(state) else Unverified.WRONG_LIGHT
            place = Place(target.line, target.tag, piece=target.id)
            yield Problem(code, place, {"needs": state.needs, "gets": state.gets, "least": state.least})
    if game.satisfied and not game.solved:
        yield Problem(Unverified.NEVER_HOLDS, Place(game.puzzle.line))


def _is_too_faint(state: TargetState) -> bool:
    """Whether light that it misses is on it all the same."""
    if state.missing == ANY:
        return bool(state.gets)
    return bool(state.missing & state.gets)
