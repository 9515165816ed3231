"""How a description and a tip look."""

from functools import lru_cache

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.ui.widgets.plates import icon, plate
from game.ui.widgets.widget import Look
from game.view.camera import Camera
from game.view.paint.text import label, paragraph, put
from game.wording.things.phrases import Description

_CARD_WIDTH = 300
_PADDING = 11
BUTTON_SIDE = 26
_TIP_MARGIN = BUTTON_SIDE + _PADDING
_OUTLINE_GAP = 7


@lru_cache(maxsize=4)
def card_picture(description: Description, has_button: bool, look: Look) -> pygame.Surface:
    theme = look.theme
    padding = round(_PADDING * look.unit)
    width = round(_CARD_WIDTH * look.unit)
    button_width = round(BUTTON_SIDE * look.unit) if has_button else 0
    heading = label(description.heading, 15 * look.unit, theme.brass, bold=True, width=width - button_width)
    body = paragraph(description.body, 14 * look.unit, theme.muted, width)
    gap = round(3 * look.unit)
    size = max(heading.width + button_width, body.width) + 2 * padding, heading.height + gap + body.height + 2 * padding
    picture = plate(size, theme.panel, theme.brass_dark, look.unit).copy()
    picture.blit(heading, (padding, padding - gap))
    picture.blit(body, (padding, padding + heading.height + gap))
    return picture


@lru_cache(maxsize=4)
def tip_picture(words: str, size: tuple[int, int], look: Look) -> pygame.Surface:
    """It leaves room on the right for the button that puts it away."""
    theme = look.theme
    width, height = size
    side = _TIP_MARGIN * look.unit
    picture = plate(size, theme.panel, theme.brass_dark, look.unit).copy()
    put(picture, icon("spark", 18 * look.unit, theme.brass), center=(side * 0.55, height / 2))
    put(picture, tip_text(words, width, look), midleft=(side, height / 2))
    return picture


def tip_text(words: str, width: int, look: Look) -> pygame.Surface:
    return paragraph(words, 14 * look.unit, look.theme.text, round(width - 2 * _TIP_MARGIN * look.unit))


def draw_faded(surface: pygame.Surface, picture: pygame.Surface, rect: pygame.Rect, opacity: float) -> None:
    picture.set_alpha(round(255 * min(opacity, 1)))
    surface.blit(picture, rect)


def draw_outline(surface: pygame.Surface, shape: BaseGeometry, camera: Camera, look: Look) -> None:
    """A thin line round a shape of the room, clear of it."""
    on_screen = shapely.transform(shape, lambda points: points * (camera.scale, -camera.scale) + camera[1:])
    near = surface.get_rect().inflate(100, 100)
    seen = shapely.clip_by_rect(on_screen.buffer(_OUTLINE_GAP * look.unit), *near.topleft, *near.bottomright)
    for ring in shapely.get_rings(shapely.get_parts(seen)):
        points = shapely.get_coordinates(ring)
        for shift in range(max(round(look.unit), 1)):  # a smooth line is only one pixel wide
            pygame.draw.aalines(surface, look.theme.silver, True, (points + shift).tolist())
