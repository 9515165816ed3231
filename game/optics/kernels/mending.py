"""Finding the lasers whose light a change disturbs, and putting their new light among that of the others."""

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.kernels.surfaces import JOINT_REACH

# Nothing further than this from a ray has any say in it. Joints reach furthest, and this leaves room to spare.
_MARGIN = 10 * JOINT_REACH


@kernel
def flag_disturbed(rays: Table, bodies: Table, is_disturbed: Table) -> None:
    """Flag the source of each ray that comes near one of these bodies."""
    for ray in rays:
        for body in bodies:
            if is_disturbed_by(ray, body):
                is_disturbed[ray.source] = True


@helper
def is_disturbed_by(ray: Row, body: Row) -> bool:
    """Whether a body that does not pull is near enough to a traced ray to have a say in it."""
    if not body.placed or body.room != ray.room:
        return False
    x = body.x - ray.x0
    y = body.y - ray.y0
    # Bent light has another heading at its end than its chord has, so the ends are what tells.
    run_x = ray.x1 - ray.x0
    run_y = ray.y1 - ray.y0
    length_squared = run_x * run_x + run_y * run_y
    share = max(0.0, min((x * run_x + y * run_y) / length_squared, 1.0)) if length_squared else 0.0
    reach = body.scale if body.clear else body.reach
    return bool((x - share * run_x) ** 2 + (y - share * run_y) ** 2 <= (reach + _MARGIN) ** 2)


@kernel
def merge_rays(old: Table, new: Table, is_disturbed: Table, bodies: Table, places: Table, merged: Table) -> int:
    """Fill `merged` as one trace of all the lasers would, and count the rays.

    `new` has the light of the disturbed lasers, and `old` that of the others. `places` is scratch, with a row for each.
    """
    old_places = places[: len(old)]
    new_places = places[len(old) :]
    old_at = 0
    new_at = 0
    count = 0
    while old_at < len(old) or new_at < len(new):
        if old_at < len(old) and is_disturbed[old[old_at].source]:
            old_at += 1
            continue
        if new_at == len(new) or (
            old_at < len(old) and _turn_of(old[old_at], old_places, bodies) < _turn_of(new[new_at], new_places, bodies)
        ):
            _append(old, old_at, old_places, merged, count)
            old_at += 1
        else:
            _append(new, new_at, new_places, merged, count)
            new_at += 1
        count += 1
    return count


@helper
def _turn_of(ray: Row, places: Table, bodies: Table) -> int:
    """The tracer lists the lasers by rank, and then every other ray by its parent's row."""
    if ray.parent == NOTHING:
        return int(bodies[ray.source].rank - len(bodies))
    return int(places[ray.parent])


@helper
def _append(rays: Table, at: int, places: Table, merged: Table, count: int) -> None:
    merged[count] = rays[at]
    places[at] = count
    if rays[at].parent != NOTHING:
        merged[count].parent = places[rays[at].parent]
