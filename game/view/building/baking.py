"""Making the picture of one rectangle of a room's floor and masonry."""

from functools import partial
from typing import Protocol

import numpy as np
import pygame
import shapely

from game.geometry.jit.records import Table
from game.view.building.floor_plan import Bounds, sides_of
from game.view.building.kernels.distances import Plot, measure_outline
from game.view.building.kernels.relief import DUSK_X, DUSK_Y, finish_stones
from game.view.building.kernels.stonework import REACH, Survey, lay_stones
from game.view.building.looks import RoomLook
from game.view.building.noise import noise_sheets
from game.view.building.ornaments import Inlay, picture_of
from game.view.camera import Camera
from game.view.paint.pixels import pixels_of

# How far walls' shadows fall, right and up.
_SHADOW = np.array([-DUSK_X, DUSK_Y] * 2) * 0.45
_PENUMBRA = 0.2
# Coping covers what would be a strip of wall under twice this wide, if a unit has so many pixels.
_NARROW = 0.3
_LEAST_CAPPED = 14


def influence(camera: Camera) -> float:
    """How many units away a wall or a pit can change a pixel. Square corners reach further than round ones."""
    return 1.5 * REACH + 3 / camera.scale


class GroundPlan(Protocol):
    """What is built where. An outline need be right only inside `near`."""

    size: tuple[float, float]
    inlays: list[Inlay]

    def floor_outline(self, near: Bounds, pixel: float) -> Table: ...

    def outer_outline(self, near: Bounds, pixel: float) -> Table: ...

    def pit_outline(self, near: Bounds) -> Table: ...


class Baking:
    """The pixels do not depend on how a picture is cut into rectangles. `run` may be called on another thread."""

    def __init__(self, plan: GroundPlan, look: RoomLook, camera: Camera, rect: pygame.Rect) -> None:
        self.rect = rect
        self.image = pygame.Surface(rect.size, depth=32)
        self.is_masonry = np.empty((rect.height, rect.width), bool)
        self._look = look
        self._size = plan.size
        # A slope is told from the pixels on either side.
        apron = rect.inflate(2, 2)
        self._plot = Plot(apron.left + 0.5 - camera.left, camera.bottom - apron.top - 0.5, 1 / camera.scale)
        left, high = camera.to_world(*rect.topleft)
        right, low = camera.to_world(*rect.bottomright)
        margin = influence(camera)
        near = Bounds(left - margin, low - margin, right + margin, high + margin)
        self._floor = plan.floor_outline(near, self._plot.pixel)
        self._capped = _with_coping(self._floor, look.coping) if camera.scale >= _LEAST_CAPPED else None
        self._outer = plan.outer_outline(near, self._plot.pixel)
        self._pits = plan.pit_outline(near)
        self._draw_inlays = partial(picture_of, plan.inlays, camera, apron)

    def run(self) -> None:
        plot = self._plot
        look = self._look
        inlay = np.ascontiguousarray(pixels_of(self._draw_inlays()))
        survey = Survey(*np.empty((len(Survey._fields), *inlay.shape), np.float32))
        measure_outline(self._floor + _SHADOW, plot, _PENUMBRA, survey.to_shadow, survey.along_wall)
        measure_outline(self._floor, plot, REACH, survey.to_wall, survey.along_wall)
        if self._capped is None:
            np.add(survey.to_wall, look.coping, out=survey.into_coping)
        else:
            measure_outline(self._capped, plot, _PENUMBRA, survey.into_coping, survey.along_pit)
        measure_outline(self._outer, plot, REACH, survey.to_outer_wall, survey.along_outer_wall)
        measure_outline(self._pits, plot, REACH, survey.into_pit, survey.along_pit)
        np.less(survey.to_wall[1:-1, 1:-1], 0, out=self.is_masonry)
        painted = np.empty((4, *inlay.shape), np.float32)
        lay_stones(look.materials, noise_sheets(), plot, survey, inlay, look.gloom, painted)
        width, height = map(float, self._size)
        finish_stones(painted, plot, width, height, look.gloom, pixels_of(self.image))


def _with_coping(outline: Table, coping: float) -> Table:
    sides = np.asarray(shapely.linestrings(outline.reshape(-1, 2, 2)))
    floor = shapely.build_area(shapely.GeometryCollection(list(sides)))
    grown = floor.buffer(coping + _NARROW, join_style="mitre", mitre_limit=1.5)
    return sides_of(grown.buffer(-_NARROW, join_style="mitre", mitre_limit=1.5))
