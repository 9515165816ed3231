"""Playing a list of steps under the player's rules, and verifying a puzzle that way."""

from collections.abc import Iterable

from game.optics.colors import words_for
from game.puzzle.errors import Problem
from game.puzzle.model import Puzzle
from game.puzzle.moves import Step, Wait
from game.puzzle.pieces import Target
from game.rules.game import HOLD_TICKS, TICKS_PER_SECOND, Game
from game.text import quote


def replay(game: Game, steps: Iterable[Step]) -> Problem | None:
    """Play up to the first illegal step, which is returned, and give the light time to hold."""
    problem = None
    for step in steps:
        if isinstance(step, Wait):
            game.advance(round(step.seconds * TICKS_PER_SECOND))
        elif objection := game.play(step):
            problem = Problem(step.line, f"this <{step.tag}> is illegal: {quote(step.piece)} {objection}")
            break
    game.advance(HOLD_TICKS)
    return problem


def replay_stored(game: Game) -> Problem | None:
    if game.puzzle.solution is None:
        return Problem(game.puzzle.line, "the puzzle has no stored solution; add a <solution>")
    return replay(game, game.puzzle.solution)


def verify(puzzle: Puzzle) -> list[Problem]:
    """What keeps a puzzle from starting unsolved and being won by its stored solution."""
    game = Game(puzzle)
    problems = []
    if not game.targets:
        problems.append(Problem(puzzle.line, "the puzzle has no target, so it cannot be won; add one"))
    if game.satisfied:
        problems.append(Problem(puzzle.line, "the puzzle starts solved; move a piece out of place"))
    if problem := replay_stored(game):
        return [*problems, problem]
    for index, state in game.targets.items():
        if not state.satisfied:
            target = puzzle.pieces[index]
            needs = Target.attributes()["needs"].kind.format(state.needs)
            gets = " ".join(words_for(state.gets)) or "no light"
            message = f"the stored solution does not win: {quote(target.id)} needs {needs} but gets {gets}"
            problems.append(Problem(target.line, message))
    return problems
