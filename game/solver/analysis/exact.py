"""Settling by proof whether a room of finite choices can be won without something."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.moves.choices import choices_of
from game.rules.time.metering import Stopped, stop_if_spent
from game.rules.time.simulator import Simulator, with_poses
from game.solver.analysis.seeking import Omission
from game.solver.analysis.usage import light_uses
from game.solver.budget import Budget
from game.solver.proof.prover import Prover
from game.solver.proof.ways import Ways, why_not_finite
from game.solver.search.wants import winning_light


class Ruling(NamedTuple):
    """A question that is settled."""

    steps: list[Step] | None  # None if it is proved that there is no such way


class Proofs:
    """Each method gives None if it cannot settle its question, and raises `Stopped` if the whole budget ends."""

    def __init__(self, simulator: Simulator, budget: Budget, work: float) -> None:
        """All its questions together get so much work."""
        self._budget = budget
        self._share = budget.share(work)
        self._simulator = simulator.metered_by(self._share)
        self._prover = Prover(self._simulator)
        self.is_finite = why_not_finite(simulator) is None

    def way_without(self, omission: Omission) -> Ruling | None:
        """An empty omission asks for any way."""
        if not self.is_finite:
            return None
        try:
            ruling = self._shunning(omission.shunned) if omission.shunned else self._leaving_untouched(omission)
        except Stopped:
            ruling = None
        stop_if_spent(self._budget)
        return ruling

    def _leaving_untouched(self, omission: Omission) -> Ruling | None:
        pieces = self._simulator.puzzle.pieces
        keeping = {index: piece.start for index, piece in enumerate(pieces) if piece.id in omission.left_alone}
        found = self._prover.ways(self._share, most=1, keeping=keeping)
        if not found.ways:
            return Ruling(None) if found.exact else None
        # The piece ends where it starts, but the others may have needed it to make way meanwhile.
        steps = self._prover.steps_to(found.ways[0], self._share)
        if steps is None or not self._simulator.wins(self._simulator.start, omission.strip(steps)):
            return None
        return Ruling(omission.strip(steps))

    def _shunning(self, idea: str) -> Ruling | None:
        simulator = self._simulator
        is_exact = True
        for found in self._ways_that_tell_of(idea):
            is_exact = is_exact and found.exact
            for way in found.ways:
                if not light_uses(simulator, with_poses(simulator.start, way.poses), winning_light(simulator), idea):
                    steps = self._prover.steps_to(way, self._share)
                    return None if steps is None else Ruling(steps)
        return Ruling(None) if is_exact else None

    @cached_property
    def _all_ways(self) -> Ways:
        return self._prover.ways(self._share)

    def _ways_that_tell_of(self, idea: str) -> Iterator[Ways]:
        """A way does not say which of two like pieces stands where, so one that is named is tried everywhere."""
        puzzle = self._simulator.puzzle
        index = puzzle.index_of.get(idea)
        if index is None or not _may_have_a_twin(puzzle, index):
            yield self._all_ways
            return
        piece = puzzle.pieces[index]
        for pose in chain([piece.start], choices_of(puzzle, piece).poses()):
            stop_if_spent(self._share)
            yield self._prover.ways(self._share, keeping={index: pose})


def _may_have_a_twin(puzzle: Puzzle, index: int) -> bool:
    of_its_kind = [other for other in puzzle.movable if puzzle.pieces[other].tag == puzzle.pieces[index].tag]
    return index in of_its_kind and len(of_its_kind) > 1
