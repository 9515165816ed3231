"""What is in the light's way: walls, tiles, ice and doors."""

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Ice, Wall
from game.view.camera import Camera
from game.view.paint.collage import Patch
from game.view.paint.sketch import Sketch, Sprite, box, polar, polygon, polyline
from game.view.pieces.painter import Kind, Painter
from game.view.pieces.shapes import world_outline
from game.view.theme import mix

_MOST_STRIPES = 100


class MasonryPainter(Painter[Kind]):
    """For a kind that becomes part of the building wherever it can never move or melt."""

    captions_may_cover = True

    @property
    def is_masonry(self) -> bool:
        piece = self.piece
        return not (piece.allow or piece.drive or piece.melts or piece.in_tray)

    def blocks(self, pose: Pose) -> Table:
        """The corners of the rectangles that it fills in the room."""
        return np.array([world_outline(self.piece, pose)[:4]], float)

    def body(self, pose: Pose, camera: Camera, clip: pygame.Rect) -> Patch | None:
        return None if self.is_masonry else super().body(pose, camera, clip)


class WallPainter(MasonryPainter[Wall]):
    paints = Wall

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        x, y = pose.size / 2, self.piece.height / 2
        slab = box(-x, -y, x, y, 0.05)
        sketch.stroke(slab, theme.shadow, 0.22, 0.3)
        sketch.fill(slab, mix(theme.steel_dark, theme.steel, 0.1))
        sketch.stroke(slab, self.trim(mix(theme.steel_dark, theme.steel, 0.5)), 0.04)
        if min(x, y) >= 0.3 and sketch.pixel < 0.1:
            recess = box(0.16 - x, 0.16 - y, x - 0.16, y - 0.16, 0.06)
            sketch.fill(recess, mix(theme.steel_dark, theme.backdrop, 0.15))


class TilesPainter(MasonryPainter[Tiles]):
    paints = Tiles

    def blocks(self, pose: Pose) -> Table:
        return np.array(self.piece.body().blocks, float).reshape(-1, 4, 2) + np.array([pose.x, pose.y])

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        for block in self.piece.body().blocks or ():
            sketch.fill(polygon(block), self.theme.steel)


class IcePainter(Painter[Ice]):
    paints = Ice
    says_it_melts = False
    shows_cold_gauge = False

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        x, y = pose.size / 2, self.piece.height / 2
        block = box(-x, -y, x, y, 0.14)
        stops = (0, theme.ice_sheen, 0.95), (0.5, theme.ice, 0.9), (1, theme.ice_depth, 0.9)
        sketch.fill(block, sketch.linear((-x, y), (x, -y), *stops))
        sketch.stroke(block, self.trim(theme.highlight), 0.04, 0.9)
        self._paint_snowflake(sketch, min(x, y) * 0.66)

    def _paint_snowflake(self, sketch: Sketch, radius: float) -> None:
        for bearing in range(30, 390, 60):
            arm = polyline([(0, 0), polar(radius, bearing)])
            fork = polar(radius * 0.6, bearing)
            twigs = polyline([polar(radius * 0.35, bearing + 50, fork), fork, polar(radius * 0.35, bearing - 50, fork)])
            sketch.stroke(arm + twigs, self.theme.highlight, radius * 0.09, 0.9)


class DoorPainter(Painter[Door]):
    paints = Door

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        x, y = pose.size / 2, self.piece.height / 2
        shutter = box(-x, -y, x, y)
        sketch.fill(shutter, mix(theme.steel_dark, theme.power, 0.16))
        for stripe in range(min(int((pose.size - 0.1) / 0.4), _MOST_STRIPES)):
            along = x - 0.1 - stripe * 0.4
            sketch.stroke(polyline([(along, y * 0.6), (along - 0.2, -y * 0.6)]), theme.power, 0.07, 0.7)
        sketch.stroke(shutter, theme.power, 0.035)

    def floor_marks(self, camera: Camera, clip: pygame.Rect) -> list[Sprite]:
        doorway = [self._post, self.piece.start.to_world(self.piece.width / 2, 0)]
        sketch = Sketch(1 / camera.scale)
        sketch.stroke(polyline(doorway), self.theme.power, 0.05, 0.35, dash=(0.08, 0.2))
        return [sketch.in_room(camera, doorway, 0.5, clip)]

    def wire_end(self, pose: Pose) -> Point:
        return self._post

    @property
    def _post(self) -> Point:
        return self.piece.start.to_world(-self.piece.width / 2, 0)
