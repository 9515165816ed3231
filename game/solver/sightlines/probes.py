"""Asking the tracer what can be seen from a point. Each probe is a laser without a housing."""

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.optics.kernels.passing import find_passes
from game.optics.kernels.tables import BODY, RAY
from game.optics.kernels.tracer import trace
from game.optics.needs import ANY
from game.solver.search.kernels.tables import Space
from game.solver.search.veiling import shunned_bodies
from game.solver.sightlines.tables import BEAM

_MOST_PROBES = 6_000
_FEWEST_PROBES = 200
# The tracer goes breadth first, so where light never ends this cuts all the probes short alike.
_RAYS_A_PROBE = 4
_MOST_CLEAR_BODIES = 32

# What things cost, in rays.
_CASTING = 500
_AIMING_A_PROBE = 0.3
_COPYING_A_BODY = 0.5
_READING_A_RAY = 0.5
_MEASURING = 100
_MEASURING_A_RAY = 0.1


class Probes:
    """They see the free pieces as they were last posed in the space, whose work they add to."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self.most = max(_MOST_PROBES // int(space.status[0].ray_cost), _FEWEST_PROBES)
        scene = space.scene
        self._first = len(scene.bodies)
        bodies = np.zeros(self._first + self.most, BODY)
        bodies[: self._first] = scene.bodies
        _blacken_what_is_shunned(bodies, space)
        self._avoided = _clear_bodies_to_avoid(space)
        rays = np.empty(max(_RAYS_A_PROBE * self.most, len(scene.rays)), RAY)
        self._scene = scene._replace(bodies=bodies, rays=rays, clears=scene.clears[:0])
        space.status["work"] += int(_COPYING_A_BODY * self._first)

    def real_light(self) -> Table:
        """The rays of the room's own lasers. The next cast overwrites them."""
        return self._trace(self._scene.sources, len(self._space.scene.rays))

    def cast(self, x: Table, y: Table, dx: Table, dy: Table, room: Table | int, colors: Table | int) -> Table:
        """The rays of up to `most` probes, whose first rays come first. A ray's `source` is its probe's number."""
        count = len(x)
        lasers = self._scene.bodies[self._first : self._first + count]
        lasers["x"], lasers["y"] = x, y
        lasers["cos"], lasers["sin"] = dx, dy
        lasers["room"] = room
        lasers["emits"] = colors
        lasers["placed"] = 1
        lasers["shining"] = 1
        self._space.status["work"] += int(_AIMING_A_PROBE * count)
        rays = self._trace(self._first + np.arange(count), _RAYS_A_PROBE * max(count, _FEWEST_PROBES))
        rays["source"] -= self._first
        return rays

    def arrivals(self, rays: Table, body: int) -> Table:
        """How far along each ray it comes onto a body; infinite if it does not."""
        self._space.status["work"] += _MEASURING + int(_MEASURING_A_RAY * len(rays))
        if not self._scene.bodies[body].clear:
            return np.where(rays["hit"] == body, lengths_of(rays), np.inf)
        distances = np.empty(len(rays))
        find_passes(rays, self._scene.bodies, body, distances)
        return distances

    def usable_beams(self, rays: Table) -> Table:
        """One for each ray. They end at a clear body that they would spoil, and have no length beyond it."""
        beams = beams_of(rays)
        is_cut = np.zeros(len(rays), bool)
        for body, welcome in self._avoided:
            distances = np.where(rays["colors"] & welcome, np.inf, self.arrivals(rays, body))
            beams["length"] = np.minimum(beams["length"], distances)
            is_cut |= distances < np.inf
        while is_cut.any():
            is_cut = is_cut[rays["parent"]] & (rays["parent"] != NOTHING)
            beams["length"][is_cut] = 0
            self._space.status["work"] += _MEASURING + int(_MEASURING_A_RAY * len(rays))
        return beams

    def _trace(self, sources: Table, most_rays: int) -> Table:
        free = self._space.pieces["body"]
        poses = self._space.scene.bodies.take(free)
        for name in ("x", "y", "angle", "scale", "cos", "sin", "reach", "placed"):
            self._scene.bodies[name][free] = poses[name]
        rays = self._scene.rays[:most_rays]
        count = trace(self._scene._replace(sources=sources, rays=rays))
        status = self._space.status[0]
        status.work += _CASTING + int(count * (status.ray_cost + _READING_A_RAY))
        return rays[:count]


def beams_of(rays: Table) -> Table:
    """With the route that led to each left blank."""
    beams = np.zeros(len(rays), BEAM)
    for name in ("x0", "y0", "dx", "dy", "intensity", "room", "colors", "intensified"):
        beams[name] = rays[name]
    beams["length"] = lengths_of(rays)
    beams["aperture"] = np.inf
    beams["turn"] = NOTHING
    return beams


def lengths_of(rays: Table) -> Table:
    """A ray that starts a hair inside glass ends just behind its start. It counts as having no length."""
    ahead = (rays["x1"] - rays["x0"]) * rays["dx"] + (rays["y1"] - rays["y0"]) * rays["dy"]
    return np.asarray(np.maximum(ahead, 0))


def _blacken_what_is_shunned(bodies: Table, space: Space) -> None:
    shunned = np.flatnonzero(shunned_bodies(space))
    for name in ("passes", "reflects", "shining"):
        bodies[name][shunned] = 0


def _clear_bodies_to_avoid(space: Space) -> list[tuple[int, int]]:
    """Each with the colours of which light needs one to cross it."""
    clears = space.scene.clears
    goals = space.goals[space.scene.bodies["receiver"][clears]]
    is_shunned = space.notes["shunned"][clears] != 0
    is_fussy = (goals["wanted"] != 0) & (goals["needs"] != ANY)
    welcome = np.where(is_shunned, 0, goals["needs"])
    avoided = np.flatnonzero(is_shunned | is_fussy)[:_MOST_CLEAR_BODIES]
    return list(zip(clears[avoided].tolist(), welcome[avoided].tolist(), strict=True))
