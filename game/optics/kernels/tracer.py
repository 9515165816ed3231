"""The one tracer. It works breadth first, and the table of rays is its own queue.

`at` is the row of the ray being followed, and `count` is how many rows are in use. A function that may add rays
returns the new count.
"""

import math

import numpy as np

from game.geometry.jit.compiling import helper, kernel, pasted, with_fixed_types
from game.geometry.jit.indexing import row_at
from game.geometry.jit.lanes import lowest_bit
from game.geometry.jit.records import NOTHING, Row, Table
from game.optics.colors import INDEX_SHIFT
from game.optics.fate import MAX_INTENSITY, Fate
from game.optics.kernels.bending import Step, step_through_fields, take_true_heading
from game.optics.kernels.contact import Interface, interface_at
from game.optics.kernels.marching import UNSIFTED, Sifted, first_landing, sift_first_cell
from game.optics.kernels.passing import measure_light
from game.optics.kernels.tables import Tables

# Colours whose headings differ by less than this stay one ray.
SAME_HEADING = 1e-12
_INDEX_SHIFT = np.array(INDEX_SHIFT)


@kernel
def retrace(tables: Tables, kept: int, old_count: int) -> int:
    """Like `trace`, when the first `kept` rays of the last trace are known to come out the same."""
    if kept:
        count = _rewind(tables.rays, kept, old_count)
    else:
        count = _switch_on_lasers(tables.rays, tables.bodies, tables.sources)
    at = kept
    sifted = UNSIFTED
    while at < count:
        # Sifting for the next ray now gives the processor work to do while this one waits for its results.
        upcoming = UNSIFTED
        if at + 1 < count and not len(tables.benders):
            upcoming = sift_first_cell(tables, row_at(tables.rays, at + 1), math.inf)
        count = follow(tables, at, count, sifted)
        sifted = upcoming
        at += 1
    measure_light(tables.rays[:count], tables)
    return count


_retrace = with_fixed_types(retrace)


def trace(tables: Tables) -> int:
    """Fill `tables.rays` and `tables.received`, and count the rays."""
    return _retrace(tables, 0, 0)


@helper
def _rewind(rays: Table, kept: int, old_count: int) -> int:
    """Put the queue back as it was when `kept` rays had been followed, and count its rows."""
    for at in range(kept, old_count):
        ray = row_at(rays, at)
        if ray.parent >= kept:
            return at
        ray.dx = ray.first_dx
        ray.dy = ray.first_dy
        ray.travelled = 0.0 if ray.parent == NOTHING else row_at(rays, ray.parent).travelled
        ray.frontal = 0
        ray.bender = NOTHING
    return old_count


@helper
def _switch_on_lasers(rays: Table, bodies: Table, sources: Table) -> int:
    count = 0
    for source in sources:
        laser = bodies[source]
        if laser.placed and laser.shining and count < len(rays):
            _emit(rays[count], laser, source)
            count += 1
    return count


@helper
def _emit(ray: Row, laser: Row, source: int) -> None:
    ray.x0 = laser.x
    ray.y0 = laser.y
    ray.dx = laser.cos
    ray.dy = laser.sin
    ray.colors = laser.emits
    ray.intensity = 1.0
    ray.intensified = 0
    ray.travelled = 0.0
    ray.room = laser.room
    ray.source = source
    ray.parent = NOTHING
    ray.depth = 0
    ray.medium = NOTHING
    ray.reflections = 0
    ray.reflected = 0
    ray.frontal = 0
    ray.bender = NOTHING
    ray.resumed = 0


@pasted
def follow(tables: Tables, at: int, count: int, sifted: Sifted) -> int:
    """Carry a ray to its end, and queue its children. It may be UNSIFTED, and must be if light can bend."""
    ray = row_at(tables.rays, at)
    ray.first_dx = ray.dx
    ray.first_dy = ray.dy
    step = Step(math.inf, ray.dx, ray.dy, ray.dx, ray.dy)
    if len(tables.benders):
        step = step_through_fields(tables, ray)
    landing = first_landing(tables, ray, step.length, sifted)
    ray.x1 = ray.x0 + landing.distance * ray.dx
    ray.y1 = ray.y0 + landing.distance * ray.dy
    ray.travelled += landing.distance
    if landing.surface == NOTHING:
        ray.hit = NOTHING
        ray.fate = Fate.EDGE.value
        return count if landing.distance < step.length else _resume(tables.rays, at, count, step)
    if ray.bender != NOTHING:
        take_true_heading(ray, step, landing.distance, tables.surfaces[landing.surface])

    face = interface_at(tables, ray, landing)
    rays = tables.rays
    bodies = tables.bodies
    body = row_at(bodies, face.body)
    ray.hit = face.body
    ray.fate = Fate.CORNER.value if face.corner else Fate.ABSORBED.value
    ray.frontal = face.frontal

    room = row_at(tables.rooms, ray.room)
    if face.passes and body.portal:
        return _send_to_exit(rays, room, at, count)
    halved = ray.colors & face.halves
    if not halved:
        return _send_on(rays, bodies, room, at, count, face, ray.colors, ray.intensity)
    for colors, intensity in ((ray.colors & ~halved, ray.intensity), (halved, ray.intensity / 2)):
        count = _send_on(rays, bodies, room, at, count, face, colors, intensity)
    return count


