"""The search: keep one arrangement for each kind of light, and go on from the promising and the neglected."""

import random

from game.geometry.jit.compiling import helper, kernel, subroutine
from game.geometry.jit.records import NOTHING
from game.solver.search.kernels.aiming import steer
from game.solver.search.kernels.aims import aim_somewhere, keep_what_is_right, weigh
from game.solver.search.kernels.fitting import misfit
from game.solver.search.kernels.judging import kind_of_light, lack, nearness
from game.solver.search.kernels.posing import copy_into, forget_the_light, mixed, must_stop, pick, shine
from game.solver.search.kernels.proposals import intercept, jiggle, scatter
from game.solver.search.kernels.tables import LEVELS, MOST_NICHES, START, TRIAL, Archive, Space

_FIRST_RESTART = 600_000
_MOST_UNJAMMINGS = 100
_CONTESTANTS = 8
_CHANCE_OF_ONLY_AIMING = 0.2
_CHANCE_OF_INTERCEPTING = 0.65
_CHANCE_OF_UNDOING_THE_HARM = 0.2
_CHANCE_OF_AIMING_AFTER_A_JIGGLE = 0.3


@kernel
def explore(space: Space, archive: Archive, seed: int, until: int, has_lead: bool) -> bool:
    """Search until this much work is done in all. If it returns true, the trial meets the goal.

    If it `has_lead`, the trial is an arrangement from elsewhere, which joins the archive.
    Every function that calls the tracer compiles it again, so the tracing is all done here and in `steer`.
    """
    random.seed(seed)
    forget_the_light(space)
    trial = space.vectors[TRIAL]
    status = space.status[0]
    jammed = False
    while (status.work < until or jammed) and not must_stop(space):
        if status.work >= status.restart_at and not jammed:
            _forget(space, archive)
        if has_lead or not status.niches:
            if not has_lead:
                _begin(space, jammed)
            has_lead = False
            shine(space, trial)
            if _offer(space, archive):
                return True
            jammed = not jammed and not status.niches
            continue

        copy_into(trial, archive.arrangements[_choose_niche(archive)])
        shine(space, trial)
        intercepting = NOTHING
        aims = 0
        if random.random() >= _CHANCE_OF_ONLY_AIMING:
            intercepting, aims = _move_a_piece(space)
            shine(space, trial)
            if _offer(space, archive):
                return True
            if not _is_worth_steering(space, intercepting, aims):
                continue
        if aims:
            weigh(space, NOTHING)
        else:
            aims = aim_somewhere(space, intercepting)
        if steer(space, aims):
            shine(space, trial)
            if _offer(space, archive):
                return True
    return False


@subroutine
def _begin(space: Space, jammed: bool) -> None:
    """Make the trial the start, which after a restart is partly scattered.

    That may be `jammed`, if a piece was drawn overlapping or a door is supposed shut. Then free it instead.
    """
    trial = space.vectors[TRIAL]
    if jammed:
        for _ in range(_MOST_UNJAMMINGS):
            index = misfit(space, trial, NOTHING)
            if index == NOTHING or must_stop(space):
                return
            scatter(space, index)
        return
    copy_into(trial, space.vectors[START])
    for index in range(len(space.pieces)):
        if space.status[0].work > _FIRST_RESTART and random.random() < 0.3:
            scatter(space, index)


@subroutine
def _move_a_piece(space: Space) -> tuple[int, int]:
    """Put a piece into a beam, or jiggle one. Returns the piece in the beam, and how many aims undo the harm."""
    intercepting = intercept(space) if random.random() < _CHANCE_OF_INTERCEPTING else NOTHING
    aims = 0
    if intercepting == NOTHING:
        if random.random() < _CHANCE_OF_UNDOING_THE_HARM:
            aims = keep_what_is_right(space, aims)
        jiggle(space)
    return intercepting, aims


@helper
def _is_worth_steering(space: Space, intercepting: int, aims: int) -> bool:
    """After `_move_a_piece`. Steering seldom frees a piece that does not fit."""
    if intercepting != NOTHING:
        has_promise = space.pieces[intercepting].lit != 0
    else:
        has_promise = aims > 0 or random.random() < _CHANCE_OF_AIMING_AFTER_A_JIGGLE
    return bool(has_promise and misfit(space, space.vectors[TRIAL], NOTHING) == NOTHING)


@helper
def _forget(space: Space, archive: Archive) -> None:
    """Start afresh now and then, in case the best so far is a blind alley."""
    for at in range(len(archive.slots)):
        archive.slots[at] = 0
    for level in range(LEVELS):
        archive.sizes[level] = 0
    status = space.status[0]
    status.niches = 0
    status.restarts += 1
    # The lowest set bit goes 1, 2, 1, 4, 1, 2, 1, 8, which mixes short runs with ever longer ones.
    length = status.restarts & -status.restarts
    status.restart_at = status.work + _FIRST_RESTART * status.ray_cost * length


@helper
def _choose_niche(archive: Archive) -> int:
    """The nearest or the least picked of a few, from a level that is likelier the less it lacks."""
    chosen_level = NOTHING
    for level in range(LEVELS):
        if archive.sizes[level]:
            chosen_level = level
            if random.random() < 0.5:
                break
    best = NOTHING
    best_rating = 0.0
    by_nearness = random.random() < 0.3
    for _ in range(_CONTESTANTS):
        index = archive.members[chosen_level, pick(archive.sizes[chosen_level])]
        rating = archive.niches[index].nearness if by_nearness else -archive.niches[index].picks
        if best == NOTHING or rating > best_rating:
            best = index
            best_rating = rating
    archive.niches[best].picks += 1
    return best


@subroutine
def _offer(space: Space, archive: Archive) -> bool:
    """Keep the traced trial if it is new or better, and say whether it meets the goal."""
    trial = space.vectors[TRIAL]
    level = min(lack(space), LEVELS - 1)
    if level == 0:
        return misfit(space, trial, NOTHING) == NOTHING
    key = mixed(kind_of_light(space), level)
    near = nearness(space)
    slot = _slot_for(archive, key)
    index = archive.slots[slot] - 1
    # Sometimes taking a worse one lets each kind of light drift through all of its arrangements.
    if index != NOTHING and near < archive.niches[index].nearness and random.random() > 0.15:
        return False
    if misfit(space, trial, NOTHING) != NOTHING:
        return False
    if index == NOTHING:
        index = _add_niche(space, archive, slot, key, level)
    if index != NOTHING:
        archive.niches[index].nearness = near
        copy_into(archive.arrangements[index], trial)
    return False


@helper
def _slot_for(archive: Archive, key: int) -> int:
    """The slot that holds this key's niche, or the empty one that would."""
    slot = key % len(archive.slots)
    while archive.slots[slot] and archive.niches[archive.slots[slot] - 1].key != key:
        slot = (slot + 1) % len(archive.slots)
    return slot


@helper
def _add_niche(space: Space, archive: Archive, slot: int, key: int, level: int) -> int:
    """Its number, or NOTHING if there is no room."""
    status = space.status[0]
    # No level may take all the room that is left, or a flood of poor ideas could shut out progress.
    if archive.sizes[level] >= (MOST_NICHES - status.niches) * 2:
        return NOTHING
    index = int(status.niches)
    status.niches += 1
    archive.slots[slot] = index + 1
    archive.niches[index].key = key
    archive.niches[index].picks = 0
    archive.members[level, archive.sizes[level]] = index
    archive.sizes[level] += 1
    return index
