"""Turning the way a player won into a tidy list of steps."""

from collections.abc import Iterator

from game.puzzle.model.moves import Step, Wait
from game.rules.board import Poses
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.moves.ordering import rearrange
from game.rules.replay import is_won_by, play_steps
from game.solver.planning.staging import finish_stage, stage_of


def steps_to_this_win(played: Game) -> list[Step] | None:
    """It ends in the player's arrangement. Stages that the undo history did not catch come from the stored solution."""
    game, goal = Game(played.puzzle), {index: played.board.poses[index] for index in played.puzzle.movable}
    other = list(played.puzzle.solution or ())
    for opening in ([], *_from_history(played, game), _all_but_the_last_stage(other)):
        game.restore(game.start)
        moves = None if play_steps(game, opening) else _moves_to(game, goal)
        if moves is not None and is_won_by(game, moves):
            return [*opening, *moves]
    return None


def _moves_to(game: Game, goal: Poses) -> list[Step] | None:
    before = game.snapshot()
    moves = rearrange(game, {at: pose for at, pose in goal.items() if pose.placed or game.puzzle.pieces[at].in_tray})
    game.history.restore(before)
    return None if moves is None else list(moves)


def _from_history(played: Game, game: Game) -> Iterator[list[Step]]:
    """Go to each arrangement during which something was set off for good."""
    moments = [played.snapshot()]
    for left in reversed(played.history.undoable if game.machinery.mechanisms else []):
        moments.append(Moment(moments[-1].poses | left.poses, left.states))
    steps: list[Step] = []
    game.restore(game.start)
    for moment in reversed(moments[1:]):
        now = game.snapshot()
        game.history.restore(moment)
        stage = stage_of(game)
        game.history.restore(now)
        if stage != stage_of(game):
            moves = _moves_to(game, {at: moment.poses[at] for at in game.puzzle.movable})
            if moves is None or play_steps(game, moves):
                return
            steps += [*moves, finish_stage(game, lambda: stage_of(game) == stage)[0] or Wait(0)]  # noqa: B023
    yield steps


def _all_but_the_last_stage(steps: list[Step]) -> list[Step]:
    return steps[: max((at + 1 for at, step in enumerate(steps) if isinstance(step, Wait)), default=0)]
