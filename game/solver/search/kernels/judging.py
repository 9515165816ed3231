"""How far the traced light is from the goal, and what kind of light it is."""

import math

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row
from game.optics import effects, needs
from game.optics.colors import COUNT
from game.solver.search.kernels.posing import mixed
from game.solver.search.kernels.tables import Space

_missing, _unwanted = helper(needs.missing), helper(needs.unwanted)
_REGIONS_ACROSS = 7


@subroutine
def lack(space: Space) -> int:
    """0 if the goal is met. Also notes what each receiver still misses."""
    total = 0
    for slot in range(len(space.goals)):
        goal = space.goals[slot]
        if not goal.wanted:
            continue
        gets = strong = 0
        for color in range(COUNT):
            plain = 0.0 if goal.intensified else space.scene.received[slot, color]
            intensity = plain + space.scene.received[slot, COUNT + color]
            if intensity > 0 and goal.colors >> color & 1:
                gets |= 1 << color
                strong |= (intensity >= goal.least) << color
        goal.missing = _missing(goal.needs, strong)
        total += (goal.missing != 0) * (1 + (goal.missing == goal.needs)) + (_unwanted(goal.needs, gets) != 0)
    return total + (space.status[0].shunned_effects != NOTHING and _uses_what_is_shunned(space))


@helper
def wanted_colors(goal: Row, mask: int) -> int:
    return int(goal.colors if mask == needs.ANY else mask)


@helper
def distance_from(ray: Row, x: float, y: float) -> float:
    dx, dy = ray.x1 - ray.x0, ray.y1 - ray.y0
    share = min(max(((x - ray.x0) * dx + (y - ray.y0) * dy) / max(dx * dx + dy * dy, 1e-12), 0.0), 1.0)
    x, y = ray.x0 + share * dx - x, ray.y0 + share * dy - y
    return math.sqrt(x * x + y * y)


@helper
def nearness(space: Space) -> float:
    """Grows as the right light comes closer to the receivers that miss it."""
    total = 0.0
    for goal in space.goals:
        if goal.wanted and goal.missing:
            body, nearest = space.scene.bodies[goal.body], 1e6
            for ray in space.scene.rays[: space.status[0].rays]:
                if ray.colors & wanted_colors(goal, goal.missing) and ray.room == body.room:
                    nearest = min(nearest, distance_from(ray, body.x, body.y))
            total -= math.log(1 + nearest)
    return total


@helper
def kind_of_light(space: Space) -> int:
    """A hash of which pieces bend the light, which it reaches last and where, and what is still missing."""
    scene, status = space.scene, space.status[0]
    status.stamp += 1
    key, last, strongest = 0, NOTHING, 1.0
    for ray in scene.rays[: status.rays]:
        met = ray.bender if ray.hit == NOTHING else ray.hit
        if met == NOTHING:
            continue
        note, body = space.notes[met], scene.bodies[met]
        strongest = max(strongest, ray.intensity)
        if note.stamp != status.stamp and (body.passes or body.reflects or body.pull or note.piece != NOTHING):
            note.stamp, last = status.stamp, met
            key ^= mixed(mixed(1, met), 0)
    key = mixed(mixed(key, last), int(strongest))
    if last != NOTHING and space.notes[last].piece != NOTHING:
        region = scene.rooms[scene.bodies[last].room].width / _REGIONS_ACROSS
        key = mixed(key, int(scene.bodies[last].x / region) * _REGIONS_ACROSS + int(scene.bodies[last].y / region))
    for goal in space.goals:
        key = mixed(key, goal.missing)
    return key


@helper
def _uses_what_is_shunned(space: Space) -> bool:
    """A piece or an effect is used if light meets it on its way to a receiver that wants light."""
    scene, status = space.scene, space.status[0]
    status.stamp += 1
    for trail in space.trails[: status.rays]:
        trail.useful = 0
    used = 0
    for at in range(status.rays - 1, -1, -1):
        ray = scene.rays[at]
        if ray.hit != NOTHING:
            body = scene.bodies[ray.hit]
            absorbs = not (body.passes or body.reflects or body.emits or body.pull)
            if (
                space.notes[ray.hit].shunned
                and absorbs
                and (body.receiver == NOTHING or _sees(space.goals[body.receiver], ray))
            ):
                return True
            if body.receiver != NOTHING and space.goals[body.receiver].wanted and space.goals[body.receiver].needs:
                space.trails[at].useful = 1
        if not space.trails[at].useful:
            continue
        if space.notes[ray.source].shunned or (ray.bender != NOTHING and space.notes[ray.bender].shunned):
            return True
        if ray.medium != NOTHING and space.notes[ray.medium].shunned:
            return True
        if ray.bender != NOTHING:
            used |= _serves(space, space.notes[ray.bender], space.trails[at].route)
        if ray.parent != NOTHING:
            space.trails[ray.parent].useful = 1
        if ray.parent != NOTHING and not ray.resumed:
            if space.notes[scene.rays[ray.parent].hit].shunned:
                return True
            used |= _effects_between(space, scene.rays[ray.parent], ray, space.trails[ray.parent].route)
    return bool(used & status.shunned_effects)


@helper
def _sees(goal: Row, ray: Row) -> bool:
    return bool(ray.colors & goal.colors and ray.intensified >= goal.intensified)


@helper
def _effects_between(space: Space, parent: Row, ray: Row, route: int) -> int:
    body, note, found = space.scene.bodies[parent.hit], space.notes[parent.hit], 0
    if body.glass:
        found |= effects.TOTAL_REFLECTION if ray.reflected else effects.REFRACTION
        found |= effects.DISPERSION if ray.colors != parent.colors else 0
    elif ray.reflected:
        found |= effects.REFLECTION
    if parent.medium == parent.hit:
        return found
    found |= _serves(space, note, route)
    if ray.reflected:
        note.sides |= 1 if parent.frontal else 2
    return found | (effects.BOTH_FACES if note.sides == 3 else 0)


@helper
def _serves(space: Space, note: Row, route: int) -> int:
    if note.stamp != space.status[0].stamp:
        note.stamp, note.sides, note.route = space.status[0].stamp, 0, route
    return effects.DOUBLE_DUTY if note.route != route else 0
