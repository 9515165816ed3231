"""Help that starts from the player's own arrangement, and disturbs as little of it as it can."""

import time
from collections.abc import Sequence, Set
from contextlib import suppress

from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.history import Moment
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget, Grace
from game.solver.hints.hint import NO_PAST, Hint, Past
from game.solver.hints.looking_back import look_back
from game.solver.hints.plans import Leg, first_moves, is_near, joined
from game.solver.hints.searching import search_nearby
from game.solver.hints.stored import hint_from_stored, stored_from_the_start, unchecked_hint
from game.solver.hints.telling import hint_for, legs_within, placements_for
from game.solver.planning.planner import Planner
from game.solver.proof.advice import advise
from game.solver.proof.prover import Prover

HINT_WORK = 7 * MILLION
LONGEST_SEARCH = 0.7  # seconds

# What the stored solution gets once the search has used the budget up.
_GRACE = Grace(work=2 * MILLION, seconds=0.15)
# A room whose model takes more than this share to build is left to the search.
_SHARE_FOR_A_MODEL = 0.5
# Shares of what is left.
_SHARE_FOR_JOINING = 0.5
_SHARE_FOR_SEARCHING = 0.7
_SHARE_FOR_AN_EARLIER_POINT = 0.5


def find_hint(puzzle: Puzzle, moment: Moment, budget: Budget, past: Past = NO_PAST) -> Hint | None:
    """By proof, or by the way that is being followed, or by searching, or failing that from the stored solution."""
    overtime = budget.share(grace=_GRACE)
    try:
        simulator = Simulator(puzzle, overtime)
    except Stopped:
        return unchecked_hint(puzzle, budget)
    if proved := _proved_hint(simulator, moment, budget):
        return proved
    if onward := _hint_to_go_on(simulator, moment, budget, past.followed):
        return onward
    if simulator.has_machinery:
        return _hint_among_machinery(simulator, moment, budget, past, may_search=True)
    steps = search_nearby(simulator.metered_by(budget), moment, budget, HINT_WORK)
    if steps is not None:
        return hint_for(simulator, moment, steps)
    return hint_from_stored(simulator, moment, overtime, trim=True)


def stored_hint(puzzle: Puzzle, moment: Moment, budget: Budget, past: Past = NO_PAST) -> Hint | None:
    """The stored solution, reached from where the player is. It does without the compiled search."""
    try:
        simulator = Simulator(puzzle, budget)
    except Stopped:
        return unchecked_hint(puzzle, budget)
    if simulator.has_machinery:
        return _hint_among_machinery(simulator, moment, budget, past, may_search=False)
    return hint_from_stored(simulator, moment, budget, trim=False)


def _part_of(budget: Budget, share: float) -> Budget:
    """A share of the work and the time that are left."""
    now = time.monotonic()
    return Budget(budget.work_left * share, now + (budget.deadline - now) * share, parent=budget)


def _joined_within(budget: Budget, simulator: Simulator, moment: Moment, legs: Sequence[Leg]) -> list[Step] | None:
    with suppress(Stopped):
        return joined(simulator.metered_by(budget), moment, legs) if legs else None
    return None


def _hint_to_go_on(simulator: Simulator, moment: Moment, budget: Budget, legs: Sequence[Leg]) -> Hint | None:
    """None if all that is left is adjusting: the search is better at telling which one piece needs that."""
    steps = _joined_within(_part_of(budget, _SHARE_FOR_JOINING), simulator, moment, legs)
    if steps is None:
        return None
    hint = hint_for(simulator, moment, steps)
    placements = hint.placements.items()
    are_near = [is_near(simulator.puzzle, index, simulator.pose_of(moment, index), end) for index, end in placements]
    return None if are_near and all(are_near) else hint


def _hint_among_machinery(
    simulator: Simulator, moment: Moment, budget: Budget, past: Past, may_search: bool
) -> Hint | None:
    """Here a move can be beyond mending, so the way may have to start from an earlier point."""
    solution = simulator.puzzle.solution
    joining = _part_of(budget, _SHARE_FOR_JOINING)
    stored_legs = legs_within(joining, simulator, simulator.start, solution) if solution else []
    legs = [*stored_legs, *past.followed]
    steps = _joined_within(joining, simulator, moment, legs)
    if may_search:
        is_the_only_hope = steps is None and not past.undoable
        searching = budget if is_the_only_hope else _part_of(budget, _SHARE_FOR_SEARCHING)
        found = search_nearby(simulator.metered_by(searching), moment, searching, HINT_WORK)
        steps = steps if found is None else found
    if steps is not None:
        return hint_for(simulator, moment, steps)

    def way_from(earlier: Moment) -> list[Step] | None:
        if stored_legs or not may_search:
            return joined(simulator, earlier, legs)
        return Planner(simulator, earlier, _part_of(budget, _SHARE_FOR_AN_EARLIER_POINT)).run()

    with suppress(Stopped):
        if way := look_back(simulator, moment, past.undoable, way_from):
            cause = _lasting(simulator, simulator.set_off(moment) - simulator.set_off(way.moment))
            return Hint(way.steps, placements={}, back_to=way.moment, cause=cause)
    return stored_from_the_start(simulator, moment, budget)


def _lasting(simulator: Simulator, reactors: Set[int]) -> int | None:
    """One of these that stays set off in the dark."""
    return min((index for index in reactors if simulator.reactions[index].remembers), default=None)


def _proved_hint(simulator: Simulator, moment: Moment, budget: Budget) -> Hint | None:
    """The simulator has its own meter, so that what is proved at the last moment is not lost."""
    prover = Prover(simulator)
    try:
        if not prover.is_ready(budget.share(HINT_WORK * _SHARE_FOR_A_MODEL)) or simulator.wins(moment):
            return None
        advice = advise(prover, simulator, moment, budget)
        steps = advice and prover.steps_to(advice.way, simulator.meter, moment)
    except Stopped:
        return None
    if not advice or not steps:
        return None
    placements = {advice.piece: advice.way.poses[advice.piece]}
    placements |= placements_for(simulator, moment, first_moves(steps))
    return Hint(steps, placements, claim=advice.claim, others=advice.others)
