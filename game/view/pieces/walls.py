"""What is in the light's way: walls, tiles, ice and doors."""

import math
import random

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Ice, Wall
from game.rules.game import Game
from game.view.camera import Camera
from game.view.paint.patch import Patch
from game.view.paint.sketch import Sketch, Sprite, box, circle, polar, polygon, polyline
from game.view.pieces.glass import ClearPainter, Pane
from game.view.pieces.painter import Kind, Painter
from game.view.pieces.parts.metalwork import LIGHT_BEARING
from game.view.pieces.parts.shapes import world_outline
from game.view.theme import mix

_MOST_STRIPES = 100
_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_BEADS = 22
_GOLDEN_ANGLE = 137.5
_THAW_STEPS = 24


class MasonryPainter(Painter[Kind]):
    """For a kind that becomes part of the building wherever it can never move or melt."""

    captions_may_cover = True

    @property
    def silhouette_color(self) -> str:
        return self.theme.steel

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
    """One that is no masonry is a slab in a metal frame."""

    paints = Wall

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        x = pose.size / 2
        y = self.piece.height / 2
        metal = self.metalwork(sketch, pose)
        slab = box(-x, -y, x, y, 0.05)
        metal.shadow(slab)
        metal.plate(slab, max(x, y))
        rim = min(0.2, x / 2, y / 2)
        panel = box(rim - x, rim - y, x - rim, y - rim, 0.03)
        metal.well(panel, mix(theme.steel_dark, theme.heat if self.piece.melts else theme.steel, 0.25))
        sketch.stroke(_bracing(x - rim, y - rim), metal.metal.plain, rim / 3, 0.55)
        metal.screws([(across * (x - rim / 2), up * (y - rim / 2)) for across, up in _CORNERS], rim / 3)


def _bracing(x: float, y: float) -> str:
    """A zigzag along the longer side of a panel that reaches so far from its middle."""
    long = max(x, y)
    short = min(x, y)
    bays = min(max(round(long / short), 1), _MOST_STRIPES)
    points = [(long * (2 * at / bays - 1), short * (-1) ** at) for at in range(bays + 1)]
    return polyline(points if x >= y else [(across, along) for along, across in points])


class TilesPainter(MasonryPainter[Tiles]):
    paints = Tiles

    def blocks(self, pose: Pose) -> Table:
        return np.asarray(np.array(self.piece.body().blocks, float).reshape(-1, 4, 2) + np.array([pose.x, pose.y]))

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        for block in self.piece.body().blocks or ():
            sketch.fill(polygon(block), self.theme.steel)


class IcePainter(ClearPainter[Ice]):
    """As it warms, the block dwindles inside its outline and sweats. It leaves a puddle."""

    paints = Ice
    says_it_melts = False
    shows_cold_gauge = False

    @property
    def silhouette_color(self) -> str:
        return self.theme.ice

    def pane(self, pose: Pose, game: Game, index: int) -> Pane:
        thaw = _thaw_of(game, index)
        x = pose.size / 2
        y = self.piece.height / 2
        lost = 0.5 * thaw * min(x, y)
        rounding = (0.15 + 0.8 * thaw) * (min(x, y) - lost)
        outline = [
            polar(rounding, 90 * corner + bearing, (across * (x - lost - rounding), up * (y - lost - rounding)))
            for corner, (across, up) in enumerate(_CORNERS)
            for bearing in range(0, 91, 15)
        ]
        return Pane(pose.all_to_world([*outline, outline[0]]), 0.5, 0.62 - 0.34 * thaw, self.theme.ice)

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        x = pose.size / 2
        y = self.piece.height / 2
        sketch.stroke(box(-x, -y, x, y, 0.15 * min(x, y)), self.trim(self.theme.ice_sheen), 0.04, 0.9)
        self._paint_snowflake(sketch, min(x, y) * 0.5)

    def paint_icon(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        x = pose.size / 2
        y = self.piece.height / 2
        stops = (0, theme.ice_sheen, 0.95), (0.5, theme.ice, 0.9), (1, theme.ice_depth, 0.9)
        sketch.fill(box(-x, -y, x, y, 0.14), sketch.linear((-x, y), (x, -y), *stops))
        self.paint_body(sketch, pose)

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        """Beads of water, which swell and run outward."""
        pose = game.board.poses[index]
        thaw = _thaw_of(game, index)
        half_height = min(self.piece.height / pose.size / 2, 1)
        lots = random.Random(0)
        for bead in range(round(_BEADS * (0.3 + 0.7 * thaw))):
            x, y = polar(lots.uniform(0.65, 0.9) + lots.uniform(0.1, 0.55) * thaw, bead * _GOLDEN_ANGLE)
            spot = Pose(0, 0, pose.angle, 1).to_world(x / 2, y * half_height)
            radius = lots.uniform(0.025, 0.055) * (1 + thaw) * min(half_height, 0.5)
            sketch.fill(circle(radius * 1.3, spot), self.theme.ice_depth, 0.7)
            sketch.fill(circle(radius * 0.6, polar(radius * 0.4, LIGHT_BEARING, spot)), self.theme.highlight, 0.9)

    def floor_marks(self, camera: Camera, clip: pygame.Rect) -> list[Sprite]:
        piece = self.piece
        marks = super().floor_marks(camera, clip)
        if piece.allow or piece.drive or piece.in_tray:
            return marks
        shore = []
        for bearing in range(0, 360, 6):
            turn = math.radians(bearing)
            x, y = polar(0.62 + 0.06 * math.sin(3 * turn + 1) + 0.04 * math.sin(5 * turn), bearing)
            shore.append(piece.start.to_world(x * piece.width, y * piece.height))
        sketch = Sketch(1 / camera.scale)
        sketch.fill(polygon(shore), self.theme.ice_depth, 0.14)
        sketch.stroke(polygon(shore), self.theme.ice, 0.025, 0.2)
        return [*marks, sketch.in_room(camera, shore, 0.1, clip)]

    def _paint_snowflake(self, sketch: Sketch, radius: float) -> None:
        for bearing in range(30, 390, 60):
            arm = polyline([(0, 0), polar(radius, bearing)])
            fork = polar(radius * 0.6, bearing)
            twigs = polyline([polar(radius * 0.35, bearing + 50, fork), fork, polar(radius * 0.35, bearing - 50, fork)])
            sketch.stroke(arm + twigs, self.theme.highlight, radius * 0.09, 0.9)


def _thaw_of(game: Game, index: int) -> float:
    """From 0 to 1. It goes by steps, so most frames need no new picture."""
    heat = game.machinery.heats.get(index)
    return round(heat.level * _THAW_STEPS) / _THAW_STEPS if heat else 0.0


class DoorPainter(Painter[Door]):
    paints = Door

    @property
    def silhouette_color(self) -> str:
        return self.theme.power

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        x = pose.size / 2
        y = self.piece.height / 2
        metal = self.metalwork(sketch, pose)
        shutter = box(-x, -y, x, y)
        metal.shadow(shutter)
        metal.plate(shutter, max(x, y))
        sketch.fill(box(-x, -0.62 * y, x, 0.62 * y), mix(theme.hole, theme.power, 0.14))
        for stripe in range(min(int((pose.size - 0.1) / 0.4), _MOST_STRIPES)):
            along = x - 0.28 - stripe * 0.4
            chevron = polyline([(along + 0.12, y * 0.42), (along, 0), (along + 0.12, -y * 0.42)])
            sketch.stroke(chevron, theme.power, 0.06, 0.9)
        sketch.stroke(polyline([(x, -y), (x, y)]), theme.power, 0.06)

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
