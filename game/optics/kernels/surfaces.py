"""The geometry of one surface."""

import math

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.indexing import row_at
from game.geometry.jit.records import Row
from game.geometry.points import JOIN, TOUCH
from game.optics.kernels.tables import FULL_CIRCLE, Tables

# Surfaces overhang their ends by this much, so that rounding opens no crack where two meet exactly.
OVERHANG = 1e-7
# All surfaces this close to where a ray lands are met at once, and the rays that leave ignore them.
CONTACT = 2 * OVERHANG
# Every point of a joint is this close to the surfaces that make it.
JOINT_REACH = JOIN + 2 * CONTACT
PARALLEL = 1e-12
_TANGENT = 1e-6


@kernel
def place(tables: Tables, index: int, x: float, y: float, angle: float, size: float, placed: bool) -> None:
    body = tables.bodies[index]
    # A new row has the angle 0, but no cosine yet.
    if angle != body.angle or angle == 0:
        body.cos = math.cos(math.radians(angle))
        body.sin = math.sin(math.radians(angle))
    cos = body.cos
    sin = body.sin
    breadth = 1.0 if body.stretches else size
    body.x = x
    body.y = y
    body.angle = angle
    body.scale = size
    body.placed = placed
    body.reach = body.unit_reach * max(size, breadth)
    for at in range(body.first, body.last):
        unit = row_at(tables.unit_surfaces, at)
        surface = row_at(tables.surfaces, at)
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
    x = x - surface.x
    y = y - surface.y
    if surface.radius == 0:
        return bool(abs(x * surface.ny - y * surface.nx) <= surface.half + slack)
    if surface.cos_half == FULL_CIRCLE:
        return True
    least = math.sqrt(x * x + y * y) * surface.cos_half - slack * surface.sin_half
    return bool(x * surface.nx + y * surface.ny >= least)


@helper
def offset_from(surface: Row, x: float, y: float) -> float:
    """How far a point is on the outer side of the surface's whole line or circle."""
    x = x - surface.x
    y = y - surface.y
    if surface.radius == 0:
        return float(x * surface.nx + y * surface.ny)
    return float((math.sqrt(x * x + y * y) - surface.radius) * surface.facing)


@helper
def height_above(surface: Row, x: float, y: float) -> float:
    """How far a point is on the outer side of a surface; infinite past its ends."""
    return offset_from(surface, x, y) if within_ends(surface, x, y, CONTACT) else math.inf


@helper
def normal_at(surface: Row, x: float, y: float) -> tuple[float, float]:
    if surface.radius == 0:
        return surface.nx, surface.ny
    x = x - surface.x
    y = y - surface.y
    length = math.sqrt(x * x + y * y) * surface.facing
    return x / length, y / length


@helper
def aside_of(ray: Row, x: float, y: float) -> float:
    """How far a point is to the right of the ray's line."""
    return float((x - ray.x0) * ray.dy - (y - ray.y0) * ray.dx)


@helper
def is_wide_of(surface: Row, ray: Row) -> bool:
    """A quick test that the ray's line misses the surface, and any joint at its ends."""
    slope = ray.dx * surface.nx + ray.dy * surface.ny
    # Arcs and segments come in no order, so a branch between them would be slow.
    straight_half = surface.half * (surface.radius == 0)
    half_shadow = straight_half * abs(slope) + surface.radius
    return bool(abs(aside_of(ray, surface.x, surface.y)) > half_shadow + JOINT_REACH)


@helper
def passes_an_end(surface: Row, ray: Row) -> bool:
    """Whether the ray's line comes near enough to an end of the surface to meet a joint there."""
    if surface.radius == 0:
        half_chord = surface.half
        chord_aside = aside_of(ray, surface.x, surface.y)
    elif surface.cos_half != FULL_CIRCLE:
        half_chord = surface.radius * surface.sin_half
        to_chord = surface.radius * surface.cos_half
        chord_aside = aside_of(ray, surface.x + to_chord * surface.nx, surface.y + to_chord * surface.ny)
    else:
        return False
    half_shadow = half_chord * abs(ray.dx * surface.nx + ray.dy * surface.ny)
    return bool(abs(abs(chord_aside) - half_shadow) <= JOINT_REACH)


@helper
def distance_to(surface: Row, body: Row, ray: Row, least: float, limit: float) -> float:
    """How far along the ray it first meets the surface after `least`, or `limit` if that is nearer."""
    x = surface.x - ray.x0
    y = surface.y - ray.y0
    if surface.radius == 0:
        slope = ray.dx * surface.nx + ray.dy * surface.ny
        if abs(slope) < PARALLEL:
            return limit
        distance = (x * surface.nx + y * surface.ny) / slope
        if least < distance < limit and _counts(surface, body, ray, distance, slope < 0, not ray.resumed):
            return float(distance)
        return limit

    aside = x * ray.dy - y * ray.dx
    if abs(aside) > surface.radius:
        return limit
    ahead = x * ray.dx + y * ray.dy
    half_chord = math.sqrt((surface.radius - aside) * (surface.radius + aside))
    if body.glass and half_chord < _TANGENT and ray.medium != surface.body:
        return limit
    for side in (-1.0, 1.0):
        distance = ahead + side * half_chord
        inward = side * surface.facing < 0
        may_be_start = side * ahead <= 0 and not ray.resumed
        if least < distance < limit and _counts(surface, body, ray, distance, inward, may_be_start):
            return float(distance)
    return limit


@helper
def is_wrong_way_through(surface: Row, body: Row, ray: Row, inward: bool) -> bool:
    """Light can only go into glass that it is out of, and out of glass that it is in."""
    is_inside = ray.medium == surface.body
    return bool(body.glass and inward == is_inside)


@helper
def _counts(surface: Row, body: Row, ray: Row, distance: float, inward: bool, may_be_start: bool) -> bool:
    """Whether the ray really meets the surface where it crosses its line or circle."""
    if is_wrong_way_through(surface, body, ray, inward):
        return False
    if not within_ends(surface, ray.x0 + distance * ray.dx, ray.y0 + distance * ray.dy, OVERHANG):
        return False
    if body.glass and ray.depth == 0:
        # A laser that is pressed against glass may be a hair inside it, and has yet to refract.
        return distance > -2 * TOUCH
    if distance <= 0:
        return False
    return not may_be_start or abs(height_above(surface, ray.x0, ray.y0)) > CONTACT
