"""The living parts of pieces: the face that each one's painter gives it, and the gauge of whatever heats up."""

from typing import Any, NamedTuple

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.view.frame import Frame, Pass
from game.view.paint.sketch import Sketch, arc, circle, polygon
from game.view.pieces.painter import Painter, face_radius

# How far off the screen a piece can be and still show a gauge or a halo, in units beyond its face.
_MARGIN = 3
_FLAME = polygon(
    [(0.05, 0.62), (0.42, -0.05), (0.3, -0.45), (0, -0.58), (-0.32, -0.45), (-0.42, -0.08), (-0.2, 0.25), (-0.08, 0.08)]
)


class Lamp(NamedTuple):
    """A piece that glows. In pixels."""

    x: float
    y: float
    radius: float
    light: int


class _Faces:
    """At most one sprite a piece. It is rasterised again only if its sketch or its place differs."""

    def __init__(self) -> None:
        self._looks: dict[int, tuple[str, float, Point]] = {}
        # In order of index, and as the plain pairs that can be blitted in one call.
        self._blits: dict[int, tuple[pygame.Surface, pygame.Rect]] = {}
        self._is_in_order = True

    def show(self, index: int, sketch: Sketch, centre: Point, reach: float) -> None:
        look = sketch.markup, sketch.pixel, centre
        if not sketch.markup:
            self.hide(index)
        elif look != self._looks.get(index):
            if index not in self._looks:
                self._is_in_order = False
            self._looks[index] = look
            sprite = sketch.around(centre, reach)
            self._blits[index] = sprite.image, sprite.rect

    def hide(self, index: int) -> None:
        self._looks.pop(index, None)
        self._blits.pop(index, None)

    def draw(self, surface: pygame.Surface) -> None:
        if not self._is_in_order:
            self._blits = dict(sorted(self._blits.items()))
            self._is_in_order = True
        surface.fblits(list(self._blits.values()))


class FacePass(Pass):
    def __init__(self) -> None:
        self._faces = _Faces()
        self._gauges = _Faces()
        self._lamps: dict[int, Lamp] = {}
        # A row for each piece that glows, with the fields of a Lamp.
        self.lamps: Table = np.empty(0)

    def take_in(self, frame: Frame) -> None:
        if frame.changes.restated:
            self._update(frame)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        """The backdrop, which needs the lamps first, has had it take the frame in."""
        self._faces.draw(surface)
        self._gauges.draw(surface)

    def _update(self, frame: Frame) -> None:
        lamps_before = self._lamps.copy()
        out_of_sight = set(frame.changes.restated)
        rect = frame.rect
        # A silhouette has no face, but a target may glow.
        dark_silhouettes = frame.silhouettes - frame.game.targets.keys()
        for index, painter, pose in frame.standing(frame.changes.restated - dark_silhouettes):
            x, y = frame.camera.to_screen(pose.x, pose.y)
            reach = painter.face_reach * face_radius(pose, frame.camera) + _MARGIN * frame.camera.scale + 2
            if rect.left - reach < x < rect.right + reach and rect.top - reach < y < rect.bottom + reach:
                out_of_sight.remove(index)
                self._show(frame, index, painter, pose)
        for index in out_of_sight:
            self._faces.hide(index)
            self._gauges.hide(index)
            self._lamps.pop(index, None)
        if self._lamps != lamps_before:
            self.lamps = np.array(sorted(self._lamps.values()))

    def _show(self, frame: Frame, index: int, painter: Painter[Any], pose: Pose) -> None:
        centre = frame.camera.to_screen(pose.x, pose.y)
        radius = face_radius(pose, frame.camera)
        if light := painter.halo(frame.game, index):
            self._lamps[index] = Lamp(*centre, radius, light)
        else:
            self._lamps.pop(index, None)
        if index in frame.silhouettes:
            self._faces.hide(index)
            self._gauges.hide(index)
            return

        face = Sketch(1 / radius)
        painter.paint_face(face, frame.game, index)
        self._faces.show(index, face, centre, painter.face_reach)

        gauge = Sketch(1 / max(0.4 * frame.camera.scale, 1))
        heat = frame.game.machinery.heats.get(index)
        if heat and (heat.level or painter.shows_cold_gauge):
            _paint_heat_gauge(gauge, round(heat.level, 2), frame)
        self._gauges.show(index, gauge, centre, reach=1.1)


def _paint_heat_gauge(sketch: Sketch, level: float, frame: Frame) -> None:
    """A flame in a dial. Cold, it is the sign of something that can melt."""
    theme = frame.theme
    sketch.fill(circle(1), theme.backdrop, 0.85)
    sketch.fill(_FLAME, theme.heat if level else theme.muted)
    if level:
        sketch.stroke(arc(0.92, 90, -360 * level), theme.heat, 0.22)
