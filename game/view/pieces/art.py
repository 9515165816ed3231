"""How each kind of piece looks. Brass can be handled; steel is bolted down."""

from functools import lru_cache, singledispatch

import pygame

from game.geometry.outlines import Arc
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.piece import Piece
from game.puzzle.pieces.catalog import sample_of
from game.puzzle.pieces.glass import Glass
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import CurvedMirror, Filter, Mirror, Splitter
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.view.camera import Camera
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, Sprite, arc, box, circle, polar, polygon, polyline
from game.view.pieces.mounts import MOUNT_REACH, paint_mount
from game.view.theme import LIGHT, ink, mix

_SHADOW = "#000000"


def piece_sprite(piece: Piece, place: tuple[float, float, float, float], camera: Camera, clip: pygame.Rect) -> Sprite:
    sketch, pose = Sketch(1 / camera.scale), Pose(*place)
    paint_mount(sketch, piece, pose)
    with sketch.moved(turn=pose.angle):
        if piece.melts and piece.thin:
            sketch.stroke(shape_of(piece, pose), ink.heat, 0.5, 0.45, dash=(0.02, 0.42))
        paint(piece, sketch, pose)
    spots = list(world_outline(piece, pose))
    if piece.allow:
        spots += [polar(MOUNT_REACH, corner, (pose.x, pose.y)) for corner in (0, 90, 180, 270)]
    return sketch.covering(camera.to_screen(pose.x, pose.y), (camera.to_screen(*p) for p in spots), 0.5, clip)


def world_outline(piece: Piece, pose: Pose) -> tuple[Point, ...]:
    body = piece.body()
    return placed_points(body, pose, body.outline)


def shape_of(piece: Piece, pose: Pose) -> str:
    """The piece's outline as a path about its own origin."""
    edges = piece.body().edges
    if len(edges) == 1 and isinstance(edge := edges[0], Arc):
        centre = edge.centre[0] * pose.size, edge.centre[1] * pose.size
        return arc(edge.radius * pose.size, edge.middle - edge.span / 2, edge.span, centre)
    return (polyline if piece.thin else polygon)(_local_outline(piece, pose))


def _local_outline(piece: Piece, pose: Pose) -> tuple[Point, ...]:
    return world_outline(piece, Pose(0, 0, 0, pose.size))


def trim_of(piece: Piece) -> str:
    return str(ink.brass if piece.allow else ink.steel)


@singledispatch
def paint(piece: Piece, sketch: Sketch, pose: Pose) -> None:
    """Draw a piece about its own origin, unturned. A kind with no art of its own gets its outline."""
    shape = shape_of(piece, pose)
    if not piece.thin:
        sketch.fill(shape, ink.steel_dark)
    sketch.stroke(shape, trim_of(piece), 0.08)


def paint_clamps(piece: Piece, sketch: Sketch, pose: Pose) -> None:
    ends = _local_outline(piece, pose)
    for end in (ends[0], ends[-1]):
        sketch.fill(circle(0.17, end), ink.backdrop)
        sketch.fill(circle(0.135, end), trim_of(piece))
        sketch.fill(circle(0.05, end), ink.brass_dark if piece.allow else ink.steel_dark)


