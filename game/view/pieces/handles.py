"""The handles of the selected piece: where they are, and how they look."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow, Piece
from game.view.camera import Camera
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, Sprite, arc, arrowhead, box, circle, polar, polyline
from game.view.pieces.art import shape_of, world_outline
from game.view.pieces.mounts import resize_corner
from game.view.theme import ink


class Handles(NamedTuple):
    """In screen pixels."""

    centre: Point
    dial: float
    knob: float
    turn: Point | None
    resize: Point | None


def handles_of(piece: Piece, pose: Pose, camera: Camera, area: pygame.Rect, unit: float) -> Handles:
    """`unit` is the interface's scale. Handles always end up inside `area` and apart from each other."""
    centre, knob = camera.to_screen(pose.x, pose.y), 12 * unit
    inside = area.inflate(-2 * knob, -2 * knob)
    x, y = resize_corner(piece, pose)
    extent = math.hypot(x, y) * camera.scale
    dial = min(max(extent + 12 * unit, 52 * unit), 110 * unit)

    def reachable(radius: float, bearings: list[float], avoid: Point | None) -> Point:
        spots = [polar(radius, -bearing, centre) for bearing in bearings]
        spots += [(min(max(x, inside.left), inside.right), min(max(y, inside.top), inside.bottom)) for x, y in spots]
        clear = [spot for spot in spots if all(math.dist(spot, p) > 2.2 * knob for p in (centre, avoid) if p)]
        return next((spot for spot in clear if inside.inflate(4, 4).collidepoint(spot)), spots[-1])

    turn = resize = None
    if piece.allow & Allow.RESIZE:
        bearing = math.degrees(math.atan2(y, x))
        resize = reachable(max(extent + 18 * unit, 34 * unit), [bearing + turn for turn in (0, 180, 90, 270)], None)
    if piece.allow & Allow.ROTATE:
        turn = reachable(dial, [pose.angle + turn for turn in (90, 270, 180, 0, 45, 135, 225, 315)], resize)
    return Handles(centre, dial, knob, turn, resize)


def outline_sprite(piece: Piece, pose: Pose, camera: Camera, clip: pygame.Rect, color: str, strength: float) -> Sprite:
    """A piece's shape as a highlight or a ghost."""
    sketch, shape = Sketch(1 / camera.scale), shape_of(piece, pose)
    with sketch.moved(turn=pose.angle):
        sketch.stroke(shape, color, 0.42 if piece.thin else 0.2, 0.25 * strength)
        sketch.stroke(shape, color, 0.05, 0.9 * strength)
    spots = (camera.to_screen(*point) for point in world_outline(piece, pose))
    return sketch.covering(camera.to_screen(pose.x, pose.y), spots, 0.25, clip)


def draw_handles(surface: pygame.Surface, handles: Handles, piece: Piece, hot: Allow | None) -> None:
    knob, centre = handles.knob, (round(handles.centre[0]), round(handles.centre[1]))
    if handles.turn:
        image, rect = _dial(piece.angle_range, round(handles.dial), knob)
        surface.blit(image, rect.move(centre))
    for kind, spot in ((Allow.ROTATE, handles.turn), (Allow.RESIZE, handles.resize)):
        if spot:
            bearing = 3 * round(math.degrees(math.atan2(centre[1] - spot[1], spot[0] - centre[0])) / 3)
            image, rect = _knob(kind, knob, bearing, ink.text if hot == kind else ink.brass)
            surface.blit(image, rect.move(round(spot[0]), round(spot[1])))


def draw_readout(surface: pygame.Surface, handles: Handles, text: str, color: str, area: pygame.Rect) -> None:
    image = pill(text, color, round(handles.knob * 1.15))
    (x, y), gap = handles.centre, handles.dial + handles.knob * 1.3
    rect = image.get_rect(midbottom=(x, y - gap))
    if rect.top < area.top:
        rect.midtop = (round(x), round(y + gap))
    surface.blit(image, rect.clamp(area))


@lru_cache(maxsize=4)
def _dial(limits: tuple[float, float] | None, radius: float, knob: float) -> Sprite:
    sketch = Sketch()
    sketch.stroke(circle(radius), ink.brass, knob / 9, 0.16 if limits else 0.5)
    ticks = (
        polyline([polar(radius - knob * (0.3 if at % 45 else 0.55), at), polar(radius, at)]) for at in range(0, 360, 15)
    )
    sketch.stroke("".join(ticks), ink.brass, knob / 11, 0.4)
    if limits:
        first, sweep = limits
        sketch.stroke(arc(radius, first + 90, sweep), ink.brass, knob / 3.5, 0.8)
    return sketch.around((0, 0), radius + knob)


@lru_cache(maxsize=64)
def _knob(kind: Allow, radius: float, bearing: float, color: str) -> Sprite:
    sketch = Sketch(1 / radius)
    with sketch.moved(turn=bearing):
        shape = circle(1) if kind == Allow.ROTATE else box(-0.88, -0.88, 0.88, 0.88, 0.25)
        sketch.stroke(shape, ink.backdrop, 0.3, 0.8)
        sketch.fill(shape, color)
        if kind == Allow.ROTATE:
            sketch.stroke(arc(0.5, 20, 250), ink.backdrop, 0.17)
            sketch.fill(arrowhead(polar(0.58, 325), 25, 0.52), ink.backdrop)
        else:
            sketch.stroke(polyline([(-0.4, 0), (0.4, 0)]), ink.backdrop, 0.17)
            sketch.fill(arrowhead((0.72, 0), 0, 0.48) + arrowhead((-0.72, 0), 180, 0.48), ink.backdrop)
    return sketch.around((0, 0), 1.5)
