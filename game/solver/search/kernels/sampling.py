"""Judging many arrangements that are given or drawn at random."""

import random

from game.geometry.jit.compiling import kernel
from game.geometry.jit.records import NOTHING, Table
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import lack
from game.solver.search.kernels.posing import copy_into, shine
from game.solver.search.kernels.proposals import scatter
from game.solver.search.kernels.tables import TRIAL, Space


@kernel
def judge(space: Space, arrangements: Table, wins: Table) -> None:
    for at in range(len(arrangements)):
        wins[at] = misfit(space, arrangements[at], NOTHING) == NOTHING
        if wins[at]:
            shine(space, arrangements[at])
            wins[at] = lack(space) == 0


@kernel
def draw_lots(space: Space, seed: int, wanted: int, until: int, winners: Table) -> tuple[int, int]:
    """Count evenly random arrangements that fit, and those that also win. The first winners are kept."""
    random.seed(seed)
    trial, drawn, won = space.vectors[TRIAL], 0, 0
    while drawn < wanted and space.status[0].work < until:
        for index in range(len(space.pieces)):
            scatter(space, index)
            while misfit(space, trial, index) != NOTHING and space.status[0].work < until:
                scatter(space, index)
        if misfit(space, trial, NOTHING) == NOTHING:
            drawn += 1
            shine(space, trial)
            if lack(space) == 0:
                if won < len(winners):
                    copy_into(winners[won], trial)
                won += 1
    return drawn, won
