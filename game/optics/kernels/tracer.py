"""The one tracer. It works breadth first, and the table of rays is its own queue."""

import math

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Row
from game.optics.colors import COUNT, INDEX_SHIFT
from game.optics.fate import MAX_INTENSITY, Fate
from game.optics.kernels.bending import step_through_fields, take_true_heading
from game.optics.kernels.contact import Interface, interface_at
from game.optics.kernels.queries import first_surface
from game.optics.kernels.tables import Tables

# Colours whose headings differ by less than this stay one ray.
SAME_HEADING = 1e-12


@kernel
def trace(tables: Tables) -> int:
    """Fill `tables.rays` and `tables.received`, and count the rays."""
    for receiver in range(len(tables.received)):
        for channel in range(2 * COUNT):
            tables.received[receiver, channel] = 0.0
    count = 0
    for source in tables.sources:
        body = tables.bodies[source]
        if body.placed and body.shining and count < len(tables.rays):
            ray = tables.rays[count]
            ray.x0, ray.y0, ray.dx, ray.dy = body.x, body.y, body.cos, body.sin
            ray.colors, ray.intensity, ray.travelled = body.emits, 1.0, 0.0
            ray.parent, ray.depth, ray.medium, ray.reflections = NOTHING, 0, NOTHING, 0
            ray.source, ray.reflected, ray.frontal = source, 0, 0
            ray.room, ray.intensified, ray.bender, ray.resumed = body.room, 0, NOTHING, 0
            count += 1
    at = 0
    while at < count:
        count = _follow(tables, at, count)
        at += 1
    return count


@helper
def _follow(tables: Tables, at: int, count: int) -> int:
    """Carry a ray to its end and queue its children. Like the functions below, returns the new count."""
    ray = tables.rays[at]
    step = step_through_fields(tables, ray)
    surface, distance = first_surface(tables, ray, step.length)
    ray.x1, ray.y1 = ray.x0 + distance * ray.dx, ray.y0 + distance * ray.dy
    ray.travelled += distance
    if surface == NOTHING:
        ray.hit, ray.fate = NOTHING, Fate.EDGE.value
        if distance < step.length:
            return count
        if count >= len(tables.rays):
            ray.fate = Fate.RAY_CAP.value
            return count
        child = _spawn(tables, at, count, ray.colors, ray.intensity, ray.reflections)
        child.dx, child.dy, child.depth, child.resumed = step.end_dx, step.end_dy, ray.depth, 1
        ray.fate = Fate.CONTINUED.value
        return count + 1
    if ray.bender != NOTHING:
        take_true_heading(ray, step, distance, tables.surfaces[surface])

    face = interface_at(tables, ray, surface)
    ray.hit, ray.fate = face.body, Fate.CORNER.value if face.corner else Fate.ABSORBED.value
    ray.frontal = face.frontal
    receiver = tables.bodies[face.body].receiver
    if receiver != NOTHING:
        for color in range(COUNT):
            if ray.colors >> color & 1:
                tables.received[receiver, color + COUNT * ray.intensified] += ray.intensity

    if face.passes and tables.bodies[face.body].portal:
        if not _may_continue(tables, ray, count, ray.intensity):
            return count
        room, child = tables.rooms[ray.room], _spawn(tables, at, count, ray.colors, ray.intensity, 0)
        child.room, child.x0, child.y0, child.medium = room.exit_room, room.exit_x, room.exit_y, NOTHING
        return count + 1

    halved = ray.colors & face.halves
    for colors, intensity in ((ray.colors & ~halved, ray.intensity), (halved, ray.intensity / 2)):
        if colors & face.passes:
            count = _transmit(tables, at, count, face, colors & face.passes, intensity)
        if colors & face.reflects:
            count = _reflect(tables, at, count, face, colors & face.reflects, intensity, ray.reflections)
    return count


@helper
def _index(tables: Tables, medium: int, color: int) -> float:
    if medium == NOTHING:
        return 1.0
    return float(tables.bodies[medium].refractive_index + tables.bodies[medium].dispersion * INDEX_SHIFT[color])


@helper
def _transmit(tables: Tables, at: int, count: int, face: Interface, colors: int, intensity: float) -> int:
    """Snell's law. Between like media it lets the light straight through."""
    ray = tables.rays[at]
    sine_in = ray.dx * face.ny - ray.dy * face.nx
    reflections = ray.reflections if face.beyond == ray.medium else 0
    trapped, last_sine, passing = 0, math.inf, min(intensity * face.gain, MAX_INTENSITY)
    for color in range(COUNT):
        if not colors >> color & 1:
            continue
        ratio = _index(tables, ray.medium, color) / _index(tables, face.beyond, color)
        sine = sine_in * ratio
        if ratio != 1 and abs(sine) >= 1:
            trapped |= 1 << color
        elif abs(sine - last_sine) < SAME_HEADING:
            tables.rays[count - 1].colors |= 1 << color
        elif _may_continue(tables, ray, count, passing):
            child = _spawn(tables, at, count, 1 << color, passing, reflections)
            child.intensified |= face.gain > 1
            child.x0, child.y0, child.medium = face.far_x, face.far_y, face.beyond
            if ratio != 1:
                cosine = math.sqrt(1 - sine * sine)
                child.dx, child.dy = sine * face.ny - cosine * face.nx, -sine * face.nx - cosine * face.ny
            count, last_sine = count + 1, sine
    if trapped and ray.reflections >= tables.rooms[ray.room].max_reflections:
        ray.fate = Fate.REFLECTION_CAP.value
    elif trapped:
        count = _reflect(tables, at, count, face, trapped, intensity, ray.reflections + (ray.medium != NOTHING))
    return count


@helper
def _reflect(
    tables: Tables, at: int, count: int, face: Interface, colors: int, intensity: float, reflections: int
) -> int:
    ray = tables.rays[at]
    if not _may_continue(tables, ray, count, intensity):
        return count
    child = _spawn(tables, at, count, colors, intensity, reflections)
    twice_inward = 2 * (ray.dx * face.nx + ray.dy * face.ny)
    dx, dy = ray.dx - twice_inward * face.nx, ray.dy - twice_inward * face.ny
    length = math.sqrt(dx * dx + dy * dy)
    child.dx, child.dy, child.reflected = dx / length, dy / length, 1
    return count + 1


@helper
def _may_continue(tables: Tables, ray: Row, count: int, intensity: float) -> bool:
    if intensity < tables.rooms[ray.room].min_intensity:
        ray.fate = Fate.INTENSITY_CAP.value
    elif ray.depth + 1 >= tables.rooms[ray.room].max_depth:
        ray.fate = Fate.DEPTH_CAP.value
    elif count >= len(tables.rays):
        ray.fate = Fate.RAY_CAP.value
    else:
        if ray.fate == Fate.ABSORBED.value:
            ray.fate = Fate.CONTINUED.value
        return True
    return False


@helper
def _spawn(tables: Tables, at: int, count: int, colors: int, intensity: float, reflections: int) -> Row:
    """A child that carries straight on from the end of ray `at`."""
    ray, child = tables.rays[at], tables.rays[count]
    child.x0, child.y0, child.dx, child.dy = ray.x1, ray.y1, ray.dx, ray.dy
    child.colors, child.intensity, child.travelled = colors, intensity, ray.travelled
    child.parent, child.depth, child.medium, child.reflections = at, ray.depth + 1, ray.medium, reflections
    child.source, child.reflected, child.frontal = ray.source, 0, 0
    child.room, child.intensified, child.bender, child.resumed = ray.room, ray.intensified, NOTHING, 0
    return child
