"""Where one piece wins, with the others held at a solution."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.pose import Pose
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.metering import Stopped, charge
from game.rules.time.simulator import Simulator
from game.solver.budget import Budget
from game.solver.search.freedoms import Freedom, freedoms_of
from game.solver.search.kernels.tables import PLACED, RAIL, SIZE, SOCKET, X, Y
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import staying_won

# How many values are tried of each freedom that sets a piece's place.
_PLACES = {X: 80, Y: 45, RAIL: 160}
_SIZES = 40
_MOST_TURNS = 1440
_MOST_ARRANGEMENTS = 1_500_000
# What making a pose of an arrangement costs, in rays.
_NOTING_A_POSE = 300


class Heatmap(NamedTuple):
    """One winning pose for each place at which there is one. A piece that cannot slide gets all of them."""

    poses: list[Pose]
    slides: bool


def heatmap(puzzle: Puzzle, steps: Sequence[Step], index: int, budget: Budget) -> Heatmap:
    """If the budget runs out, it has only the poses found until then."""
    poses = []
    with suppress(Stopped):
        for pose in _winning_poses(Simulator(puzzle, budget), steps, index):
            poses.append(pose)
    return Heatmap(poses, slides=any(_sets_place(freedom) for freedom in freedoms_of(puzzle, index)))


def _winning_poses(simulator: Simulator, steps: Sequence[Step], index: int) -> Iterator[Pose]:
    won = simulator.replay(simulator.start, steps).moment
    problem = SearchProblem(simulator, won, [index], staying_won(simulator, won))
    if not problem.freedoms:
        return
    place_columns = [at for at, freedom in enumerate(problem.freedoms) if _sets_place(freedom)]
    for batch in _batches(problem):
        winners = batch[problem.wins(batch, simulator.meter)]
        if place_columns:
            _, firsts = np.unique(winners[:, place_columns], axis=0, return_index=True)
            winners = winners[firsts]
        for winner in winners:
            charge(simulator.meter, _NOTING_A_POSE)
            yield problem.changes_for(winner, won).get(index, simulator.pose_of(won, index))


def _batches(problem: SearchProblem) -> Iterator[Table]:
    """A grid of arrangements, in one batch for each value of the first freedom that varies."""
    freedoms = problem.freedoms
    axes = [_values_of(freedom, start, freedoms) for freedom, start in zip(freedoms, problem.start, strict=True)]
    first = 1 if freedoms[0].kind == PLACED else 0
    for value in axes[first]:
        grid = np.meshgrid(*axes[:first], [value], *axes[first + 1 :], indexing="ij")
        yield np.stack(grid, -1).reshape(-1, len(freedoms))


def _values_of(freedom: Freedom, start: float, freedoms: Sequence[Freedom]) -> Table:
    if freedom.kind == PLACED:
        return np.array([1.0])
    if freedom.kind == SIZE and len(freedoms) > 1:
        return np.array([start])
    count = _count_of(freedom, freedoms)
    steps = freedom.steps
    if steps is not None and len(steps) <= count:
        return steps
    return np.linspace(freedom.low, freedom.high, count)


def _count_of(freedom: Freedom, freedoms: Sequence[Freedom]) -> int:
    """The most values that are tried."""
    if freedom.kind == SOCKET:
        return int(freedom.high) + 1
    if freedom.turns:
        places = math.prod(_count_of(each, freedoms) for each in freedoms if _sets_place(each))
        return min(_MOST_ARRANGEMENTS // places, _MOST_TURNS)
    return _PLACES.get(freedom.kind, _SIZES)


def _sets_place(freedom: Freedom) -> bool:
    return freedom.kind == SOCKET or freedom.kind in _PLACES
