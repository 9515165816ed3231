"""Help that starts from the player's own arrangement, and disturbs as little of it as it can."""

import time
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.landing import poses_after
from game.rules.moves.ordering import order_moves, with_moves
from game.rules.time.metering import UNMETERED, Meter, Stopped, stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget, Grace
from game.solver.hints.looking_back import look_back
from game.solver.hints.plans import Leg, first_moves, is_near, joined, legs_of
from game.solver.planning.planner import Planner
from game.solver.proof.advice import Claim, advise
from game.solver.proof.prover import Prover
from game.solver.search.polish import polish
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import winning_light

HINT_WORK = 7 * MILLION
LONGEST_SEARCH = 0.7  # seconds

# What the stored solution gets once the search has used the budget up.
_GRACE = Grace(work=2 * MILLION, seconds=0.15)
_MOST_NARROW_TRIES = 14
# Shares of the work: for each try with one piece, and for the tries with the light's far end together.
_SHARE_FOR_ONE_PIECE = 0.005
_SHARE_FOR_FAR_ENDS = 0.35
# A room whose model takes more than this share to build is left to the search.
_SHARE_FOR_A_MODEL = 0.5
# Shares of what is left.
_SHARE_FOR_JOINING = 0.5
_SHARE_FOR_SEARCHING = 0.7
_SHARE_FOR_AN_EARLIER_POINT = 0.5


class Hint(NamedTuple):
    steps: list[Step]
    placements: Poses  # where the moves before the first wait put their pieces, in the order in which to tell of them
    # If no way was found from where the player is, which does not prove that there is none, the steps begin from
    # the room's start or from a point in the undo history.
    restart: bool = False
    back_to: Moment | None = None
    claim: Claim = Claim.NONE
    others: tuple[int, ...] = ()  # the pieces that the first one clashes with
    cause: int | None = None  # if it goes back: what has been set off for good since then
    awaited: int | None = None  # what the first wait is for
    legs: Sequence[Leg] = ()

    @property
    def piece(self) -> int | None:
        """The one to look at first; None if the next thing to do is to wait."""
        return next(iter(self.placements), None)

    @property
    def ghost(self) -> Pose | None:
        return next(iter(self.placements.values()), None)


class Past(NamedTuple):
    """What led to the moment that a hint is asked for."""

    undoable: Sequence[Moment] = ()
    followed: Sequence[Leg] = ()  # of the last hint, if the player has done nothing but follow it


NO_PAST = Past()


def find_hint(puzzle: Puzzle, moment: Moment, budget: Budget, past: Past = NO_PAST) -> Hint | None:
    """By proof, or by the way that is being followed, or by searching, or failing that from the stored solution."""
    overtime = budget.share(grace=_GRACE)
    try:
        simulator = Simulator(puzzle, overtime)
    except Stopped:
        return _unchecked_hint(puzzle, budget)
    if proved := _proved_hint(simulator, moment, budget):
        return proved
    if onward := _hint_to_go_on(simulator, moment, budget, past.followed):
        return onward
    if simulator.has_machinery:
        return _hint_among_machinery(simulator, moment, budget, past, may_search=True)
    steps = _search(simulator.metered_by(budget), moment, budget)
    if steps is not None:
        return _hint(simulator, moment, steps)
    return _hint_from_stored(simulator, moment, overtime, trim=True)


def stored_hint(puzzle: Puzzle, moment: Moment, budget: Budget, past: Past = NO_PAST) -> Hint | None:
    """The stored solution, reached from where the player is. It does without the compiled search."""
    try:
        simulator = Simulator(puzzle, budget)
    except Stopped:
        return _unchecked_hint(puzzle, budget)
    if simulator.has_machinery:
        return _hint_among_machinery(simulator, moment, budget, past, may_search=False)
    return _hint_from_stored(simulator, moment, budget, trim=False)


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
    hint = _hint(simulator, moment, steps)
    placements = hint.placements.items()
    are_near = [is_near(simulator.puzzle, index, simulator.pose_of(moment, index), end) for index, end in placements]
    return None if are_near and all(are_near) else hint


def _hint_among_machinery(
    simulator: Simulator, moment: Moment, budget: Budget, past: Past, may_search: bool
) -> Hint | None:
    """Here a move can be beyond mending, so the way may have to start from an earlier point."""
    solution = simulator.puzzle.solution
    joining = _part_of(budget, _SHARE_FOR_JOINING)
    stored_legs = _legs_within(joining, simulator, simulator.start, solution) if solution else []
    legs = [*stored_legs, *past.followed]
    steps = _joined_within(joining, simulator, moment, legs)
    if may_search:
        is_the_only_hope = steps is None and not past.undoable
        searching = budget if is_the_only_hope else _part_of(budget, _SHARE_FOR_SEARCHING)
        found = _search(simulator.metered_by(searching), moment, searching)
        steps = steps if found is None else found
    if steps is not None:
        return _hint(simulator, moment, steps)

    def way_from(earlier: Moment) -> list[Step] | None:
        if stored_legs or not may_search:
            return joined(simulator, earlier, legs)
        return Planner(simulator, earlier, _part_of(budget, _SHARE_FOR_AN_EARLIER_POINT)).run()

    with suppress(Stopped):
        if way := look_back(simulator, moment, past.undoable, way_from):
            cause = _lasting(simulator, simulator.set_off(moment) - simulator.set_off(way.moment))
            return Hint(way.steps, placements={}, back_to=way.moment, cause=cause)
    return _stored_from_the_start(simulator, moment, budget)


