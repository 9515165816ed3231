"""Playing a list of steps under the player's rules, and verifying a puzzle that way."""

from collections.abc import Callable, Iterable

from game.optics.colors import words_for
from game.optics.needs import ANY
from game.puzzle.errors import Problem
from game.puzzle.model import Puzzle
from game.puzzle.moves import Step, Wait
from game.puzzle.pieces import Target
from game.rules.clock import ticks_in
from game.rules.game import Game
from game.text import quote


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
            return Problem(step.line, f"this <{step.tag}> is illegal: {quote(step.piece)} {objection}")
    return None


def wait_for(game: Game, done: Callable[[], bool], seconds: float | None = None) -> int:
    """Let time pass until something has happened or nothing will, and count the ticks."""
    game.advance(0)
    seen: set[object] = set()
    while len(seen) < ticks_in(seconds or game.puzzle.patience) and not game.settled and not done():
        # A room that is back in a state that it has been in will only go round again.
        if (state := (game.machinery.states, game.hold, game.lighting.scene.tables.received.tobytes())) in seen:
            break
        seen.add(state)
        game.advance(1)
    return len(seen)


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
    if is_won_by(game, ()):
        problems.append(Problem(puzzle.line, "the puzzle starts solved; move a piece out of place"))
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
            problems.append(Problem(target.line, message))
    if game.satisfied and not game.solved:
        problems.append(Problem(puzzle.line, "the stored solution does not win: the light never holds long enough"))
    return problems
