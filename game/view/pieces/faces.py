"""The living parts of switches, cells and whatever heats up. Positions and radii are in pixels."""

from game.geometry.points import Point
from game.optics import colors
from game.puzzle.pieces.sensors import Cell, Sensor, Switch
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, Sprite, arc, box, circle, polar, polygon, polyline
from game.view.theme import LIGHT, ink


def sensor_face(sensor: Sensor, level: float, on: bool, centre: Point, radius: float) -> Sprite:
    sketch = Sketch(1 / radius)
    tone = ink.power if on else ink.muted if sensor.color == colors.WHITE else LIGHT[sensor.color]
    if on:
        sketch.fill(circle(0.9), ink.power, 0.25)
    if isinstance(sensor, Cell):
        sketch.stroke(box(-0.36, -0.58, 0.36, 0.5, 0.1) + polyline([(-0.12, 0.64), (0.12, 0.64)]), tone, 0.1)
        for drip in (-0.6, 0.6) if sensor.drain else ():
            sketch.fill(polygon([(drip, 0.05), (drip + 0.11, -0.25), (drip, -0.36), (drip - 0.11, -0.25)]), tone)
        if level:
            sketch.fill(box(-0.25, -0.47, 0.25, -0.47 + 0.86 * level), ink.power)
    elif isinstance(sensor, Switch) and sensor.latch:
        sketch.fill(box(-0.4, -0.5, 0.4, 0.08, 0.08), tone)
        sketch.stroke(
            arc(0.25, 180, -180 if on else -120, (0, 0.25)) + polyline([(-0.25, 0.25), (-0.25, 0)]), tone, 0.12
        )
    else:
        sketch.stroke(arc(0.48, 125, 290) + polyline([(0, 0.08), (0, 0.6)]), tone, 0.14)
    if 0 < level < 1:
        sketch.stroke(arc(0.88, 90, -360 * level), ink.power, 0.13)
    for at, color in enumerate(colors.members(sensor.color) if sensor.color != colors.WHITE else ()):
        spot = polar(0.98, 45 - 50 * at)
        sketch.fill(circle(0.38, spot), ink.backdrop)
        sketch.fill(glyph(color, 0.24, spot), LIGHT[1 << color])
    return sketch.around(centre, 1.45)


def sensor_caption(sensor: Sensor, level: float, on: bool) -> tuple[str, str]:
    kind = "latch" if isinstance(sensor, Switch) and sensor.latch else sensor.tag
    kind = "leaky cell" if isinstance(sensor, Cell) and sensor.drain else kind
    tint = "" if sensor.color == colors.WHITE else " or ".join(colors.names_of(sensor.color)) + " "
    state = f" {round(level * 20) * 5}%" if isinstance(sensor, Cell) and level else " on" if on else ""
    return tint + kind + state, ink.power if on else ink.muted


def heat_face(level: float, centre: Point, radius: float) -> Sprite:
    """A flame in a gauge. Cold, it is the mark of something that can melt."""
    sketch = Sketch(1 / radius)
    sketch.fill(circle(1), ink.backdrop, 0.85)
    flame = [
        (0.05, 0.62),
        (0.42, -0.05),
        (0.3, -0.45),
        (0, -0.58),
        (-0.32, -0.45),
        (-0.42, -0.08),
        (-0.2, 0.25),
        (-0.08, 0.08),
    ]
    sketch.fill(polygon(flame), ink.heat if level else ink.muted)
    if level:
        sketch.stroke(arc(0.92, 90, -360 * level), ink.heat, 0.22)
    return sketch.around(centre, 1.1)
