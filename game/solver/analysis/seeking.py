"""One search for a way to win that does without something. It is a job of values, and needs no other's result."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.puzzle.model.moves import Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.moves.ordering import order_moves, with_moves
from game.rules.time.metering import stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.analysis.fairness import stages_of
from game.solver.analysis.usage import Usage
from game.solver.budget import Budget
from game.solver.planning.planner import Planner


class Omission(NamedTuple):
    """What a way must do without. At most one of the first two is given."""

    untouched: str = ""  # the id of a movable piece
    shunned: str = ""  # an idea, as in `requires`
    stand_ins: tuple[str, ...] = ()  # the ids of decoys just like the untouched piece, which stay untouched too

    @property
    def name(self) -> str:
        return self.untouched or self.shunned

    @property
    def left_alone(self) -> set[str]:
        return {self.untouched, *self.stand_ins} if self.untouched else set()

    def free_pieces(self, puzzle: Puzzle) -> list[int]:
        return [index for index in puzzle.movable if puzzle.pieces[index].id not in self.left_alone]

    def strip(self, steps: Sequence[Step]) -> list[Step]:
        """The steps, less the moves of the pieces that stay untouched."""
        return [step for step in steps if not (isinstance(step, Move) and self.left_alone & set(step.pieces))]


class Repair(NamedTuple):
    """Where to take up a known answer, and what may change from there."""

    stage: int
    free: list[int]
    work: float


class Errand(NamedTuple):
    omission: Omission
    answer: Sequence[Step]  # one that wins, but not without it
    repairs: Sequence[Repair]
    work: float  # for the search from the start
    seed: int


def seek(puzzle: Puzzle, errand: Errand, budget: Budget) -> list[Step] | None:
    """Outward from the known answer, and then afresh. Raises `Stopped` unless it finds a way or has all its work."""
    simulator = Simulator(replace(puzzle, solution=None), budget)
    for repair in errand.repairs:
        steps = _repair(simulator, errand, repair, budget.share(repair.work))
        if steps is not None:
            return steps
    steps = _plan(simulator, simulator.start, errand.omission.free_pieces(puzzle), errand, budget.share(errand.work))
    if steps is None:
        stop_if_spent(budget)
    return steps


def _plan(simulator: Simulator, start: Moment, free: list[int], errand: Errand, budget: Budget) -> list[Step] | None:
    idea = errand.omission.shunned

    def does_without(steps: list[Step]) -> bool:
        """The search shuns an idea on the way to what it aims at, but may win by light that it did not aim."""
        return not (idea and Usage(simulator, start, steps).uses(idea))

    return Planner(simulator, start, budget, free=free, seed=errand.seed, shun=idea, accepts=does_without).run()


def _repair(simulator: Simulator, errand: Errand, repair: Repair, budget: Budget) -> list[Step] | None:
    """Play the answer to the end of a stage's moves, leaving out what must be left out, and search on from there."""
    stage = stages_of(errand.answer)[repair.stage]
    earlier_steps = errand.omission.strip(errand.answer[: stage.steps_before])
    before = simulator.play(simulator.start, earlier_steps)
    if before.objection:
        return None
    # Unchecked, since the piece that is left at its start may be in another's way. The search moves that one on.
    broken = with_moves(simulator, before.moment, _first_moves(errand.omission.strip(stage.moves)))
    found = _plan(simulator, broken, repair.free, errand, budget)
    if found is None:
        return None

    # The stage's own moves and those that mend it are made into one set of moves.
    mending = _first_moves(found)
    mended = with_moves(simulator, broken, mending)
    moves = order_moves(simulator, before.moment, {index: mended.poses[index] for index in simulator.puzzle.movable})
    if moves is None:
        return None
    steps = [*earlier_steps, *moves, *found[len(mending) :]]
    return steps if simulator.wins(simulator.start, steps) else None


def _first_moves(steps: Sequence[Step]) -> list[Move]:
    return stages_of(steps)[0].moves
