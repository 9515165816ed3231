"""How much a solution has to get right. docs/solver.md says what each term stands for."""

import math
from collections.abc import Sequence

from game.puzzle.model.moves import Step
from game.rules.time.simulator import Simulator, with_poses
from game.solver.analysis.fairness import WinningWindow, stages_of
from game.solver.search.windows import least_window


def estimate_difficulty(simulator: Simulator, steps: Sequence[Step], windows: Sequence[WinningWindow]) -> float:
    changed = [window for window in windows if window.changed]
    placings = {(window.stage, window.freedom.piece) for window in changed}
    further_freedoms = len(changed) - len(placings)
    double_duty = _double_duty(simulator, steps, {piece for _, piece in placings})
    further_stages = len(stages_of(steps)) - 1
    digits = sum(_digits_to_get_right(window) for window in changed)
    return round(len(placings) + 0.5 * further_freedoms + double_duty + 2 * further_stages + 0.5 * digits, 1)


def _digits_to_get_right(window: WinningWindow) -> float:
    freedom = window.freedom
    width = max(window.width, least_window(freedom))
    return math.log10(max((freedom.high - freedom.low) / width, 1))


def _double_duty(simulator: Simulator, steps: Sequence[Step], pieces: set[int]) -> int:
    """For each piece, the targets and lit sensors beyond the first that fail when it is put back."""
    won = simulator.replay(simulator.start, steps).moment
    powered = simulator.light(won).powered
    total = 0
    for index in pieces:
        without = simulator.light(with_poses(won, {index: simulator.start.poses[index]}))
        served = len(simulator.targets) - len(without.satisfied) + len(powered - without.powered)
        total += max(served - 1, 0)
    return total
