"""The stages of steps that are already written. Those of a plan in the making are in `planning`."""

from collections.abc import Sequence
from typing import NamedTuple

from game.puzzle.model.moves import Move, Step, Wait


class WrittenStage(NamedTuple):
    """A run of moves, and the wait that follows it."""

    moves: list[Move]
    seconds: float = 0.0
    steps_before: int = 0


def stages_of(steps: Sequence[Step]) -> list[WrittenStage]:
    stages = [WrittenStage([])]
    for count, step in enumerate(steps):
        last = stages[-1]
        if isinstance(step, Wait):
            stages[-1] = last._replace(seconds=last.seconds + step.seconds)
        elif last.seconds:
            stages.append(WrittenStage([step], steps_before=count))
        else:
            last.moves.append(step)
    return stages
