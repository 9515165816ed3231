"""The search: keep one arrangement for each kind of light, and go on from the promising and the neglected."""

import random

from game.geometry.jit.compiling import helper, kernel, subroutine
from game.geometry.jit.records import NOTHING
from game.solver.search.kernels.aiming import steer
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import kind_of_light, lack, nearness
from game.solver.search.kernels.posing import copy_into, mixed, pick, shine
from game.solver.search.kernels.proposals import aim_somewhere, intercept, jiggle, keep_what_is_right, scatter, weigh
from game.solver.search.kernels.tables import LEVELS, MOST_CELLS, START, TRIAL, Archive, Space

_FIRST_RESTART = 600_000


@kernel
def explore(space: Space, archive: Archive, seed: int, until: int) -> bool:
    """Search until this much work is done in all. If it returns true, the trial meets the goal."""
    random.seed(seed)
    trial, status = space.vectors[TRIAL], space.status[0]
    while status.work < until:
        if status.work >= status.restart_at:
            _forget(space, archive)
        if not status.cells:
            copy_into(trial, space.vectors[START])
            for index in range(len(space.pieces)):
                if status.work > _FIRST_RESTART and random.random() < 0.3:
                    scatter(space, index)
            shine(space, trial)
            if _offer(space, archive):
                return True
            if not status.cells:
                _free_the_start(space)
                if _offer(space, archive):
                    return True
            continue

        copy_into(trial, archive.arrangements[_choose(archive)])
        shine(space, trial)
        choice = random.random()
        placed = intercept(space) if 0.3 <= choice < 0.6 else NOTHING
        if choice < 0.3:
            aim_somewhere(space, NOTHING)
        elif placed != NOTHING:
            if _offer(space, archive):
                return True
            aim_somewhere(space, placed)
        else:
            kept = keep_what_is_right(space, 0) if choice > 0.9 else 0
            jiggle(space)
            if _offer(space, archive):
                return True
            if kept:
                weigh(space, NOTHING)
                steer(space, kept)
            elif random.random() < 0.3:
                aim_somewhere(space, NOTHING)
            else:
                continue
        if _offer(space, archive):
            return True
    return False


@helper
def _free_the_start(space: Space) -> None:
    """The start may not fit, if a piece was drawn overlapping or a door is supposed shut."""
    for _ in range(100):
        index = misfit(space, space.vectors[TRIAL], NOTHING)
        if index == NOTHING:
            break
        scatter(space, index)
    shine(space, space.vectors[TRIAL])


@helper
def _forget(space: Space, archive: Archive) -> None:
    """Start afresh now and then, at growing intervals, in case the best so far is a blind alley."""
    status = space.status[0]
    for at in range(len(archive.slots)):
        archive.slots[at] = 0
    for level in range(LEVELS):
        archive.sizes[level] = 0
    status.cells, status.restarts = 0, status.restarts + 1
    status.restart_at = status.work + _FIRST_RESTART * (status.restarts & -status.restarts)


@helper
def _choose(archive: Archive) -> int:
    chosen = NOTHING
    for level in range(LEVELS):
        if archive.sizes[level]:
            chosen = level
            if random.random() < 0.5:
                break
    best, best_rating = NOTHING, 0.0
    by_nearness = random.random() < 0.3
    for _ in range(4):
        index = archive.members[chosen, pick(archive.sizes[chosen])]
        rating = archive.cells[index].nearness if by_nearness else -archive.cells[index].visits
        if best == NOTHING or rating > best_rating:
            best, best_rating = index, rating
    archive.cells[best].visits += 1
    return best


@subroutine
def _offer(space: Space, archive: Archive) -> bool:
    """Keep the traced trial if it is new or better, and say whether it meets the goal."""
    trial, status, level = space.vectors[TRIAL], space.status[0], min(lack(space), LEVELS - 1)
    if level == 0:
        return misfit(space, trial, NOTHING) == NOTHING
    key, near = mixed(kind_of_light(space), level), nearness(space)
    slot = key % len(archive.slots)
    while archive.slots[slot] and archive.cells[archive.slots[slot] - 1].key != key:
        slot = (slot + 1) % len(archive.slots)
    index = archive.slots[slot] - 1
    # Sometimes taking a worse one lets each kind of light drift through all of its arrangements.
    if index != NOTHING and near < archive.cells[index].nearness and random.random() > 0.15:
        return False
    if misfit(space, trial, NOTHING) != NOTHING:
        return False
    if index == NOTHING:
        # No level may take all the room that is left, or a flood of poor ideas could shut out progress.
        if status.cells >= MOST_CELLS or archive.sizes[level] >= (MOST_CELLS - status.cells) * 2:
            return False
        index = status.cells
        status.cells += 1
        archive.slots[slot] = index + 1
        archive.cells[index].key, archive.cells[index].visits = key, 0
        archive.members[level, archive.sizes[level]] = index
        archive.sizes[level] += 1
    archive.cells[index].nearness = near
    copy_into(archive.arrangements[index], trial)
    return False
