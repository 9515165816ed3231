"""Whether a puzzle starts unsolved and is won by its stored solution."""

from game.optics.colors import words_for
from game.optics.needs import ANY
from game.problems import Problem, unworded
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.rules.game import Game
from game.rules.replay import is_won_by, replay_stored
from game.text import quote


def verify(puzzle: Puzzle) -> list[Problem]:
    """What keeps a puzzle from starting unsolved and being won by its stored solution."""
    game = Game(puzzle)
    problems = []
    if not game.targets:
        problems.append(unworded(puzzle.line, "the puzzle has no target, so it cannot be won; add one"))
    if is_won_by(game, ()):
        problems.append(unworded(puzzle.line, "the puzzle starts solved; move a piece out of place"))
    game.restore(game.start)
    if problem := replay_stored(game):
        return [*problems, problem]
    for index, state in game.targets.items():
        if not state.satisfied:
            target = puzzle.pieces[index]
            needs = Target.attributes()["needs"].kind.format(state.needs)
            gets = " ".join(words_for(state.gets)) or "no light"
            gets += f" below intensity {state.least:g}" if state.missing & (state.gets | ANY * bool(state.gets)) else ""
            message = f"the stored solution does not win: {quote(target.id)} needs {needs} but gets {gets}"
            problems.append(unworded(target.line, message))
    if game.satisfied and not game.solved:
        problems.append(unworded(puzzle.line, "the stored solution does not win: the light never holds long enough"))
    return problems
