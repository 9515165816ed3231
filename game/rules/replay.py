"""Playing a list of steps under the player's rules. All of it raises `Stopped` when its meter runs out."""

from collections.abc import Iterable

from game.problems import Code, Place, Problem
from game.puzzle.model.moves import Step, Wait
from game.rules.game import Game
from game.rules.time.clock import ticks_in
from game.rules.time.metering import UNMETERED, Meter, charge
from game.rules.time.waiting import wait_for

# What judging and making a move costs, in rays.
_MOVE_WORK = 1000


class Unplayable(Code):
    ILLEGAL_STEP = "illegal-step"
    NO_STORED_SOLUTION = "no-stored-solution"


def play_steps(game: Game, steps: Iterable[Step], meter: Meter = UNMETERED) -> Problem | None:
    """Play up to the first illegal step, and say what is wrong with it."""
    for step in steps:
        if isinstance(step, Wait):
            game.advance(ticks_in(step.seconds), meter)
            continue
        objection = game.play(step)
        if objection:
            place = Place(step.line, step.tag, piece=step.piece)
            return Problem(Unplayable.ILLEGAL_STEP, place, {"cause": objection})
        charge(meter, _MOVE_WORK)
    return None


def replay(game: Game, steps: Iterable[Step], meter: Meter = UNMETERED) -> Problem | None:
    """Play the steps, and then wait for the room to be won."""
    problem = play_steps(game, steps, meter)
    wait_for(game, lambda: game.solved, meter=meter)
    return problem


def is_won_by(game: Game, steps: Iterable[Step], meter: Meter = UNMETERED) -> bool:
    if play_steps(game, steps, meter):
        return False
    wait_for(game, lambda: game.solved, meter=meter)
    return game.solved


def replay_stored(game: Game, meter: Meter = UNMETERED) -> Problem | None:
    if game.puzzle.solution is None:
        return Problem(Unplayable.NO_STORED_SOLUTION, Place(game.puzzle.line))
    return replay(game, game.puzzle.solution, meter)
