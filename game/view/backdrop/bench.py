"""The bare optical bench that a room stands on."""

import math

import numpy as np
import pygame

from game.view.frame import Frame
from game.view.paint.sketch import Sketch, circle
from game.view.paint.strips import strips_round
from game.view.theme import mix, tinted

_LEAST_HOLE_SPACING = 14  # pixels
# The lamplight is worked out at this size, and then enlarged.
_LAMPLIGHT_SIZE = (48, 27)


def bench_image(frame: Frame) -> pygame.Surface:
    """For a frame whose area is at the origin."""
    surface = pygame.Surface(frame.area.size, depth=32)
    room = frame.camera.room_rect(*frame.game.puzzle.size_of(frame.room))
    for strip in strips_round(frame.rect, frame.area):
        surface.set_clip(strip)
        surface.fill(frame.theme.backdrop)
        _draw_rim(surface, room.clip(frame.area.inflate(100, 100)), frame)
    surface.set_clip(None)
    if frame.rect:
        pygame.transform.smoothscale(_lamplight(room, frame), frame.rect.size, surface.subsurface(frame.rect))
        _draw_holes(surface, frame)
    return surface


def _draw_rim(surface: pygame.Surface, room: pygame.Rect, frame: Frame) -> None:
    color = tinted(frame.theme.frame, frame.decor.hue)
    width = max(2, min(round(frame.camera.scale * 0.14), 12))
    outer = room.inflate(2 * width, 2 * width)
    pygame.draw.rect(surface, mix(color, frame.theme.backdrop, 0.55), outer, border_radius=width)
    pygame.draw.rect(surface, color, room.inflate(2, 2))


def _lamplight(room: pygame.Rect, frame: Frame) -> pygame.Surface:
    """The visible part of a soft pool of light in the middle of the bench, to be enlarged."""
    visible = frame.rect
    columns, rows = _LAMPLIGHT_SIZE
    x = (np.linspace(visible.left, visible.right, columns) - room.centerx) / room.width
    y = (np.linspace(visible.top, visible.bottom, rows) - room.centery) / room.height
    shade = np.clip(2.2 * (x[:, None] ** 2 + y**2), 0, 1)[..., None]
    centre = np.array(pygame.Color(tinted(frame.theme.bench, frame.decor.hue))[:3])
    edge = np.array(pygame.Color(tinted(frame.theme.bench_edge, frame.decor.hue))[:3])
    small = pygame.Surface(_LAMPLIGHT_SIZE, depth=32)
    pygame.surfarray.blit_array(small, (centre + (edge - centre) * shade).round().astype(np.uint8))
    return small


def _draw_holes(surface: pygame.Surface, frame: Frame) -> None:
    """One at every whole unit; or at every 5, 25 and so on where they would be too close."""
    camera = frame.camera
    radius = max(1.1, min(camera.scale * 0.042, 4))
    sketch = Sketch()
    sketch.fill(circle(radius, (0, -radius * 0.45)), frame.theme.frame, 0.6)
    sketch.fill(circle(radius), frame.theme.hole)
    hole, offset = sketch.around((0, 0), radius * 1.5)

    step = 5 ** max(0, math.ceil(math.log(_LEAST_HOLE_SPACING / camera.scale, 5)))
    width, height = frame.game.puzzle.size_of(frame.room)
    left, high = camera.to_world(*frame.rect.topleft)
    right, low = camera.to_world(*frame.rect.bottomright)
    xs = [x for x in range(int(left / step) * step, int(right) + 1, step) if 0 < x < width]
    ys = [y for y in range(int(low / step) * step, int(high) + 1, step) if 0 < y < height]
    spots = (camera.to_screen(x, y) for x in xs for y in ys)
    surface.fblits((hole, (round(x) + offset.x, round(y) + offset.y)) for x, y in spots)
