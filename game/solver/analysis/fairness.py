"""Measuring by the real rules how far each value of a solution may be off."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.puzzle.model.moves import Step, Wait
from game.rules.history import Moment
from game.rules.moves.ordering import with_moves
from game.rules.time.clock import ticks_in
from game.rules.time.simulator import Simulator, with_poses
from game.solver.search.freedoms import Freedom, freedoms_of
from game.solver.search.kernels.tables import PLACED
from game.solver.search.windows import least_window, window
from game.solver.written_stages import WrittenStage, stages_of

_SAME_VALUE = 1e-6


class WinningWindow(NamedTuple):
    freedom: Freedom
    stage: int
    width: float
    changed: bool  # whether the solution has to set it

    @property
    def fair(self) -> bool:
        return self.width >= least_window(self.freedom) * 0.999


def measure_windows(simulator: Simulator, steps: Sequence[Step]) -> Iterator[WinningWindow]:
    """One value is varied at the end of one stage, and the rest is played as written."""
    stages = stages_of(steps)
    before = simulator.start
    for number, stage in enumerate(stages):
        arranged = with_moves(simulator, before, stage.moves)
        is_last = number == len(stages) - 1
        for index in simulator.puzzle.movable:
            pose = arranged.poses[index]
            if pose.placed and (is_last or pose != before.poses[index]):
                yield from _windows_of(simulator, index, before, arranged, stages, number)
        before = simulator.pass_time(arranged, ticks_in(stage.seconds)).moment


def _windows_of(
    simulator: Simulator, index: int, before: Moment, arranged: Moment, stages: list[WrittenStage], number: int
) -> Iterator[WinningWindow]:
    puzzle = simulator.puzzle
    was = before.poses[index]
    for freedom in freedoms_of(puzzle, index):
        # A piece snaps to its sockets and steps, so they take no aim.
        if freedom.kind == PLACED or freedom.step:
            continue
        value = freedom.read(puzzle, arranged.poses[index])
        stretch = window(freedom, value, partial(_wins_with, simulator, arranged, stages[number:], freedom))
        changed = not was.placed or abs(value - freedom.read(puzzle, was)) > _SAME_VALUE
        yield WinningWindow(freedom, number, stretch.width, changed)


def _wins_with(
    simulator: Simulator, arranged: Moment, stages: list[WrittenStage], freedom: Freedom, value: float
) -> bool:
    """The first of the stages is already `arranged`."""
    pose = freedom.write(simulator.puzzle, arranged.poses[freedom.piece], value)
    if simulator.pose_objection(arranged, freedom.piece, pose):
        return False
    moment = with_poses(arranged, {freedom.piece: pose})
    for stage, following in pairwise(stages):
        moment = simulator.pass_time(moment, ticks_in(stage.seconds)).moment
        # Unchecked, because a varied pose must not be blamed for the order in which later moves were written.
        moment = with_moves(simulator, moment, following.moves)
    return simulator.wins(moment, [Wait(stages[-1].seconds)])
