"""Whether an answer leaves a person the time to make its moves."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from game.puzzle.model.moves import Move, Step
from game.rules.time.clock import TICKS_PER_SECOND
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION
from game.solver.planning.person import TICKS_A_MOVE, Person

# For trying other pauses: before an answer is failed, and at each step of finding out where it fails.
_WORK_TO_JUDGE = 40 * MILLION
_WORK_TO_LOCATE = 2 * MILLION


class Hurry(NamedTuple):
    """The first move for which there is too little time."""

    number: int  # among the steps, from 1
    move: Move
    seconds: float  # the most that it may take, after the moves before it have had their full time


def find_hurry(simulator: Simulator, solution: Sequence[Step]) -> Hurry | None:
    """None if the solution, which must win as written, also wins at a person's pace with pauses of their choosing."""
    numbers = [number for number, step in enumerate(solution, start=1) if isinstance(step, Move)]
    if not simulator.has_machinery or not numbers:
        return None
    person = Person(simulator, simulator.start, solution)
    count = len(numbers)
    if person.wins_somehow([TICKS_A_MOVE] * count, _WORK_TO_JUDGE):
        return None

    def loses(at: int, ticks: int) -> bool:
        """With this long for one move, the full time for those before it, and none for those after."""
        durations = [TICKS_A_MOVE] * at + [ticks] + [0] * (count - at - 1)
        return not person.wins_somehow(durations, _WORK_TO_LOCATE)

    first = bisect_left(range(count - 1), True, key=lambda at: loses(at, TICKS_A_MOVE))
    too_long = bisect_left(range(TICKS_A_MOVE), True, lo=1, key=lambda ticks: loses(first, ticks))
    return Hurry(numbers[first], person.moves[first], (too_long - 1) / TICKS_PER_SECOND)