@helper
def _send_on(
    rays: Table, bodies: Table, room: Row, at: int, count: int, face: Interface, colors: int, intensity: float
) -> int:
    """Queue what passes of these colours, and then what is reflected."""
    ray = row_at(rays, at)
    passing = colors & face.passes
    if passing and face.beyond.medium != ray.medium:
        count = _refract(rays, bodies, room, at, count, face, passing, intensity)
    elif passing and _may_continue(ray, room, len(rays) - count, _boosted(face, intensity)):
        _pass(_spawn(rays, at, count), face, passing, intensity)
        count += 1
    if colors & face.reflects and _may_continue(ray, room, len(rays) - count, intensity):
        _reflect(_spawn(rays, at, count), face, colors & face.reflects, intensity)
        count += 1
    return count


@helper
def _resume(rays: Table, at: int, count: int, step: Step) -> int:
    """The next chord of bent light."""
    ray = row_at(rays, at)
    if count >= len(rays):
        ray.fate = Fate.RAY_CAP.value
        return count
    ray.fate = Fate.CONTINUED.value
    child = _spawn(rays, at, count)
    child.dx = step.end_dx
    child.dy = step.end_dy
    child.depth = ray.depth
    child.resumed = 1
    return count + 1


@helper
def _send_to_exit(rays: Table, room: Row, at: int, count: int) -> int:
    if not _may_continue(row_at(rays, at), room, len(rays) - count, row_at(rays, at).intensity):
        return count
    child = _spawn(rays, at, count)
    child.room = room.exit_room
    child.x0 = room.exit_x
    child.y0 = room.exit_y
    child.medium = NOTHING
    child.reflections = 0
    return count + 1


@helper
def _refract(
    rays: Table, bodies: Table, room: Row, at: int, count: int, face: Interface, colors: int, intensity: float
) -> int:
    """Snell's law, for light that goes from one medium to another."""
    ray = row_at(rays, at)
    sine_in = ray.dx * face.ny - ray.dy * face.nx
    trapped = 0  # the colours that are totally reflected
    last_sine = math.inf
    colors_left = colors
    while colors_left:
        color = lowest_bit(colors_left)
        colors_left &= colors_left - 1
        ratio = _refractive_index(bodies, ray.medium, color)
        if face.beyond.medium != NOTHING:
            ratio /= _refractive_index(bodies, face.beyond.medium, color)
        sine = sine_in * ratio
        if ratio != 1 and abs(sine) >= 1:
            trapped |= 1 << color
        elif abs(sine - last_sine) < SAME_HEADING:
            rays[count - 1].colors |= 1 << color
        elif _may_continue(ray, room, len(rays) - count, _boosted(face, intensity)):
            child = _spawn(rays, at, count)
            _pass(child, face, 1 << color, intensity)
            child.reflections = 0
            if ratio != 1:
                cosine = math.sqrt(1 - sine * sine)
                child.dx = sine * face.ny - cosine * face.nx
                child.dy = -sine * face.nx - cosine * face.ny
            count += 1
            last_sine = sine

    if trapped and ray.reflections >= room.max_reflections:
        ray.fate = Fate.REFLECTION_CAP.value
    elif trapped and _may_continue(ray, room, len(rays) - count, intensity):
        child = _spawn(rays, at, count)
        _reflect(child, face, trapped, intensity)
        if ray.medium != NOTHING:
            child.reflections += 1
        count += 1
    return count


@helper
def _refractive_index(bodies: Table, medium: int, color: int) -> float:
    if medium == NOTHING:
        return 1.0
    glass = row_at(bodies, medium)
    return float(glass.refractive_index + glass.dispersion * row_at(_INDEX_SHIFT, color))


@helper
def _boosted(face: Interface, intensity: float) -> float:
    return min(intensity * face.gain, MAX_INTENSITY)


@helper
def _pass(child: Row, face: Interface, colors: int, intensity: float) -> None:
    child.x0 = face.beyond.x
    child.y0 = face.beyond.y
    child.medium = face.beyond.medium
    child.colors = colors
    child.intensity = _boosted(face, intensity)
    child.intensified |= face.gain > 1


@helper
def _reflect(child: Row, face: Interface, colors: int, intensity: float) -> None:
    twice_inward = 2 * (child.dx * face.nx + child.dy * face.ny)
    dx = child.dx - twice_inward * face.nx
    dy = child.dy - twice_inward * face.ny
    length = math.sqrt(dx * dx + dy * dy)
    child.dx = dx / length
    child.dy = dy / length
    child.colors = colors
    child.intensity = intensity
    child.reflected = 1


@helper
def _may_continue(ray: Row, room: Row, rows_left: int, intensity: float) -> bool:
    """Whether a ray may have a child of this intensity. Either way, its fate says so."""
    if intensity < room.min_intensity:
        ray.fate = Fate.INTENSITY_CAP.value
    elif ray.depth + 1 >= room.max_depth:
        ray.fate = Fate.DEPTH_CAP.value
    elif rows_left <= 0:
        ray.fate = Fate.RAY_CAP.value
    else:
        if ray.fate == Fate.ABSORBED.value:
            ray.fate = Fate.CONTINUED.value
        return True
    return False


@helper
def _spawn(rays: Table, at: int, count: int) -> Row:
    """A child that carries straight on from the end of its parent."""
    ray = row_at(rays, at)
    child = row_at(rays, count)
    child.x0 = ray.x1
    child.y0 = ray.y1
    child.dx = ray.dx
    child.dy = ray.dy
    child.colors = ray.colors
    child.intensity = ray.intensity
    child.intensified = ray.intensified
    child.travelled = ray.travelled
    child.room = ray.room
    child.source = ray.source
    child.parent = at
    child.depth = ray.depth + 1
    child.medium = ray.medium
    child.reflections = ray.reflections
    child.reflected = 0
    child.frontal = 0
    child.bender = NOTHING
    child.resumed = 0
    return child