def _legs_within(budget: Meter, simulator: Simulator, start: Moment, steps: Sequence[Step]) -> list[Leg]:
    with suppress(Stopped):
        return legs_of(simulator.metered_by(budget), start, steps)
    return []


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
    placements |= _placements(simulator, moment, first_moves(steps))
    return Hint(steps, placements, claim=advice.claim, others=advice.others)


def _search(simulator: Simulator, moment: Moment, budget: Budget) -> list[Step] | None:
    try:
        for free, share in _widening(simulator.puzzle, _lit_movables(simulator, moment)):
            stop_if_spent(budget)
            steps = Planner(simulator, moment, budget, free=free).run(effort=HINT_WORK * share)
            if steps is not None:
                return steps
    except Stopped:
        pass
    return None


def _lit_movables(simulator: Simulator, moment: Moment) -> list[int]:
    """In the order in which light reaches them."""
    return [index for index in simulator.light(moment).tree.pieces_met() if simulator.puzzle.pieces[index].allow]


def _widening(puzzle: Puzzle, lit: list[int]) -> Iterator[tuple[list[int], float]]:
    """Sets of pieces to change, and their shares of the work: one piece, then ever more of the light's far end."""
    unlit = sorted(set(puzzle.movable).difference(lit))
    for index in [*reversed(lit), *unlit][:_MOST_NARROW_TRIES]:
        yield [index], _SHARE_FOR_ONE_PIECE
    for kept in range(len(lit), 0, -1)[:_MOST_NARROW_TRIES]:
        free = unlit + lit[kept:]
        if len(free) > 1:
            yield free, _SHARE_FOR_FAR_ENDS / len(lit)
    yield list(puzzle.movable), 1.0


def _hint_from_stored(simulator: Simulator, moment: Moment, budget: Budget, trim: bool) -> Hint | None:
    puzzle = simulator.puzzle
    if puzzle.solution is None:
        return None
    try:
        ending = simulator.replay(simulator.start, puzzle.solution)
        if ending.objection or not ending.won:
            return None
        goal = {index: ending.moment.poses[index] for index in puzzle.movable}
        if trim:
            goal = _trimmed(simulator, moment, goal)
        moves = order_moves(simulator, moment, goal)
        if moves is not None and simulator.wins(moment, moves):
            return _hint(simulator, moment, list(moves))
    except Stopped:
        pass
    return _stored_from_the_start(simulator, moment, budget)


def _stored_from_the_start(simulator: Simulator, moment: Moment, budget: Budget) -> Hint | None:
    """None if it is seen not to win."""
    solution = simulator.puzzle.solution
    if solution is None:
        return None
    with suppress(Stopped):
        stop_if_spent(simulator.meter)
        if not simulator.wins(simulator.start, solution):
            return None
    if budget.is_cancelled:
        return None
    return _hint(simulator, simulator.start, list(solution))._replace(restart=moment != simulator.start)


def _trimmed(simulator: Simulator, moment: Moment, goal: Poses) -> Poses:
    """Without the changes that the player's arrangement makes needless."""
    differing = [index for index, pose in goal.items() if pose != simulator.pose_of(moment, index)]
    problem = SearchProblem(simulator, moment, differing, winning_light(simulator))
    arrangement = problem.arrangement_of(goal)
    if not problem.is_answer(arrangement, simulator.meter):
        return goal
    return problem.changes_for(polish(problem, arrangement, simulator.meter).arrangement, moment)


def _hint(simulator: Simulator, start: Moment, steps: list[Step]) -> Hint:
    legs = _legs_within(simulator.meter, simulator, start, steps)
    newly_set_off = legs[1].set_off - legs[0].set_off if len(legs) > 1 else frozenset()
    placements = _placements(simulator, start, first_moves(steps))
    return Hint(steps, placements, awaited=min(newly_set_off, default=None), legs=legs)


def _placements(simulator: Simulator, start: Moment, moves: list[Move]) -> Poses:
    """In the order in which light reaches them, or among machinery, where order matters, in that of the moves.

    Pieces that only need adjusting come last, and the first is one whose place is free.
    """
    puzzle = simulator.puzzle
    arranged = with_moves(simulator, start, moves)
    moved = [puzzle.index_of[name] for move in moves for name in move.pieces]
    # This is one trace and a few looks, which are not worth losing the hint for.
    simulator = simulator.metered_by(UNMETERED)
    lit = [] if simulator.has_machinery else _lit_movables(simulator, arranged)
    ends = {index: simulator.pose_of(arranged, index) for index in moved}
    order = [index for index in dict.fromkeys([*lit, *moved]) if index in ends]
    order.sort(key=lambda index: is_near(puzzle, index, simulator.pose_of(start, index), ends[index]))
    free = (index for index in order[:_MOST_NARROW_TRIES] if not simulator.pose_objection(start, index, ends[index]))
    return {index: ends[index] for index in [*islice(free, 1), *order]}


def _unchecked_hint(puzzle: Puzzle, budget: Budget) -> Hint | None:
    """The stored solution as it is written, for when there is no time even to set the room up."""
    if puzzle.solution is None or budget.is_cancelled:
        return None
    poses = {index: each.start for index, each in enumerate(puzzle.pieces)}
    placements: Poses = {}
    for move in first_moves(puzzle.solution):
        placements |= poses_after(puzzle, move, poses.__getitem__)
        poses |= placements
    return Hint(list(puzzle.solution), placements, restart=True)
