"""Help that starts from the player's own arrangement, and disturbs as little of it as it can."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.landing import poses_after
from game.rules.moves.ordering import order_moves, with_moves
from game.rules.time.metering import UNMETERED, Stopped, charge
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget, Grace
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


class Hint(NamedTuple):
    steps: list[Step]
    restart: bool  # the steps begin from the room's start, not from where the player is
    piece: int | None  # the one to look at first; None if all that is left is to wait
    ghost: Pose | None
    claim: Claim = Claim.NONE
    others: tuple[int, ...] = ()  # the pieces that it clashes with


def find_hint(puzzle: Puzzle, moment: Moment, budget: Budget) -> Hint | None:
    """By proof, or by searching, or failing that from the stored solution."""
    overtime = budget.share(grace=_GRACE)
    try:
        simulator = Simulator(puzzle, overtime)
    except Stopped:
        return _unchecked_hint(puzzle, budget)
    if proved := _proved_hint(simulator, moment, budget):
        return proved
    steps = _search(simulator.metered_by(budget), moment, budget)
    if steps is not None:
        return _hint(simulator, moment, steps)
    return _hint_from_stored(simulator, moment, overtime, trim=True)


def stored_hint(puzzle: Puzzle, moment: Moment, budget: Budget) -> Hint | None:
    """The stored solution, reached from where the player is. It does without the compiled search."""
    try:
        return _hint_from_stored(Simulator(puzzle, budget), moment, budget, trim=False)
    except Stopped:
        return _unchecked_hint(puzzle, budget)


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
    ghost = advice.way.poses[advice.piece]
    return Hint(steps, restart=False, piece=advice.piece, ghost=ghost, claim=advice.claim, others=advice.others)


def _search(simulator: Simulator, moment: Moment, budget: Budget) -> list[Step] | None:
    try:
        for free, share in _widening(simulator.puzzle, _lit_movables(simulator, moment)):
            charge(budget, 0)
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
        if budget.is_cancelled:
            return None
    hint = _hint(simulator, simulator.start, list(puzzle.solution))
    return hint._replace(restart=moment != simulator.start)


def _trimmed(simulator: Simulator, moment: Moment, goal: Poses) -> Poses:
    """Without the changes that the player's arrangement makes needless."""
    differing = [index for index, pose in goal.items() if pose != simulator.pose_of(moment, index)]
    problem = SearchProblem(simulator, moment, differing, winning_light(simulator))
    arrangement = problem.arrangement_of(goal)
    if not problem.is_answer(arrangement, simulator.meter):
        return goal
    return problem.changes_for(polish(problem, arrangement, simulator.meter).arrangement, moment)


def _hint(simulator: Simulator, start: Moment, steps: list[Step]) -> Hint:
    """The piece to look at is the first that light reaches, of those that the first stage moves."""
    moves = _first_moves(steps)
    if not moves:
        return Hint(steps, restart=False, piece=None, ghost=None)
    arranged = with_moves(simulator, start, moves)
    moved = dict.fromkeys(simulator.puzzle.index_of[name] for move in moves for name in move.pieces)
    # This is one trace, and is not worth losing the hint for.
    lit = _lit_movables(simulator.metered_by(UNMETERED), arranged)
    piece = next(index for index in [*lit, *moved] if index in moved)
    return Hint(steps, restart=False, piece=piece, ghost=simulator.pose_of(arranged, piece))


def _unchecked_hint(puzzle: Puzzle, budget: Budget) -> Hint | None:
    """The stored solution as it is written, for when there is no time even to set the room up."""
    if puzzle.solution is None or budget.is_cancelled:
        return None
    moves = _first_moves(puzzle.solution)
    if not moves:
        return Hint(list(puzzle.solution), restart=True, piece=None, ghost=None)
    piece = puzzle.index_of[moves[0].piece]
    moved = [puzzle.index_of[name] for move in moves for name in move.pieces]
    poses = {index: puzzle.pieces[index].start for index in moved}
    for move in moves:
        poses |= poses_after(puzzle, move, poses.__getitem__)
    return Hint(list(puzzle.solution), restart=True, piece=piece, ghost=poses[piece])


def _first_moves(steps: Sequence[Step]) -> list[Move]:
    moves = []
    for step in steps:
        if not isinstance(step, Move):
            break
        moves.append(step)
    return moves
