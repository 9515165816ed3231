"""The picture of a block, built of the same stone as its rooms."""

import math
from collections.abc import Generator
from functools import lru_cache

import numpy as np
import pygame
import shapely
from shapely import affinity

from game.geometry.jit.records import Table
from game.view.building.baking import Baking
from game.view.building.floor_plan import Bounds, sides_of
from game.view.building.looks import HIGH_CONTRAST, RoomLook, look_of
from game.view.building.ornaments import Inlay
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, box, circle, polygon
from game.view.theme import Theme
from game.view.world.outlines import DOME_RADIUS, DOME_WALL, FLOOR, PITCH, Outlines, outlines_of
from game.view.world.plan import Block, Shape

_MARGIN = 1.1  # units, for the light from its windows
_PIXELS_A_STEP = 16_000
_MOONLIGHT = (0.42, 0.5, 0.68)
_LAMPS = 1.08
# A block is baked in the middle of a room so large that its dusk is even.
_STAGE = 100.0


class _BlockPlan:
    def __init__(self, block: Block, outlines: Outlines, look: RoomLook) -> None:
        self.size = _STAGE, _STAGE
        middle = _STAGE / 2
        masonry = affinity.translate(outlines.footprint.difference(outlines.floor), middle, middle)
        self._sides = sides_of(shapely.box(0, 0, *self.size).difference(masonry))
        radius = DOME_RADIUS[block.shape] * 0.68 if block.shape in DOME_RADIUS else FLOOR[1] * 0.36
        ornaments = () if block.shape == Shape.PASSAGE else look.ornaments[:1]
        self.inlays = [Inlay(ornament, middle, middle, radius) for ornament in ornaments]

    def floor_outline(self, near: Bounds, pixel: float) -> Table:
        return self._sides

    def outer_outline(self, near: Bounds, pixel: float) -> Table:
        return sides_of(shapely.box(0, 0, *self.size))

    def pit_outline(self, near: Bounds) -> Table:
        return np.empty((0, 4))


def size_of(block: Block, scale: float) -> tuple[int, int]:
    across, up = _reach_of(block)
    return 2 * math.ceil((across + _MARGIN) * scale), 2 * math.ceil((up + _MARGIN) * scale)


def block_picture(
    block: Block, scale: float, is_lit: bool, high_contrast: bool, theme: Theme
) -> Generator[None, None, pygame.Surface]:
    """It yields between short steps."""
    look = look_of(HIGH_CONTRAST if high_contrast else block.decor)
    outlines = outlines_of(block)
    plan = _BlockPlan(block, outlines, look)
    across, up = (reach + 0.6 / scale for reach in _reach_of(block))
    footprint = outlines.footprint.intersection(shapely.box(-across, -up, across, up))
    stencil = Sketch(1 / scale)
    stencil.fill(path_of(footprint), theme.highlight)
    fittings = _fittings(block, outlines, scale, is_lit, theme)
    if high_contrast:
        light = np.full(3, 1.0 if is_lit else 0.55)
    else:
        light = _LAMPS * (0.45 + 0.55 * np.array(look.lamplight)) if is_lit else np.array(_MOONLIGHT)

    image = pygame.Surface(size_of(block, scale), pygame.SRCALPHA)
    middle = image.get_rect().center
    camera = Camera(scale, middle[0] - _STAGE / 2 * scale, middle[1] + _STAGE / 2 * scale)
    rows = max(_PIXELS_A_STEP // image.width, 1)
    for top in range(0, image.height, rows):
        yield
        strip = pygame.Rect(0, top, image.width, rows).clip(image.get_rect())
        baking = Baking(plan, look, camera, strip)
        baking.run()
        part = image.subsurface(strip)
        pygame.surfarray.pixels3d(part)[:] = np.minimum(pygame.surfarray.pixels3d(baking.image) * light, 255)
        pygame.surfarray.pixels_alpha(part)[:] = pygame.surfarray.pixels_alpha(stencil.sprite(middle, strip).image)
        fittings.sprite(middle, strip).draw(image)
    return image


@lru_cache(maxsize=2)
def stand_in(scale: float, theme: Theme) -> pygame.Surface:
    """Plain walls, for a room whose block is not ready."""
    image = pygame.Surface(pygame.Vector2(PITCH) * 0.86 * scale, depth=32)
    image.fill(theme.steel_dark)
    image.fill(
        theme.bench_edge, pygame.Rect((0, 0), pygame.Vector2(FLOOR) * scale).move_to(center=image.get_rect().center)
    )
    return image


def path_of(shape: shapely.Geometry) -> str:
    return "".join(polygon(ring.coords) for ring in shapely.get_rings(shapely.get_parts(shape)))


def _reach_of(block: Block) -> tuple[float, float]:
    across, up = (side / 2 for side in PITCH)
    radius = DOME_RADIUS.get(block.shape, 0) * 1.09
    return max(across, radius), max(up, radius)


def _fittings(block: Block, outlines: Outlines, scale: float, is_lit: bool, theme: Theme) -> Sketch:
    sketch = Sketch(1 / scale)
    for x, y, degrees in outlines.windows:
        with sketch.moved((x, y), degrees):
            if is_lit:
                glow = sketch.radial((0, 0), 1.7, (0, theme.brass, 0.75), (0.45, theme.heat, 0.25), (1, theme.heat, 0))
                sketch.fill(polygon([(0, -0.45), (1.7, -1.3), (1.7, 1.3), (0, 0.45)]), glow)
            sketch.fill(box(-0.42, -0.5, 0.02, 0.5), theme.shadow, 0.8)
            sketch.fill(box(-0.3, -0.4, -0.06, 0.4), theme.brass_bright if is_lit else theme.frame)
    if block.shape in DOME_RADIUS:
        _draw_dome(sketch, DOME_RADIUS[block.shape] - DOME_WALL[block.shape], is_lit, theme)
    return sketch


def _draw_dome(sketch: Sketch, radius: float, is_lit: bool, theme: Theme) -> None:
    """The graduated ring that it turns on, and its ribs."""
    brass = theme.brass if is_lit else theme.line
    if is_lit:
        glow = sketch.radial((0, 0), radius, (0.3, theme.brass_bright, 0.4), (1, theme.heat, 0.08))
        sketch.fill(circle(radius), glow)
    for share, width in ((0.97, 0.022), (0.87, 0.01), (0.72, 0.008), (0.52, 0.016)):
        sketch.stroke(circle(radius * share), brass, radius * width, 0.9)
    for degrees in range(0, 360, 5):
        with sketch.moved(turn=degrees):
            if degrees % 30 == 15:
                rib = [(0.52, 0.008), (0.97, 0.022), (0.97, -0.022), (0.52, -0.008)]
                sketch.fill(polygon((x * radius, y * radius) for x, y in rib), brass)
                sketch.fill(circle(radius * 0.028, (radius * 0.72, 0)), theme.brass_bright if is_lit else brass)
            else:
                sketch.stroke(f"M{radius * 0.91} 0H{radius * 0.97}", brass, radius * 0.006, 0.8)
