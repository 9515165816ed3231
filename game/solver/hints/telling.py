"""From steps that win to a hint: which piece to tell of first, and what a wait is for."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from game.puzzle.model.moves import Move, Step
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.ordering import with_moves
from game.rules.time.metering import UNMETERED, Meter, Stopped
from game.rules.time.simulator import Simulator
from game.solver.hints.hint import Hint
from game.solver.hints.plans import Leg, first_moves, is_near, legs_of

_MOST_PLACES_TRIED = 14


def hint_for(simulator: Simulator, start: Moment, steps: list[Step]) -> Hint:
    legs = legs_within(simulator.meter, simulator, start, steps)
    newly_set_off = legs[1].set_off - legs[0].set_off if len(legs) > 1 else frozenset()
    placements = placements_for(simulator, start, first_moves(steps))
    return Hint(steps, placements, awaited=min(newly_set_off, default=None), legs=legs)


def placements_for(simulator: Simulator, start: Moment, moves: list[Move]) -> Poses:
    """In the order in which light reaches them, or among machinery, where order matters, in that of the moves.

    Pieces that only need adjusting come last, and the first is one whose place is free.
    """
    puzzle = simulator.puzzle
    arranged = with_moves(simulator, start, moves)
    moved = [puzzle.index_of[name] for move in moves for name in move.pieces]
    # This is one trace and a few looks, which are not worth losing the hint for.
    simulator = simulator.metered_by(UNMETERED)
    lit = [] if simulator.has_machinery else lit_movables(simulator, arranged)
    ends = {index: simulator.pose_of(arranged, index) for index in moved}
    order = [index for index in dict.fromkeys([*lit, *moved]) if index in ends]
    order.sort(key=lambda index: is_near(puzzle, index, simulator.pose_of(start, index), ends[index]))
    free = (index for index in order[:_MOST_PLACES_TRIED] if not simulator.pose_objection(start, index, ends[index]))
    return {index: ends[index] for index in [*islice(free, 1), *order]}


def legs_within(budget: Meter, simulator: Simulator, start: Moment, steps: Sequence[Step]) -> list[Leg]:
    with suppress(Stopped):
        return legs_of(simulator.metered_by(budget), start, steps)
    return []


def lit_movables(simulator: Simulator, moment: Moment) -> list[int]:
    """In the order in which light reaches them."""
    return [index for index in simulator.light(moment).tree.pieces_met() if simulator.puzzle.pieces[index].allow]
