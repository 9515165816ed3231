"""How often a player with no plan wins.

It sweeps one piece at a time, and lets go where the beams look nearest their targets. It knows nothing of the stored
answer, of wires, or of what a move will be good for later.
"""

import random
from typing import NamedTuple

from game.rules.time.metering import Allowance, Stopped, stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION
from game.solver.depth.player import Player

TRIES = 100
# Half of the tries are needed for the share to mean much. The others are made only while they come cheap.
_WORK_FOR_THE_FIRST_HALF = 35 * MILLION
_WORK_FOR_THE_SECOND_HALF = 6 * MILLION


class Planless(NamedTuple):
    tries: int
    wins: int

    @property
    def share(self) -> float | None:
        """None if the room is so heavy that not one try could be played to its end."""
        return self.wins / self.tries if self.tries else None


def measure_planless(simulator: Simulator, seed: int = 0, tries: int = TRIES) -> Planless:
    rng = random.Random(seed)
    half = tries // 2
    outcomes = _outcomes(simulator, rng, half, _WORK_FOR_THE_FIRST_HALF)
    outcomes += _outcomes(simulator, rng, tries - half, _WORK_FOR_THE_SECOND_HALF)
    return Planless(len(outcomes), sum(outcomes))


def _outcomes(simulator: Simulator, rng: random.Random, tries: int, work: int) -> list[bool]:
    """Whether each try won, for as many as the work allows."""
    player = Player(simulator.metered_by(Allowance(work, simulator.meter)), rng)
    outcomes = []
    try:
        for _ in range(tries):
            outcomes.append(player.play() is not None)
    except Stopped:
        stop_if_spent(simulator.meter)
    return outcomes
