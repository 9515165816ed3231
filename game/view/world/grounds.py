"""The lawns and trees round the building."""

from functools import cache
from random import Random

import numpy as np
import pygame

from game.view.building.noise import noise_sheets
from game.view.paint.sketch import Sketch, circle, polar
from game.view.theme import Theme, mix
from game.view.world.outlines import PITCH

GROVES = 7  # how many kinds there are
_GRASS = (9, 16, 22)
_LEAVES = "#1b3340"


@cache
def lawn() -> pygame.Surface:
    """It repeats without a seam."""
    grain, clouds = noise_sheets()[:, :-1, :-1]
    shade = 1 + 0.07 * grain + 0.1 * clouds
    image = pygame.Surface(shade.shape, depth=32)
    pygame.surfarray.pixels3d(image)[:] = np.clip(shade[:, :, None] * _GRASS, 0, 255)
    return image


def grove_size(scale: float) -> tuple[int, int]:
    return round(PITCH[0] * scale), round(PITCH[1] * scale)


def grove(kind: int, scale: float, theme: Theme) -> pygame.Surface:
    """A few trees under the moon, within one spot."""
    random = Random(kind)
    sketch = Sketch(1 / scale)
    for _ in range(1 + kind % 4):
        radius = random.uniform(1.0, 1.8)
        with sketch.moved((random.uniform(-3.7, 3.4), random.uniform(-1.8, 2.1))):
            sketch.fill(circle(radius * 1.05, (0.35, -0.45)), theme.shadow, 0.35)
            for tier, share in enumerate((0.7, 0.45, 0.18)):
                for degrees in range(0, 360, 40 + 20 * tier):
                    x, y = polar(radius * share, degrees + random.uniform(0, 30), (-0.08 * tier, 0.1 * tier))
                    moonlit = 0.42 + 0.17 * tier + 0.16 * (y - x) / radius + random.uniform(-0.05, 0.05)
                    leaves = mix(theme.backdrop, _LEAVES, round(moonlit, 2))
                    sketch.fill(circle(radius * random.uniform(0.26, 0.36), (x, y)), leaves)
    rect = pygame.Rect((0, 0), grove_size(scale))
    return sketch.sprite(rect.center, rect).image
