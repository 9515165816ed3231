"""Where one piece wins, with the others held at a solution."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from game.geometry.pose import Pose
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.replay import replay
from game.solver.analysis.measures import final_wants
from game.solver.budget import Budget
from game.solver.search.kernels.tables import ANGLE, PLACED, RAIL, SIZE, X, Y
from game.solver.search.search_problem import SearchProblem

_SAMPLES = {X: 80, Y: 45, RAIL: 160}
_MOST_ARRANGEMENTS = 1_500_000
_MOST_TURNS = 1440


class Heatmap(NamedTuple):
    """One winning pose for each place at which there is one. A piece that cannot slide gets all of them."""

    poses: list[Pose]
    slides: bool


def heatmap(puzzle: Puzzle, steps: Sequence[Step], index: int, budget: Budget) -> Heatmap:
    game = Game(puzzle)
    replay(game, steps)
    question = SearchProblem(game, [index], final_wants(game))
    kinds = [freedom.kind for freedom in question.freedoms]
    places = int(np.prod([_SAMPLES.get(kind, 1) for kind in kinds]))
    turns = min(_MOST_ARRANGEMENTS // places, _MOST_TURNS)
    counts = _SAMPLES | {ANGLE: turns, SIZE: 1 if len(kinds) > 1 else 40}
    axes = [
        np.linspace(freedom.low, freedom.high, counts[freedom.kind])
        if counts.get(freedom.kind, 1) > 1
        else np.array([1.0 if freedom.kind == PLACED else start])
        for freedom, start in zip(question.freedoms, question.start, strict=True)
    ]
    poses = []
    for first in product(*axes[: 1 + (PLACED in kinds)]) if kinds else ():
        if budget.exhausted:
            break
        rest = axes[len(first) :]
        batch = np.stack(np.meshgrid(*([value] for value in first), *rest, indexing="ij"), -1).reshape(-1, len(kinds))
        winners = batch[question.wins(batch)]
        where = winners[:, [at for at, kind in enumerate(kinds) if kind in _SAMPLES or places == 1]]
        for winner in winners[np.unique(where, axis=0, return_index=True)[1]]:
            poses.append(question.poses_of(winner, game.board.poses).get(index, game.board.poses[index]))
    return Heatmap(poses, places > 1)
