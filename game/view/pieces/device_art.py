"""How the pieces that do things look at rest."""

from game.geometry.pose import Pose
from game.puzzle.pieces.black_holes import BlackHole
from game.puzzle.pieces.chambers import Chamber, Ring
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.plates import Intensifier
from game.puzzle.pieces.sensors import Sensor, Switch
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Ice
from game.view.paint.sketch import Sketch, arc, box, circle, polar, polygon, polyline
from game.view.pieces.art import paint, paint_clamps, shape_of, trim_of
from game.view.theme import ink, mix


@paint.register
def _intensifier(piece: Intensifier, sketch: Sketch, pose: Pose) -> None:
    half = pose.size / 2
    pane = box(-half, -0.2, half, 0.2, 0.2)
    sketch.stroke(pane, ink.heat, 0.25, 0.14)
    sketch.fill(pane, mix(ink.backdrop, ink.heat, 0.25))
    sketch.stroke(pane, ink.heat, 0.04)
    turns = max(2, min(round(pose.size / 0.18), 80))
    coil = (((pose.size - 0.45) * (at / turns - 0.5), 0.12 if at % 2 else -0.12) for at in range(turns + 1))
    sketch.stroke(polyline(coil), mix(ink.heat, "#ffffff", 0.6), 0.045)
    paint_clamps(piece, sketch, pose)


@paint.register
def _black_hole(piece: BlackHole, sketch: Sketch, pose: Pose) -> None:
    radius = piece.radius
    stops = (0, ink.portal, 1), (radius / (radius + 0.45), ink.portal, 0.8), (1, ink.portal, 0)
    sketch.fill(circle(radius + 0.45), sketch.radial((0, 0), radius + 0.45, *stops))
    sketch.fill(circle(radius), "#000000")
    sketch.stroke(circle(radius), ink.brass if piece.allow else "#ffffff", 0.04)


def field_sketch(radius: float, reach: float, pixel: float) -> Sketch:
    """The whirl that shows how far a black hole reaches."""
    sketch = Sketch(pixel)
    sketch.fill(
        circle(reach), sketch.radial((0, 0), reach, (0, "#000000", 0.75), (0.5, "#150c2c", 0.4), (1, ink.portal, 0.05))
    )
    sketch.stroke(circle(reach), ink.portal, 0.03, 0.45, dash=(0.12, 0.2))
    for arm in range(0, 360, 45):
        spiral = (polar(radius + (reach - radius) * (at / 24) ** 1.6, arm + at * 6) for at in range(25))
        sketch.stroke(polyline(spiral), ink.portal, 0.025, 0.14)
    return sketch


@paint.register
def _sensor(piece: Sensor, sketch: Sketch, pose: Pose) -> None:
    corners = 8 if isinstance(piece, Switch) else 6
    plate = polygon(polar(pose.size * 1.14, (at + 0.5) * 360 / corners) for at in range(corners))
    sketch.stroke(plate, "#000000", 0.25, 0.35)
    sketch.fill(plate, ink.steel_dark)
    sketch.stroke(plate, trim_of(piece), 0.05)
    sketch.fill(circle(pose.size * 0.9), ink.backdrop)


@paint.register
def _door(piece: Door, sketch: Sketch, pose: Pose) -> None:
    x, y = pose.size / 2, piece.height / 2
    sketch.fill(box(-x, -y, x, y), mix(ink.steel_dark, ink.power, 0.16))
    for stripe in range(min(int((pose.size - 0.1) / 0.4), 100)):
        at = x - 0.1 - stripe * 0.4
        sketch.stroke(polyline([(at, y * 0.6), (at - 0.2, -y * 0.6)]), ink.power, 0.07, 0.7)
    sketch.stroke(box(-x, -y, x, y), ink.power, 0.035)


@paint.register
def _ice(piece: Ice, sketch: Sketch, pose: Pose) -> None:
    x, y = pose.size / 2, piece.height / 2
    block = box(-x, -y, x, y, 0.14)
    sketch.fill(
        block, sketch.linear((-x, y), (x, -y), (0, "#e9f8ff", 0.95), (0.5, "#9fd0ea", 0.9), (1, "#5f93bd", 0.9))
    )
    sketch.stroke(block, ink.brass if piece.allow else "#ffffff", 0.04, 0.9)
    reach = min(x, y) * 0.66
    for arm in range(30, 390, 60):
        fork = polar(reach * 0.6, arm)
        twigs = polyline([polar(reach * 0.35, arm + 50, fork), fork, polar(reach * 0.35, arm - 50, fork)])
        sketch.stroke(polyline([(0, 0), polar(reach, arm)]) + twigs, "#ffffff", reach * 0.09, 0.9)


@paint.register
def _ring(piece: Ring, sketch: Sketch, pose: Pose) -> None:
    radius = pose.size
    sketch.fill(
        circle(radius), sketch.radial((0, 0), radius, (0, "#000000", 1), (0.6, "#1b1140", 1), (1, ink.portal, 0.7))
    )
    sketch.stroke(circle(radius), ink.portal, 0.3, 0.22)
    sketch.stroke(circle(radius), ink.brass if piece.allow else mix(ink.portal, "#ffffff", 0.5), 0.09)
    for start in (0, 120, 240):
        sketch.stroke(arc(radius * 0.68, start, 70) + arc(radius * 0.4, start + 60, 70), ink.portal, 0.05, 0.8)


@paint.register
def _chamber(piece: Chamber, sketch: Sketch, pose: Pose) -> None:
    shape = shape_of(piece, pose)
    sketch.stroke(shape, "#000000", 0.4, 0.4)
    sketch.fill(shape, ink.bench)
    sketch.stroke(shape, ink.brass if piece.allow else mix(ink.portal, ink.steel, 0.5), 0.2)


@paint.register
def _tiles(piece: Tiles, sketch: Sketch, pose: Pose) -> None:
    """Only for icons: in a room, tiles are drawn one by one."""
    for block in piece.body().blocks or ():
        sketch.fill(polygon(block), ink.steel)
