"""Judging many arrangements that are given or drawn at random."""

import random

from game.geometry.jit.compiling import kernel
from game.geometry.jit.records import NOTHING, Table
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import lack
from game.solver.search.kernels.posing import copy_into, forget_the_light, shine
from game.solver.search.kernels.proposals import scatter
from game.solver.search.kernels.tables import TRIAL, Space


@kernel
def judge(space: Space, arrangements: Table, wins: Table, until: int) -> int:
    """Say in `wins` which fit and meet the goal, until this much work is done in all. Count those judged."""
    forget_the_light(space)
    for at in range(len(arrangements)):
        if space.status[0].work >= until:
            return at
        wins[at] = False
        if misfit(space, arrangements[at], NOTHING) == NOTHING:
            shine(space, arrangements[at])
            wins[at] = lack(space) == 0
    return len(arrangements)


@kernel
def draw_lots(space: Space, seed: int, wanted: int, until: int, winners: Table) -> None:
    """Count in the status evenly random arrangements that fit, and those that also win. The first winners are kept.

    It stops when this much work is done in all. A call on the same thread with the seed NOTHING carries on.
    """
    if seed != NOTHING:
        random.seed(seed)
    forget_the_light(space)
    trial = space.vectors[TRIAL]
    status = space.status[0]
    while status.drawn < wanted and status.work < until:
        if status.scattered < len(space.pieces):
            scatter(space, status.scattered)
            if misfit(space, trial, status.scattered) == NOTHING:
                status.scattered += 1
            continue
        status.scattered = 0
        if misfit(space, trial, NOTHING) != NOTHING:
            continue
        status.drawn += 1
        shine(space, trial)
        if lack(space) == 0:
            if status.won < len(winners):
                copy_into(winners[status.won], trial)
            status.won += 1
