"""The kernel of the planless player: one sweep of one piece."""

import math
import random

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Table
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import distance_from, lack, nearness
from game.solver.search.kernels.posing import bounded, copy_into, count_steps, forget_the_light, must_stop, shine
from game.solver.search.kernels.tables import PROBE, TRIAL, Space

# After its glances a sweep closes in on the best, by a stride to each side that halves this many times.
_HALVINGS = 4
# The eye errs by up to this, which is how a player gets out of a rut. It is less than the worth of any light gained.
_ROUGHNESS = 0.9
# The two looks that come before the glances.
_AS_IT_STANDS = -2
_IN_THE_TRAY = -1
_RING_WEIGHT = 0.3
_FAR = 50.0


@kernel
def sweep(space: Space, rings: Table, first: int, last: int, glances: int, seed: int) -> float:
    """Sweep the trial's variables from `first` to `last`, which are of one piece, and let go where it looks best.

    It leaves that traced, and returns how bad it looks. 0 means that the goal is met.
    """
    random.seed(seed)
    forget_the_light(space)
    best = space.vectors[TRIAL]
    probe = space.vectors[PROBE]
    placed_at = space.pieces[space.variables[first].piece].placed_at
    offset = random.random()
    best_look = math.inf
    for number in range(_AS_IT_STANDS, glances + 2 * _HALVINGS):
        copy_into(probe, best)
        if placed_at != NOTHING and number >= _IN_THE_TRAY:
            probe[placed_at] = 0.0 if number == _IN_THE_TRAY else 1.0
        if 0 <= number < glances:
            _glance(space, first, last, (number + offset) / glances)
        elif number >= glances:
            _close_in(space, first, last, number - glances, glances)
        shine(space, probe)
        error = _ROUGHNESS * random.random()
        look = _look(space, rings, best_look - error) + error
        if look < best_look and misfit(space, probe, NOTHING) == NOTHING:
            best_look = look
            copy_into(best, probe)
        if must_stop(space):
            break
    shine(space, best)
    return _look(space, rings, math.inf)


@helper
def _glance(space: Space, first: int, last: int, share: float) -> None:
    """The first variable goes evenly through its range, and any others hop about in theirs."""
    for at in range(first, last):
        variable = space.variables[at]
        # The first and the last of some steps each get a whole step's share.
        margin = 0.0 if variable.wraps else variable.step / 2
        value = variable.low - margin + share * (variable.high - variable.low + 2 * margin)
        space.vectors[PROBE, at] = bounded(variable, value)
        share = random.random()


@helper
def _close_in(space: Space, first: int, last: int, number: int, glances: int) -> None:
    side = 1 if number % 2 else -1
    share = side * 0.5 ** (1 + number // 2) / glances ** (1 / (last - first))
    for at in range(first, last):
        variable = space.variables[at]
        space.vectors[PROBE, at] = bounded(variable, space.vectors[PROBE, at] + share * (variable.high - variable.low))
        share *= random.uniform(-1, 1)


@helper
def _look(space: Space, rings: Table, to_beat: float) -> float:
    """Once it is plain that the look is no better than `to_beat`, it is not measured further."""
    lacking = lack(space)
    if not lacking or lacking >= to_beat:
        return float(lacking)
    return lacking - nearness(space) + _RING_WEIGHT * _ring_gaps(space, rings)


@helper
def _ring_gaps(space: Space, rings: Table) -> float:
    """No beam looks near a target in another room, so a beam near a ring looks like the way there."""
    rays = space.scene.rays[: space.status[0].rays]
    total = 0.0
    for index in rings:
        ring = space.scene.bodies[index]
        gap = _FAR
        for ray in rays:
            if ring.placed and ray.room == ring.room:
                gap = min(gap, distance_from(ray, ring.x, ring.y) - ring.reach)
        total += math.log(1 + max(gap, 0.0))
    count_steps(space, len(rays) * len(rings))
    return total