@paint.register
def _mirror(piece: Mirror | CurvedMirror, sketch: Sketch, pose: Pose) -> None:
    shape, ends = shape_of(piece, pose), _local_outline(piece, pose)
    dull = mix(ink.silver, ink.steel, 0.75)
    far = ends[len(ends) // 2] if isinstance(piece, CurvedMirror) and piece.span > 300 else ends[-1]
    sheen = sketch.linear(ends[0], far, (0, dull, 1), (0.3, "#ffffff", 1), (0.55, dull, 1), (1, ink.silver, 1))
    sketch.stroke(shape, _SHADOW, 0.36, 0.35)
    sketch.stroke(shape, ink.steel_dark, 0.23)
    sketch.stroke(shape, sheen, 0.14)
    if isinstance(piece, Mirror) and piece.one_sided:
        backing = box(-pose.size / 2, -0.24, pose.size / 2, -0.02, 0.05)
        sketch.fill(backing, ink.steel_dark)
        sketch.stroke(backing, ink.steel, 0.025)
    paint_clamps(piece, sketch, pose)


@paint.register
def _splitter(piece: Splitter, sketch: Sketch, pose: Pose) -> None:
    if piece.reflects:
        sketch.stroke(box(-pose.size / 2, -0.25, pose.size / 2, 0.25, 0.08), ink.silver, 0.09)
        paint_tinted_pane(sketch, pose, piece.reflects)
    else:
        pane = box(-pose.size / 2, -0.11, pose.size / 2, 0.11, 0.05)
        sketch.fill(pane, ink.glass, 0.2)
        sketch.stroke(pane, ink.glass, 0.022, 0.7)
        sketch.stroke(shape_of(piece, pose), ink.silver, 0.09, dash=(0.1, 0.22))
    paint_clamps(piece, sketch, pose)


def paint_tinted_pane(sketch: Sketch, pose: Pose, mask: int) -> None:
    pane = box(-pose.size / 2, -0.19, pose.size / 2, 0.19, 0.08)
    sketch.fill(pane, mix(ink.backdrop, LIGHT[mask], 0.34), 0.92)
    sketch.stroke(pane, LIGHT[mask], 0.035)
    shown = colors.members(mask)
    shown *= max(1, min(int(pose.size / 0.75) // len(shown), 20))
    for at, color in enumerate(shown):
        with sketch.moved(((pose.size - 0.3) * ((at + 0.5) / len(shown) - 0.5), 0), -pose.angle):
            sketch.fill(glyph(color, 0.115), mix(LIGHT[1 << color], "#ffffff", 0.45))


@paint.register
def _filter(piece: Filter, sketch: Sketch, pose: Pose) -> None:
    paint_tinted_pane(sketch, pose, piece.passes)
    paint_clamps(piece, sketch, pose)


@paint.register
def _glass(piece: Glass, sketch: Sketch, pose: Pose) -> None:
    shape, corners = shape_of(piece, pose), _local_outline(piece, pose)
    # The sheen comes from the top left of the room, however the glass is turned.
    x, y = polar(1, 125 - pose.angle)
    depths = [px * x + py * y for px, py in corners]
    lit, shaded = (max(depths) * x, max(depths) * y), (min(depths) * x, min(depths) * y)
    body = min(0.04 + (piece.index - 1) * 0.36, 0.45)  # the more it bends, the denser it looks
    stops = (0, "#e6f4ff", body + 0.16), (0.36, ink.glass, body), (0.4, ink.glass, body * 0.55), (1, "#5b8cff", body)
    sketch.fill(shape, sketch.linear(lit, shaded, *stops))
    sketch.stroke(shape, ink.glass, 0.2, 0.1)
    sketch.stroke(
        shape, sketch.linear(lit, shaded, (0, "#ffffff", 1), (0.6, ink.glass, 0.65), (1, ink.glass, 0.9)), 0.045
    )
    if piece.allow and len(corners) <= 13:
        for corner in corners[:-1]:
            sketch.fill(circle(0.075, corner), ink.brass)


@paint.register
def _wall(piece: Wall, sketch: Sketch, pose: Pose) -> None:
    x, y = pose.size / 2, piece.height / 2
    slab = box(-x, -y, x, y, 0.05)
    sketch.stroke(slab, _SHADOW, 0.22, 0.3)
    sketch.fill(slab, mix(ink.steel_dark, ink.steel, 0.1))
    sketch.stroke(slab, ink.brass if piece.allow else mix(ink.steel_dark, ink.steel, 0.5), 0.04)
    if min(x, y) >= 0.3 and sketch.pixel < 0.1:
        sketch.fill(box(0.16 - x, 0.16 - y, x - 0.16, y - 0.16, 0.06), mix(ink.steel_dark, ink.backdrop, 0.15))


@paint.register
def _laser(piece: Laser, sketch: Sketch, pose: Pose) -> None:
    barrel = box(-0.95, -0.28, -0.16, 0.28, 0.09)
    metal = (0, ink.steel_dark, 1), (0.62, mix(ink.steel, ink.steel_dark, 0.25), 1), (1, ink.steel_dark, 1)
    sketch.stroke(barrel, _SHADOW, 0.2, 0.35)
    sketch.fill(polygon([(-0.2, -0.22), (0, -0.13), (0, 0.13), (-0.2, 0.22)]), trim_of(piece))
    sketch.fill(barrel, sketch.linear((0, -0.28), (0, 0.28), *metal))
    sketch.stroke(barrel, trim_of(piece), 0.035)
    sketch.fill(box(-0.33, -0.28, -0.24, 0.28), LIGHT[piece.color])
    shown = colors.members(piece.color)
    sketch.fill(circle(0.21, (-0.63, 0)), ink.backdrop)
    with sketch.moved((-0.63, 0), -pose.angle):
        if len(shown) == 1:
            sketch.fill(glyph(shown[0], 0.135), LIGHT[piece.color])
        for at, color in enumerate(shown if len(shown) > 1 else ()):
            sketch.stroke(arc(0.12, 90 - at * 360 / len(shown), -360 / len(shown)), LIGHT[1 << color], 0.09)


@paint.register
def _target(piece: Target, sketch: Sketch, pose: Pose) -> None:
    sketch.fill(circle(pose.size + 0.16), _SHADOW, 0.35)
    sketch.fill(circle(pose.size), ink.backdrop)
    sketch.stroke(circle(pose.size + 0.03), trim_of(piece), 0.05)


@lru_cache(maxsize=128)
def piece_icon(piece: Piece, pose: Pose, side: int) -> pygame.Surface:
    """The piece alone, fitted to a square. A tinted plate is shown short, so that its glyphs can be read."""
    tint = piece.passes if isinstance(piece, Filter) else piece.reflects if isinstance(piece, Splitter) else None
    pose = pose._replace(size=min(pose.size, 0.6 + 0.35 * tint.bit_count())) if tint else pose
    xs, ys = zip(*world_outline(piece, pose._replace(x=0, y=0)), strict=True)
    sketch = Sketch((max(max(xs) - min(xs), max(ys) - min(ys)) + 0.6) / side)
    with sketch.moved((-(max(xs) + min(xs)) / 2, -(max(ys) + min(ys)) / 2), pose.angle):
        paint(piece, sketch, pose)
        if isinstance(piece, Target | Sensor):
            sketch.stroke(
                circle(pose.size * 0.62), ink.text if isinstance(piece, Target) else ink.power, pose.size * 0.14
            )
            sketch.fill(circle(pose.size * 0.25), ink.text if isinstance(piece, Target) else ink.power)
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image


def kind_icon(kind: type[Piece], side: int) -> pygame.Surface:
    piece = sample_of(kind)
    return piece_icon(piece, piece.start._replace(angle=45 if piece.thin else 0), side)
