"""How much of an answer must be thought out together. docs/depth.md says what each term stands for."""

from collections.abc import Sequence

from game.puzzle.model.moves import Step
from game.rules.moves.ordering import moves_between, with_moves
from game.rules.time.clock import ticks_in
from game.rules.time.simulator import Simulator
from game.solver.depth.knots import Knot, Setting, knots_of
from game.solver.written_stages import WrittenStage, stages_of

_A_PIECE = 1.0
_A_FURTHER_FREEDOM = 0.5
_A_FURTHER_JOB = 1.0
_A_LINK = 1.0
_HAVING_STAGES = 0.5
_HAVING_AN_ORDER = 1.0
# Each knot counts this much of what the next harder one does, so no number of easy ones adds up to a hard one.
_FADING = 1 / 3


def estimate_difficulty(simulator: Simulator, steps: Sequence[Step]) -> float:
    efforts = sorted(map(_effort_of, knots_of(simulator, steps)), reverse=True)
    total = sum(effort * _FADING**rank for rank, effort in enumerate(efforts))
    stages = stages_of(steps)
    if len(stages) > 1:
        total += _HAVING_STAGES
    if len(stages) > 2 and not _wins_backwards(simulator, stages):
        total += _HAVING_AN_ORDER
    return round(total, 1)


def _wins_backwards(simulator: Simulator, stages: list[WrittenStage]) -> bool:
    """With all stages but the last in reverse order."""
    *earlier, last = stages
    moment = simulator.start
    for stage in [*reversed(earlier), last]:
        moment = with_moves(simulator, moment, stage.moves)
        moment = simulator.pass_time(moment, ticks_in(stage.seconds)).moment
    return simulator.wins(moment)


def _effort_of(knot: Knot) -> float:
    links = len(knot.settings) + knot.leans_on - 1
    pieces = sum(_A_PIECE + _A_FURTHER_FREEDOM * _further_freedoms(setting) for setting in knot.settings)
    return pieces + _A_LINK * links + _A_FURTHER_JOB * knot.further_jobs


def _further_freedoms(setting: Setting) -> int:
    """Of its place, its angle and its size."""
    return max(len(moves_between("", setting.before, setting.after)) - 1, 0)
