"""Hints from the stored solution, for when no other way has been found."""

from contextlib import suppress

from game.puzzle.model.puzzle import Puzzle
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.ends import poses_after
from game.rules.moves.ordering import order_moves
from game.rules.time.metering import Stopped, stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.budget import Budget
from game.solver.hints.hint import Hint
from game.solver.hints.plans import first_moves
from game.solver.hints.telling import hint_for
from game.solver.search.polish import polish
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import winning_light


def hint_from_stored(simulator: Simulator, moment: Moment, budget: Budget, trim: bool) -> Hint | None:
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
            return hint_for(simulator, moment, list(moves))
    except Stopped:
        pass
    return stored_from_the_start(simulator, moment, budget)


def stored_from_the_start(simulator: Simulator, moment: Moment, budget: Budget) -> Hint | None:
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
    return hint_for(simulator, simulator.start, list(solution))._replace(restart=moment != simulator.start)


def _trimmed(simulator: Simulator, moment: Moment, goal: Poses) -> Poses:
    """Without the changes that the player's arrangement makes needless."""
    differing = [index for index, pose in goal.items() if pose != simulator.pose_of(moment, index)]
    problem = SearchProblem(simulator, moment, differing, winning_light(simulator))
    arrangement = problem.arrangement_of(goal)
    if not problem.is_answer(arrangement, simulator.meter):
        return goal
    return problem.changes_for(polish(problem, arrangement, simulator.meter).arrangement, moment)


def unchecked_hint(puzzle: Puzzle, budget: Budget) -> Hint | None:
    """The stored solution as it is written, for when there is no time even to set the room up."""
    if puzzle.solution is None or budget.is_cancelled:
        return None
    poses = {index: each.start for index, each in enumerate(puzzle.pieces)}
    placements: Poses = {}
    for move in first_moves(puzzle.solution):
        placements |= poses_after(puzzle, move, poses.__getitem__)
        poses |= placements
    return Hint(list(puzzle.solution), placements, restart=True)
