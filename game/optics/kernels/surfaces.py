"""The geometry of one surface."""

import math

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Row
from game.geometry.points import TOUCH
from game.optics.kernels.tables import Tables

# Surfaces overhang their ends by this much, so that no joint has a crack.
OVERHANG = 1e-7
# All surfaces this close to where a ray lands are met at once, and the rays that leave ignore them.
CONTACT = 2 * OVERHANG
PARALLEL = 1e-12
_TANGENT = 1e-6


@kernel
def place(tables: Tables, index: int, x: float, y: float, angle: float, size: float, placed: bool) -> None:
    body = tables.bodies[index]
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    breadth = 1.0 if body.stretches else size
    body.x, body.y, body.angle, body.size, body.placed = x, y, angle, size, placed
    body.cos, body.sin, body.reach = cos, sin, body.unit_reach * max(size, breadth)
    for at in range(body.first, body.last):
        unit, surface = tables.unit_surfaces[at], tables.surfaces[at]
        surface.x = x + unit.x * size * cos - unit.y * breadth * sin
        surface.y = y + unit.x * size * sin + unit.y * breadth * cos
        surface.nx = unit.nx * cos - unit.ny * sin
        surface.ny = unit.nx * sin + unit.ny * cos
        # Only upright rectangles stretch, so each edge takes one of the two scales whole.
        surface.half = unit.half * (size if abs(unit.ny) > 0.5 else breadth)
        surface.radius = unit.radius * size


@helper
def within_ends(surface: Row, x: float, y: float, slack: float) -> bool:
    """Whether a point on the surface's line or circle is on the surface itself."""
    x, y = x - surface.x, y - surface.y
    if surface.radius == 0:
        return bool(abs(x * surface.ny - y * surface.nx) <= surface.half + slack)
    least = math.sqrt(x * x + y * y) * surface.cos_half - slack * surface.sin_half
    return bool(x * surface.nx + y * surface.ny >= least)


@helper
def height_above(surface: Row, x: float, y: float) -> float:
    """How far a point is on the outer side of a surface; infinite past its ends."""
    if not within_ends(surface, x, y, CONTACT):
        return math.inf
    x, y = x - surface.x, y - surface.y
    if surface.radius == 0:
        return float(x * surface.nx + y * surface.ny)
    return float((math.sqrt(x * x + y * y) - surface.radius) * surface.facing)


@helper
def normal_at(surface: Row, x: float, y: float) -> tuple[float, float]:
    if surface.radius == 0:
        return surface.nx, surface.ny
    x, y = x - surface.x, y - surface.y
    length = math.sqrt(x * x + y * y) * surface.facing
    return x / length, y / length


@helper
def _counts(surface: Row, glass: bool, ray: Row, distance: float, inward: bool, nearest: bool) -> bool:
    """Whether the ray really meets the surface where it crosses its line or circle."""
    if glass and inward == (ray.medium == surface.body):
        return False
    if not within_ends(surface, ray.x0 + distance * ray.dx, ray.y0 + distance * ray.dy, OVERHANG):
        return False
    if glass and ray.depth == 0:
        # A laser that is pressed against glass may be a hair inside it, and has yet to refract.
        return distance > -2 * TOUCH
    return distance > 0 and not (nearest and not ray.resumed and abs(height_above(surface, ray.x0, ray.y0)) <= CONTACT)


@helper
def distance_to(surface: Row, glass: bool, ray: Row, limit: float) -> float:
    """How far along the ray the surface is, or `limit` if it is no nearer than that."""
    x, y = surface.x - ray.x0, surface.y - ray.y0
    aside = x * ray.dy - y * ray.dx
    if surface.radius == 0:
        slope = ray.dx * surface.nx + ray.dy * surface.ny
        if abs(aside) > surface.half + CONTACT or abs(slope) < PARALLEL:
            return limit
        distance = (x * surface.nx + y * surface.ny) / slope
        if distance < limit and _counts(surface, glass, ray, distance, slope < 0, True):
            return float(distance)
        return limit
    if abs(aside) > surface.radius:
        return limit
    ahead = x * ray.dx + y * ray.dy
    half_chord = math.sqrt((surface.radius - aside) * (surface.radius + aside))
    if glass and half_chord < _TANGENT and ray.medium != surface.body:
        return limit
    for side in (-1.0, 1.0):
        distance = ahead + side * half_chord
        if distance < limit and _counts(surface, glass, ray, distance, side * surface.facing < 0, side * ahead <= 0):
            return float(distance)
    return limit
