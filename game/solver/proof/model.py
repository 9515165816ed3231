"""A finite room as a formula, which proposes arrangements that may win and is told what has been ruled out."""

from collections.abc import Sequence

import numpy as np

from game.geometry.jit.records import Table
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.proof.formula import Formula
from game.solver.proof.light.light_graph import LightGraph
from game.solver.proof.light.light_rules import LightRules
from game.solver.proof.light.probe import Probe
from game.solver.proof.placing.appearances import Appearance
from game.solver.proof.placing.arrangements import Arrangements
from game.solver.proof.placing.crowding import Crowding
from game.solver.proof.placing.placements import Placements

_RAYS_AT_ONCE = 1000
_NEARNESS_CHECKS_A_RAY = 20  # that cost as much as tracing one


class Model:
    """Building it charges the simulator's meter, and raises `ProblemError` if the room is too large."""

    def __init__(self, simulator: Simulator) -> None:
        puzzle = simulator.puzzle
        meter = simulator.meter
        self.placements = Placements(simulator)
        self.crowding = Crowding(puzzle, self.placements.all, meter)
        self.formula = Formula(meter)
        self.arrangements = Arrangements(puzzle, self.placements, self.crowding, self.formula)
        self._probe = Probe(puzzle, self.placements.all)
        self._shines = np.array([puzzle.bodies[each.piece].emits != 0 for each in self.placements.all], bool)
        graph = LightGraph(puzzle, self.placements, self.crowding, self._probe, meter)
        self._light = LightRules(puzzle, self.placements, graph, self.arrangements.taken, self.formula)

        # With an intensifier and a splitter, light can double without end until the tracer has no rays left.
        materials = [body.material for body in puzzle.bodies]
        may_double = any(each.gain > 1 for each in materials) and any(each.passes & each.reflects for each in materials)
        self.may_run_out_of_rays = may_double or simulator.light(simulator.start).tree.is_cut_short

    def propose(self, assumptions: Sequence[int]) -> set[int] | None:
        """The literals of an arrangement that has not been ruled out, or None if there is none."""
        unbroken = -self._light.unbroken if self.may_run_out_of_rays else self._light.unbroken
        while True:
            solution = self.formula.solve([unbroken, *assumptions])
            if solution is None or not self._light.rule_out_loops(solution):
                return solution

    def other_light(self, solution: set[int], rays: Table) -> list[int]:
        """A clause that rules out every arrangement with these rays: some placement near them must differ."""
        taken = self.arrangements.taken
        near = self._shines.copy()  # a laser adds light wherever it stands
        for first in range(0, len(rays), _RAYS_AT_ONCE):
            nearness = self._probe.near(rays[first : first + _RAYS_AT_ONCE])
            charge(self.formula.meter, nearness.size // _NEARNESS_CHECKS_A_RAY)
            near |= nearness.any(axis=0)
        literals = [taken[number] for number in np.flatnonzero(near).tolist()]
        return [-literal if literal in solution else literal for literal in literals]

    def absence_of(self, appearances: set[Appearance]) -> list[int]:
        pairs = zip(self.placements.all, self.arrangements.taken, strict=True)
        return [-literal for placement, literal in pairs if placement.appearance in appearances]
