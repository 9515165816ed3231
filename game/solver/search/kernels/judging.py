"""How far the traced light is from the goal, and what kind of light it is."""

import math

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row
from game.optics import needs
from game.optics.colors import COUNT
from game.solver.search.kernels.posing import SHORT_LOOP, count_steps, mixed, must_stop
from game.solver.search.kernels.shunning import uses_what_is_shunned
from game.solver.search.kernels.tables import Space

_missing = helper(needs.missing)
_unwanted = helper(needs.unwanted)
_REGIONS_ACROSS = 7
_FAR = 1e6


@subroutine
def lack(space: Space) -> int:
    """0 if the goal is met. Also notes what each receiver still misses."""
    total = 0
    for slot in range(len(space.goals)):
        if space.goals[slot].wanted:
            total += _lack_of(space, slot)
    if space.status[0].shunned_effects != NOTHING and uses_what_is_shunned(space):
        total += 1
    return total


@helper
def _lack_of(space: Space, slot: int) -> int:
    """A point each for missing some light, for missing all of it, and for getting light that it should not."""
    goal = space.goals[slot]
    gets = 0
    strong_enough = 0
    for color in range(COUNT):
        intensity = space.scene.received[slot, COUNT + color]
        if not goal.intensified:
            intensity += space.scene.received[slot, color]
        if intensity > 0 and goal.colors >> color & 1:
            gets |= 1 << color
            if intensity >= goal.least:
                strong_enough |= 1 << color
    goal.missing = _missing(goal.needs, strong_enough)
    points = 0
    if goal.missing:
        points += 2 if goal.missing == goal.needs else 1
    if _unwanted(goal.needs, gets):
        points += 1
    return points


@helper
def wanted_colors(goal: Row, mask: int) -> int:
    return int(goal.colors if mask == needs.ANY else mask)


@helper
def distance_from(ray: Row, x: float, y: float) -> float:
    dx, dy = ray.x1 - ray.x0, ray.y1 - ray.y0
    along = ((x - ray.x0) * dx + (y - ray.y0) * dy) / max(dx * dx + dy * dy, 1e-12)
    share = min(max(along, 0.0), 1.0)
    gap_x, gap_y = ray.x0 + share * dx - x, ray.y0 + share * dy - y
    return math.sqrt(gap_x * gap_x + gap_y * gap_y)


@helper
def nearness(space: Space) -> float:
    """Grows as the right light comes closer to the receivers that miss it."""
    rays = space.scene.rays[: space.status[0].rays]
    total = 0.0
    for goal in space.goals:
        if not (goal.wanted and goal.missing) or must_stop(space):
            continue
        body = space.scene.bodies[goal.body]
        nearest = _FAR
        for ray in rays:
            if ray.colors & wanted_colors(goal, goal.missing) and ray.room == body.room:
                nearest = min(nearest, distance_from(ray, body.x, body.y))
        total -= math.log(1 + nearest)
        count_steps(space, len(rays))
    # Many short loops add up to a long one.
    count_steps(space, min(len(rays), SHORT_LOOP) * len(space.goals))
    return total


@helper
def kind_of_light(space: Space) -> int:
    """A hash of which pieces bend the light, which it reaches last and where, and what is still missing."""
    scene = space.scene
    status = space.status[0]
    status.stamp += 1
    key = 0
    last = NOTHING
    strongest = 1.0
    for ray in scene.rays[: status.rays]:
        met = ray.bender if ray.hit == NOTHING else ray.hit
        if met == NOTHING or space.notes[met].veiled:
            continue
        strongest = max(strongest, ray.intensity)
        note = space.notes[met]
        body = scene.bodies[met]
        if note.stamp != status.stamp and (body.passes or body.reflects or body.pull or note.piece != NOTHING):
            note.stamp = status.stamp
            last = met
            key ^= mixed(mixed(1, met), 0)
    key = mixed(mixed(key, last), int(strongest))
    if last != NOTHING and space.notes[last].piece != NOTHING:
        key = mixed(key, _region_of(space, scene.bodies[last]))
    for goal in space.goals:
        key = mixed(key, goal.missing)
    return key


@helper
def _region_of(space: Space, body: Row) -> int:
    side = space.scene.rooms[body.room].width / _REGIONS_ACROSS
    return int(body.x / side) * _REGIONS_ACROSS + int(body.y / side)
