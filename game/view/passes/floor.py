"""The optical bench, and what is marked on it: pits, zones, rails and tracks."""

import math
from typing import NamedTuple, Self

import numpy as np
import pygame
import shapely

from game.geometry.points import Point
from game.puzzle.model.areas import Area, Pit
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.doors import Door
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, circle, polygon, polyline
from game.view.passes.links import terminal_sprite, track_sprite
from game.view.theme import ink, mix, tinted

_LEAST_HOLE_SPACING = 14


class Floor(NamedTuple):
    """All that the floor's look depends on."""

    size: Point
    areas: list[Area]
    tracked: list[Piece]
    terminal: Point | None

    @classmethod
    def of(cls, puzzle: Puzzle, room: str) -> Self:
        tracked = [p for p in puzzle.pieces if p.room == room and (p.rail or p.drive or isinstance(p, Door))]
        return cls(
            puzzle.size_of(room), [a for a in puzzle.areas if a.room == room], tracked, puzzle.rooms[room].terminal
        )


def floor_image(floor: Floor, camera: Camera, screen: tuple[int, int], hue: float) -> pygame.Surface:
    surface, size = pygame.Surface(screen, depth=32), floor.size
    surface.fill(ink.backdrop)
    room, frame = camera.room_rect(*size).clip(surface.get_rect().inflate(100, 100)), tinted(ink.frame, hue)
    rim = max(2, min(round(camera.scale * 0.14), 12))
    pygame.draw.rect(surface, mix(frame, ink.backdrop, 0.55), room.inflate(2 * rim, 2 * rim), border_radius=rim)
    pygame.draw.rect(surface, frame, room.inflate(2, 2))
    visible = room.clip(surface.get_clip())
    if not visible:
        return surface
    surface.blit(_lamplight(camera.room_rect(*size), visible, hue), visible)
    _draw_holes(surface, size, camera, visible)
    for area in sorted(floor.areas, key=lambda area: isinstance(area, Pit)):
        sketch = Sketch(1 / camera.scale)
        (_paint_pit if isinstance(area, Pit) else _paint_zone)(sketch, area, size)
        surface.blit(*sketch.in_room(camera, area.corners, 0.2, visible))
    for piece in floor.tracked:
        if piece.rail:
            surface.blit(*_rail(piece, camera).in_room(camera, piece.rail, 0.3, visible))
        if track := track_sprite(piece, camera, visible):
            surface.blit(*track)
    if floor.terminal:
        surface.blit(*terminal_sprite(floor.terminal, camera, visible))
    return surface


def _lamplight(room: pygame.Rect, visible: pygame.Rect, hue: float) -> pygame.Surface:
    """A soft pool of light in the middle of the bench."""
    x = (np.linspace(visible.left, visible.right, 48) - room.centerx) / room.width
    y = (np.linspace(visible.top, visible.bottom, 27) - room.centery) / room.height
    shade = np.clip(2.2 * (x[:, None] ** 2 + y**2), 0, 1)[..., None]
    centre, edge = (np.array(pygame.Color(tinted(color, hue))[:3]) for color in (ink.bench, ink.bench_edge))
    small = pygame.Surface((48, 27), depth=32)
    pygame.surfarray.blit_array(small, (centre + (edge - centre) * shade).round().astype(np.uint8))
    return pygame.transform.smoothscale(small, visible.size)


def _draw_holes(surface: pygame.Surface, size: Point, camera: Camera, visible: pygame.Rect) -> None:
    step = 5 ** max(0, math.ceil(math.log(_LEAST_HOLE_SPACING / camera.scale, 5)))
    radius = max(1.1, min(camera.scale * 0.042, 4))
    sketch = Sketch()
    sketch.fill(circle(radius, (0, -radius * 0.45)), ink.frame, 0.6)
    sketch.fill(circle(radius), ink.hole)
    hole, at = sketch.around((0, 0), radius * 1.5)
    (left, high), (right, low) = camera.to_world(*visible.topleft), camera.to_world(*visible.bottomright)
    xs = [x for x in range(int(left / step) * step, int(right) + 1, step) if 0 < x < size[0]]
    ys = [y for y in range(int(low / step) * step, int(high) + 1, step) if 0 < y < size[1]]
    spots = (camera.to_screen(x, y) for x in xs for y in ys)
    surface.fblits((hole, (round(x) + at.x, round(y) + at.y)) for x, y in spots)


def _paint_zone(sketch: Sketch, zone: Area, size: Point) -> None:
    sketch.fill(polygon(zone.corners), ink.brass, 0.05)
    sketch.stroke(polygon(zone.corners), ink.brass, 0.035, 0.5, dash=(0.25, 0.2))


def _paint_pit(sketch: Sketch, pit: Area, size: Point) -> None:
    sketch.fill(polygon(pit.corners), "#020306")
    shape = shapely.clip_by_rect(shapely.Polygon(pit.corners), 0, 0, *size)
    if not shape.is_empty:
        left, low, right, high = shape.bounds
        spacing = max(0.6, 8 * sketch.pixel, (right - left + high - low) / 400)
        starts = np.arange(math.floor((left - high) / spacing) * spacing, right - low, spacing)
        hatching = shapely.MultiLineString([[(x + low, low), (x + high, high)] for x in starts])
        for line in shapely.get_parts(hatching.intersection(shape)):
            if line.length:
                sketch.stroke(polyline(line.coords), ink.frame, 0.03, 0.55)
    sketch.stroke(polygon(pit.corners), ink.frame, 0.05)


def _rail(piece: Piece, camera: Camera) -> Sketch:
    assert piece.rail
    sketch, path = Sketch(1 / camera.scale), polyline(piece.rail)
    sketch.stroke(path, ink.brass_dark, 0.46, 0.9)
    sketch.stroke(path, ink.hole, 0.33)
    for end in (piece.rail[0], piece.rail[-1]):
        sketch.fill(circle(0.075, end), ink.brass, 0.8)
    return sketch
