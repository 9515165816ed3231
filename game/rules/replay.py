"""Playing a list of steps under the player's rules, and verifying a puzzle that way."""

from collections.abc import Iterable

from game.problems import Problem, unworded
from game.puzzle.model.moves import Step, Wait
from game.rules.game import Game
from game.rules.time.clock import ticks_in
from game.rules.time.waiting import wait_for


def replay(game: Game, steps: Iterable[Step]) -> Problem | None:
    """Play up to the first illegal step, which is returned, and wait for the room to be won or to settle."""
    problem = play_steps(game, steps)
    wait_for(game, lambda: game.solved)
    return problem


def is_won_by(game: Game, steps: Iterable[Step]) -> bool:
    return not replay(game, steps) and game.solved


def play_steps(game: Game, steps: Iterable[Step]) -> Problem | None:
    for step in steps:
        if isinstance(step, Wait):
            game.advance(ticks_in(step.seconds))
        elif objection := game.play(step):
            return unworded(step.line, f"this <{step.tag}> is illegal: {objection.arguments['text']}")
    return None


def replay_stored(game: Game) -> Problem | None:
    if game.puzzle.solution is None:
        return unworded(game.puzzle.line, "the puzzle has no stored solution; add a <solution>")
    return replay(game, game.puzzle.solution)
