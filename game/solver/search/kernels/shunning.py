"""Whether the traced light uses the piece or the effect that a search must do without."""

import math

from game.geometry.jit.compiling import helper
from game.geometry.jit.records import NOTHING, Row
from game.optics import effects
from game.optics.kernels.passing import pass_begins
from game.solver.search.kernels.posing import count_steps
from game.solver.search.kernels.tables import Space

_FRONT = 1
_BACK = 2


@helper
def uses_what_is_shunned(space: Space) -> bool:
    """A piece or an effect is used if light meets it on its way to a receiver that wants light."""
    status = space.status[0]
    status.stamp += 1
    for trail in space.trails[: status.rays]:
        trail.useful = 0
    if _crosses_a_shunned_clear_body(space):
        return True
    used_effects = 0
    # Children come after their parents, so going backwards carries usefulness up each beam.
    for at in range(status.rays - 1, -1, -1):
        ray = space.scene.rays[at]
        if _ends_on_a_shunned_absorber(space, ray):
            return True
        if not (space.trails[at].useful or _ends_where_light_is_wanted(space, ray)):
            continue
        if _came_by_a_shunned_piece(space, ray):
            return True
        if ray.bender != NOTHING:
            used_effects |= _note_service(space, space.notes[ray.bender], space.trails[at].route)
        if ray.parent != NOTHING:
            space.trails[ray.parent].useful = 1
            if not ray.resumed:
                used_effects |= _effects_at_the_start(space, ray)
    return bool(used_effects & status.shunned_effects)


@helper
def _crosses_a_shunned_clear_body(space: Space) -> bool:
    """Meanwhile, the rays that cross a clear receiver which wants light are marked as useful."""
    rays = space.scene.rays[: space.status[0].rays]
    count_steps(space, len(rays) * len(space.scene.clears))
    for index in space.scene.clears:
        body = space.scene.bodies[index]
        for at in range(len(rays)):
            if pass_begins(rays, at, body) == math.inf:
                continue
            if space.notes[index].shunned:
                return True
            if _wants_light(space, body):
                space.trails[at].useful = 1
    return False


@helper
def _ends_on_a_shunned_absorber(space: Space, ray: Row) -> bool:
    if ray.hit == NOTHING or not space.notes[ray.hit].shunned or space.notes[ray.hit].veiled:
        return False
    body = space.scene.bodies[ray.hit]
    if body.passes or body.reflects or body.emits or body.pull:
        return False
    if body.receiver == NOTHING:
        return True
    goal = space.goals[body.receiver]
    return bool(ray.colors & goal.colors and ray.intensified >= goal.intensified)


@helper
def _ends_where_light_is_wanted(space: Space, ray: Row) -> bool:
    return bool(ray.hit != NOTHING and _wants_light(space, space.scene.bodies[ray.hit]))


@helper
def _wants_light(space: Space, body: Row) -> bool:
    slot = body.receiver
    return bool(slot != NOTHING and space.goals[slot].wanted and space.goals[slot].needs)


@helper
def _came_by_a_shunned_piece(space: Space, ray: Row) -> bool:
    if _is_shunned(space, ray.source) or _is_shunned(space, ray.bender) or _is_shunned(space, ray.medium):
        return True
    if ray.parent == NOTHING or ray.resumed:
        return False
    return _is_shunned(space, space.scene.rays[ray.parent].hit)


@helper
def _is_shunned(space: Space, body: int) -> bool:
    return bool(body != NOTHING and space.notes[body].shunned)


@helper
def _effects_at_the_start(space: Space, ray: Row) -> int:
    """What happened to the light at the surface where this ray begins."""
    parent = space.scene.rays[ray.parent]
    found = 0
    if space.scene.bodies[parent.hit].glass:
        found |= effects.TOTAL_REFLECTION if ray.reflected else effects.REFRACTION
        if ray.colors != parent.colors:
            found |= effects.DISPERSION
    elif ray.reflected:
        found |= effects.REFLECTION
    # Leaving a piece of glass is part of the same service as entering it.
    if parent.medium == parent.hit:
        return found
    note = space.notes[parent.hit]
    found |= _note_service(space, note, space.trails[ray.parent].route)
    if ray.reflected:
        note.sides |= _FRONT if parent.frontal else _BACK
    if note.sides == _FRONT | _BACK:
        found |= effects.BOTH_FACES
    return found


@helper
def _note_service(space: Space, note: Row, route: int) -> int:
    """A piece serves this route. That is double duty if it has served another."""
    if note.stamp != space.status[0].stamp:
        note.stamp = space.status[0].stamp
        note.sides = 0
        note.route = route
    return effects.DOUBLE_DUTY if note.route != route else 0
