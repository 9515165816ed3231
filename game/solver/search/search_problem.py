"""How can these pieces be arranged so that these receivers get this light?"""

from collections.abc import Iterable, Mapping

import numpy as np

from game.geometry.jit.compiling import with_fixed_types
from game.geometry.jit.records import Table
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.time.metering import UNMETERED, Meter, charge
from game.rules.time.simulator import Simulator
from game.solver.search.freedoms import Freedom, freedoms_of
from game.solver.search.kernels.sampling import judge
from game.solver.search.space import build_space, work_done
from game.solver.search.wants import Want

# The most work that a kernel does between two looks at the budget.
LONGEST_ROUND = 200_000

# What things cost, in rays.
CALLING_A_KERNEL = 150
_LISTING_FREEDOMS = 300

_judge = with_fixed_types(judge)


class SearchProblem:
    """All but the `free` pieces stand as they do at the moment. `shun` names an idea that answers must do without.

    An arrangement is a vector with one value for each of `freedoms`.
    """

    def __init__(
        self, simulator: Simulator, moment: Moment, free: Iterable[int], wants: Mapping[int, Want], shun: str = ""
    ) -> None:
        self.puzzle = simulator.puzzle
        poses = {index: simulator.pose_of(moment, index) for index in sorted(free)}
        # A piece that has melted is no longer free.
        self._poses = {index: pose for index, pose in poses.items() if pose.placed or self.puzzle.pieces[index].in_tray}
        self.free = list(self._poses)
        self.freedoms: list[Freedom] = []
        for index in self.free:
            charge(simulator.meter, _LISTING_FREEDOMS)
            self.freedoms += freedoms_of(self.puzzle, index)
        self.start = self.arrangement_of(self._poses)
        self.space = build_space(
            simulator, moment, free=self.free, freedoms=self.freedoms, start=self.start, wants=wants, shun=shun
        )

    @property
    def work(self) -> int:
        """All that kernels have done in this problem's own space."""
        return work_done(self.space)

    def blacken(self, pieces: Iterable[int]) -> None:
        """Suppose that these absorb all light. Searches that have already begun do not see it."""
        bodies = self.space.scene.bodies
        for index in pieces:
            bodies["passes"][index] = 0
            bodies["reflects"][index] = 0

    def arrangement_of(self, poses: Poses) -> Table:
        poses = self._poses | poses
        return np.array([freedom.read(self.puzzle, poses[freedom.piece]) for freedom in self.freedoms], float)

    def changes_for(self, arrangement: Table, moment: Moment) -> Poses:
        """The poses in which an arrangement differs from a moment."""
        before = {index: moment.poses.get(index, pose) for index, pose in self._poses.items()}
        after = dict(before)
        for freedom, value in zip(self.freedoms, arrangement.tolist(), strict=True):
            was = before[freedom.piece]
            # Writing rounds, so a value that has not changed is left alone.
            if not was.placed or value != freedom.read(self.puzzle, was):
                after[freedom.piece] = freedom.write(self.puzzle, after[freedom.piece], value)
        return {
            index: pose
            for index, pose in after.items()
            if pose != before[index] and (pose.placed or before[index].placed)
        }

    def wins(self, arrangements: Table, meter: Meter = UNMETERED) -> Table:
        """Which of them fit, and give the light that is wanted."""
        arrangements = np.ascontiguousarray(arrangements, np.float64)
        verdicts = np.empty(len(arrangements), np.bool_)
        judged = 0
        while judged < len(arrangements):
            before = self.work
            judged += _judge(self.space, arrangements[judged:], verdicts[judged:], before + LONGEST_ROUND)
            charge(meter, CALLING_A_KERNEL + self.work - before)
        return verdicts

    def is_answer(self, arrangement: Table, meter: Meter) -> bool:
        return bool(self.wins(arrangement[None], meter)[0])
