"""Measuring the light that receivers get, once it is traced.

Clear bodies are discs with no surfaces, so light passes them unchanged.
A pass lasts from where light comes onto a disc until it leaves, whatever it meets meanwhile, and counts once, as the
light that it began with. Light that grazes the rim is on the disc. Light that only ends or starts on the rim is not.
"""

import math

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.indexing import row_at
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.colors import COUNT
from game.optics.kernels.surfaces import CONTACT
from game.optics.kernels.tables import Tables


@kernel
def measure_light(rays: Table, tables: Tables) -> None:
    """Fill `tables.received` from these rays."""
    received = tables.received
    if not len(received):
        return
    for receiver in range(len(received)):
        for channel in range(2 * COUNT):
            received[receiver, channel] = 0.0
    for ray in rays:
        if ray.hit != NOTHING and row_at(tables.bodies, ray.hit).receiver != NOTHING:
            _receive(received, tables.bodies[ray.hit], ray)
    for index in tables.clears:
        body = tables.bodies[index]
        for at in range(len(rays)):
            if pass_begins(rays, at, body) < math.inf:
                _receive(received, body, rays[at])


@helper
def _receive(received: Table, body: Row, ray: Row) -> None:
    for color in range(COUNT):
        if ray.colors >> color & 1:
            received[body.receiver, color + COUNT * ray.intensified] += ray.intensity


@kernel
def find_passes(rays: Table, bodies: Table, index: int, distances: Table) -> None:
    """Fill in `pass_begins` for each ray and one body."""
    for at in range(len(rays)):
        distances[at] = pass_begins(rays, at, bodies[index])


@helper
def pass_begins(rays: Table, at: int, body: Row) -> float:
    """How far along a ray its light comes onto a clear body; infinite if it does not, or was on it already."""
    ray = rays[at]
    comes_on, _ = _stretch_on(ray, body)
    if comes_on <= CONTACT and ray.parent != NOTHING:
        _, left_to_go = _stretch_on(rays[ray.parent], body)
        if left_to_go <= CONTACT:
            return math.inf
    return comes_on


@helper
def _stretch_on(ray: Row, body: Row) -> tuple[float, float]:
    """How much of a ray lies before a disc, and how much after it. Both are infinite if it is not on the disc."""
    # Bent light has another heading at its end than its chord has, so the ends are what tells.
    run_x = ray.x1 - ray.x0
    run_y = ray.y1 - ray.y0
    x = body.x - ray.x0
    y = body.y - ray.y0
    length_squared = run_x * run_x + run_y * run_y
    is_wide = (x * run_y - y * run_x) ** 2 > (body.scale + CONTACT) ** 2 * length_squared
    if is_wide or not body.placed or body.room != ray.room:
        return math.inf, math.inf

    length = math.sqrt(length_squared)
    dx = run_x / length if length > CONTACT else ray.dx
    dy = run_y / length if length > CONTACT else ray.dy
    aside = abs(x * dy - y * dx)
    ahead = x * dx + y * dy
    half_chord = math.sqrt(max((body.scale - aside) * (body.scale + aside), 0.0))
    if aside > body.scale + CONTACT or ahead + half_chord <= CONTACT or ahead - half_chord >= length - CONTACT:
        return math.inf, math.inf
    return max(ahead - half_chord, 0.0), max(length - ahead - half_chord, 0.0)
