"""Following one colour through a table of rays that has been traced."""

import numpy as np

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.kernels.tables import BODY, RAY


@kernel
def follow_bends(rays: Table, bodies: Table, laser: int, color: int, bends: Table, rows: Table) -> tuple[int, int]:
    """Each bend is a body, and whether light is reflected there.

    It says how many of the bends the light takes, and how many rows it then runs on for. Those go into `rows`.
    """
    at = _root_of(rays, laser)
    taken = 0
    count = 0
    while at != NOTHING:
        rows[count] = at
        count += 1
        hit = rays[at].hit
        if taken < len(bends) and hit == bends[taken, 0]:
            bent = _child_of(rays, at, color, bends[taken, 1])
            if bent != NOTHING:
                taken += 1
                count = 0
                at = bent
                continue
        runs_on = hit == NOTHING or _lets_light_straight_through(bodies[hit])
        at = _child_of(rays, at, color, 0) if runs_on else NOTHING
    return taken, count


@kernel
def list_bends(rays: Table, bodies: Table, at: int, bends: Table) -> int:
    """Fill in those that lead to a row, the last first, and count them."""
    count = 0
    while rays[at].parent != NOTHING:
        ray = rays[at]
        hit = rays[ray.parent].hit
        if hit != NOTHING and (ray.reflected or not _lets_light_straight_through(bodies[hit])):
            bends[count, 0] = hit
            bends[count, 1] = ray.reflected
            count += 1
        at = ray.parent
    return count


def warm_up_following() -> None:
    """Have the kernels loaded before the pointer first comes to a beam."""
    rays = np.zeros(0, RAY)
    bodies = np.zeros(0, BODY)
    bends = np.zeros((0, 2), np.int64)
    follow_bends(rays, bodies, 0, 0, bends, np.zeros(0, np.int64))
    list_bends(np.full(1, NOTHING, RAY), bodies, 0, bends)


@helper
def _lets_light_straight_through(body: Row) -> bool:
    return bool(body.passes and not body.glass and not body.portal)


@helper
def _root_of(rays: Table, laser: int) -> int:
    for at in range(len(rays)):
        if rays[at].parent != NOTHING:
            break
        if rays[at].source == laser:
            return at
    return NOTHING


@helper
def _child_of(rays: Table, parent: int, color: int, reflected: int) -> int:
    """Tracing is breadth first, so rows are in the order of their parents."""
    first = parent + 1
    last = len(rays)
    while first < last:
        middle = (first + last) // 2
        if rays[middle].parent < parent:
            first = middle + 1
        else:
            last = middle
    for at in range(first, len(rays)):
        if rays[at].parent != parent:
            break
        if rays[at].colors >> color & 1 and rays[at].reflected == reflected:
            return at
    return NOTHING
