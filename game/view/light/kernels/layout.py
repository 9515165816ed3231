"""Turning the tracer's rays into strokes on the screen."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Row, Table, record
from game.optics.fate import FIRST_CAP, Fate

# What is known of a stroke beyond its look: its ray's `row` and `fate`, its `gain`, its `share` of a fan at its
# start, and how many pixels its light has `travelled` by then. It `glints` if it goes on from something at its end.
BEAM = record("gain share travelled", "row fate glints")

HALO = 0.36  # units, of a beam at full strength

_CONTINUED = Fate.CONTINUED.value
_PULSE_SPACING = 2.4  # units
_GAIN_AT_A_CAP = 0.08


class Projection(NamedTuple):
    """A camera, and the bounds on the screen beyond which nothing shows."""

    scale: float
    origin_x: float
    origin_y: float
    left: float
    top: float
    right: float
    bottom: float


class BeamLook(NamedTuple):
    unit: float  # the pixels that widths are measured in
    crowding: float  # haloes shrink by this, and beams dim a little
    pulse: float


@kernel
def survey_rays(rays: Table, rows: Table, projection: Projection) -> tuple[int, float]:
    """How many of these rows are in sight, and the length of them all in pixels."""
    in_sight = 0
    length = 0.0
    for row in rows:
        x0, y0, x1, y1 = _on_screen(rays[row], projection)
        length += math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
        if _is_in_sight(x0, y0, x1, y1, projection):
            in_sight += 1
    return in_sight, length


@kernel
def lay_strokes(
    rays: Table, rows: Table, projection: Projection, look: BeamLook, light_rgb: Table, strokes: Table, beams: Table
) -> None:
    """Fill in a stroke and a beam for each of these rows that is in sight."""
    dimming = look.crowding**0.25
    count = 0
    for at in range(len(rows)):
        ray = rays[rows[at]]
        x0, y0, x1, y1 = _on_screen(ray, projection)
        if not _is_in_sight(x0, y0, x1, y1, projection):
            continue
        gain = min(ray.intensity, 1.0) ** 0.36 / dimming
        share_at_start, share_at_end = _shares_of_fan(rays, rows, at)

        stroke = strokes[count]
        stroke.x0, stroke.y0 = x0, y0
        stroke.x1, stroke.y1 = x1, y1
        stroke.red = light_rgb[ray.colors, 0]
        stroke.green = light_rgb[ray.colors, 1]
        stroke.blue = light_rgb[ray.colors, 2]
        stroke.gain0 = gain * share_at_start
        stroke.gain1 = gain * (_GAIN_AT_A_CAP if ray.fate >= FIRST_CAP else share_at_end)
        _set_shape(stroke, ray, gain, look)

        beam = beams[count]
        beam.row = rows[at]
        beam.fate = ray.fate
        beam.glints = ray.fate == _CONTINUED and ray.hit != NOTHING
        beam.gain = gain
        beam.share = share_at_start
        beam.travelled = ray.travelled * projection.scale - math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2)
        count += 1


@kernel
def clip_at_mirrors(rays: Table, bodies: Table, surfaces: Table, strokes: Table, beams: Table) -> None:
    """`bodies` and `surfaces` are the tracer's."""
    for at in range(len(strokes)):
        ray = rays[beams[at].row]
        stroke = strokes[at]
        source = rays[ray.parent].hit if ray.parent != NOTHING else NOTHING
        stroke.clip0_x, stroke.clip0_y = _mirror_normal(bodies, surfaces, source, ray.dx, ray.dy)
        stroke.clip1_x, stroke.clip1_y = _mirror_normal(bodies, surfaces, ray.hit, -ray.dx, -ray.dy)


@helper
def _mirror_normal(bodies: Table, surfaces: Table, index: int, dx: float, dy: float) -> tuple[float, float]:
    """On the screen, and on the side that a direction in the room points to. Zero unless the body is a flat mirror."""
    if not 0 <= index < len(bodies) or bodies[index].passes or not bodies[index].reflects:
        return 0.0, 0.0
    surface = surfaces[bodies[index].first]
    if surface.radius:
        return 0.0, 0.0
    side = 1.0 if surface.nx * dx + surface.ny * dy > 0 else -1.0
    return side * surface.nx, -side * surface.ny


@helper
def _set_shape(stroke: Row, ray: Row, gain: float, look: BeamLook) -> None:
    girth = 0.55 + 0.45 * gain
    if ray.intensity > 1:
        girth *= min(ray.intensity, 8.0) ** 0.4
    spacing = _PULSE_SPACING
    if ray.intensified:
        girth *= 1.35
        spacing /= 4
    stroke.halo = max(look.unit * HALO * math.sqrt(girth) / look.crowding, 2.0)
    stroke.core = max(look.unit * 0.036 * girth, 0.6)
    stroke.pulse = look.pulse
    stroke.period = look.unit * spacing
    stroke.phase = 0.0
    stroke.cut0 = ray.resumed
    stroke.cut1 = ray.hit == NOTHING and ray.fate == _CONTINUED


@helper
def _on_screen(ray: Row, projection: Projection) -> tuple[float, float, float, float]:
    scale = projection.scale
    x, y = projection.origin_x, projection.origin_y
    return x + ray.x0 * scale, y - ray.y0 * scale, x + ray.x1 * scale, y - ray.y1 * scale


@helper
def _is_in_sight(x0: float, y0: float, x1: float, y1: float, projection: Projection) -> bool:
    across = max(x0, x1) >= projection.left and min(x0, x1) <= projection.right
    return across and max(y0, y1) >= projection.top and min(y0, y1) <= projection.bottom


@helper
def _shares_of_fan(rays: Table, rows: Table, at: int) -> tuple[float, float]:
    """Colours that have barely parted are dimmed, so that together they look like the beam that they came from.

    They are neighbours in the table. This gives one ray's share of the brightness at its start and at its end.
    """
    ray = rays[rows[at]]
    at_start = 1.0
    at_end = 1.0
    for beside in (at - 1, at + 1):
        if 0 <= beside < len(rows) and not rays[rows[beside]].colors & ray.colors:
            other = rays[rows[beside]]
            turned = (ray.dx - other.dx) ** 2 + (ray.dy - other.dy) ** 2
            at_start += _closeness((ray.x0 - other.x0) ** 2 + (ray.y0 - other.y0) ** 2 + turned)
            at_end += _closeness((ray.x1 - other.x1) ** 2 + (ray.y1 - other.y1) ** 2 + turned)
    return 1 / at_start, 1 / at_end


@helper
def _closeness(apart_squared: float) -> float:
    # Further than 1 apart, it is too small to change a sum with 1.
    return math.exp(-apart_squared / 0.02) if apart_squared < 1 else 0.0
