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
from game.solver.analysis.usage import Usage
from game.solver.budget import Budget
from game.solver.patience import Patience
from game.solver.planning.planner import Planner
from game.solver.written_stages import stages_of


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


class Effort(NamedTuple):
    """The work of a search. It has the least in any case, and up to the most as it finds kinds of light."""

    least: float
    most: float

    @classmethod
    def exactly(cls, work: float) -> "Effort":
        return cls(work, work)

    def times(self, share: float) -> "Effort":
        return Effort(share * self.least, share * self.most)


class Repair(NamedTuple):
    """Where to take up a known answer, and what may change from there."""

    stage: int
    free: list[int]
    effort: Effort


class Errand(NamedTuple):
    omission: Omission
    answer: Sequence[Step]  # one that wins, but not without it
    repairs: Sequence[Repair]
    afresh: Effort  # for the search from the start
    seed: int


def seek(puzzle: Puzzle, errand: Errand, budget: Budget) -> list[Step] | None:
    """Outward from the known answer, and then afresh. Raises `Stopped` unless it finds a way or has all its work."""
    seeker = _Seeker(Simulator(replace(puzzle, solution=None), budget), errand, Patience(budget))
    for repair in errand.repairs:
        steps = seeker.repair(repair)
        if steps is not None:
            return steps
    steps = seeker.start_afresh()
    if steps is None:
        stop_if_spent(budget)
    return steps


class _Seeker:
    def __init__(self, simulator: Simulator, errand: Errand, patience: Patience) -> None:
        self._simulator = simulator
        self._errand = errand
        self._patience = patience

    def start_afresh(self) -> list[Step] | None:
        free = self._errand.omission.free_pieces(self._simulator.puzzle)
        return self._plan(self._simulator.start, free, self._errand.afresh)

    def repair(self, repair: Repair) -> list[Step] | None:
        """Play the answer to the end of a stage's moves, less what must be left out, and search on from there."""
        simulator = self._simulator
        answer = self._errand.answer
        omission = self._errand.omission
        stage = stages_of(answer)[repair.stage]
        earlier_steps = omission.strip(answer[: stage.steps_before])
        before = simulator.play(simulator.start, earlier_steps)
        if before.objection:
            return None
        # Unchecked, since the piece that is left at its start may be in another's way. The search moves that one on.
        broken = with_moves(simulator, before.moment, _first_moves(omission.strip(stage.moves)))
        found = self._plan(broken, repair.free, repair.effort)
        if found is None:
            return None

        # The stage's own moves and those that mend it are made into one set of moves.
        mending = _first_moves(found)
        mended = with_moves(simulator, broken, mending)
        poses = {index: mended.poses[index] for index in simulator.puzzle.movable}
        moves = order_moves(simulator, before.moment, poses)
        if moves is None:
            return None
        steps = [*earlier_steps, *moves, *found[len(mending) :]]
        return steps if simulator.wins(simulator.start, steps) else None

    def _plan(self, start: Moment, free: list[int], effort: Effort) -> list[Step] | None:
        idea = self._errand.omission.shunned

        def does_without(steps: list[Step]) -> bool:
            """The search shuns an idea on the way to what it aims at, but may win by light that it did not aim."""
            return not (idea and Usage(self._simulator, start, steps).uses(idea))

        planner = Planner(
            self._simulator,
            start,
            self._patience.next_share(effort.least, effort.most),
            free=free,
            seed=self._errand.seed,
            shun=idea,
            accepts=does_without,
            patience=self._patience,
        )
        return planner.run()


def _first_moves(steps: Sequence[Step]) -> list[Move]:
    return stages_of(steps)[0].moves
