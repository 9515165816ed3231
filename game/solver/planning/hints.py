"""Help that starts from the player's own arrangement, and disturbs as little of it as it can."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.moves.ordering import rearrange
from game.rules.replay import is_won_by
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import Planner
from game.solver.search.polish import polish
from game.solver.search.search_problem import SearchProblem, winning_light

HINT_WORK = 7 * MILLION
LONGEST_SEARCH = 0.7  # seconds
_MOST_NARROW_TRIES = 14


class Hint(NamedTuple):
    steps: list[Step]
    restart: bool  # the steps begin from the room's start, not from where the player is
    piece: int | None  # the one to look at first; None if all that is left is to wait
    ghost: Pose | None


def find_hint(puzzle: Puzzle, moment: Moment, budget: Budget) -> Hint | None:
    game = Game(puzzle)
    game.restore(moment)
    lit = _in_order_of_light(game)
    for free, share in _widening(puzzle, lit):
        if (
            not budget.exhausted
            and (steps := Planner(game, moment, free).run(budget.share(HINT_WORK * share))) is not None
        ):
            return _hint(game, moment, steps)
    return None if budget.cancelled.is_set() else stored_hint(puzzle, moment, trim=True)


def stored_hint(puzzle: Puzzle, moment: Moment, trim: bool) -> Hint | None:
    """The stored solution, reached from where the player is. Trimming it needs the compiled search."""
    game = Game(puzzle)
    if puzzle.solution is None or not is_won_by(game, puzzle.solution):
        return None
    goal = {index: game.board.poses[index] for index in puzzle.movable}
    game.restore(moment)
    if trim:
        question = SearchProblem(game, puzzle.movable, winning_light(game))
        if question.wins((stored := question.vector_of(goal))[None])[0]:
            goal = question.poses_of(polish(question, stored)[0], game.board.poses)
    moves = rearrange(game, goal)
    game.restore(moment)
    if moves is not None and is_won_by(game, moves):
        return _hint(game, moment, list(moves))
    return _hint(game, game.start, list(puzzle.solution))._replace(restart=moment != game.start)


def _in_order_of_light(game: Game) -> list[int]:
    rays = game.lighting.tree.table
    met = (index for row in rays[["source", "bender", "hit"]].tolist() for index in row)
    return [index for index in dict.fromkeys(met) if index in game.start.poses and game.puzzle.pieces[index].allow]


def _widening(puzzle: Puzzle, lit: list[int]) -> Iterator[tuple[list[int], float]]:
    """Sets of pieces to change, and their shares of the work: one piece, then ever more of the light's far end."""
    unlit = [index for index in puzzle.movable if index not in lit]
    for index in [*reversed(lit), *unlit][:_MOST_NARROW_TRIES]:
        yield [index], 0.005
    for kept in range(len(lit), 0, -1)[:_MOST_NARROW_TRIES]:
        if len(free := unlit + lit[kept:]) > 1:
            yield free, 0.35 / len(lit)
    yield list(puzzle.movable), 1.0


def _hint(game: Game, start: Moment, steps: list[Step]) -> Hint:
    """The piece to look at is the first that light reaches, of those that the first stage moves."""
    game.restore(start)
    moves = [step for step in takewhile(lambda step: isinstance(step, Move), steps) if isinstance(step, Move)]
    for move in moves:
        game.play(move)
    game.advance(0)
    moved = [game.puzzle.index_of[move.piece] for move in moves]
    piece = next((index for index in [*_in_order_of_light(game), *moved] if index in moved), None)
    return Hint(steps, False, piece, None if piece is None else game.board.poses[piece])
