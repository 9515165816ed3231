"""Chambers and rings."""

import math
from itertools import product
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.chambers import Chamber, Ring
from game.rules.game import Game
from game.view.camera import Camera
from game.view.nesting import camera_inside
from game.view.paint.patch import Patch
from game.view.paint.sketch import Sketch, arc, box, circle, polar, polyline
from game.view.paint.strips import strips_round
from game.view.pieces.painter import Anchor, Painter, Words, face_radius
from game.view.pieces.parts.metalwork import OUTLINE
from game.view.pieces.parts.shapes import local_outline
from game.view.theme import mix

# A box's rim reaches no more than this many units into it.
_RIM_REACH = 0.25
_LEAST_HIDDEN = 64  # pixels across
# In units. The casing lies outside the box, and a boss reaches so far from its own middle.
_CASING = 0.32
_BOSS = 0.27
_RIVET = 0.07
_RIVET_DOTS = (0.01, 1.2)


class _Rim(NamedTuple):
    """A patch made of the four sides of a box."""

    rect: pygame.Rect
    sides: list[Patch]

    def draw(self, surface: pygame.Surface) -> None:
        for side in self.sides:
            side.draw(surface)


def chamber_rect(chamber: Chamber, pose: Pose, camera: Camera) -> pygame.Rect:
    """Its box on the screen, which is empty once the chamber has melted."""
    size = chamber.width * chamber.zoom, chamber.height * chamber.zoom
    rect = camera_inside(chamber, pose, camera).room_rect(*size)
    return rect if pose.placed else pygame.Rect(rect.center, (0, 0))


class ChamberPainter(Painter[Chamber]):
    """Only the box. The room inside is drawn over it, like any other room."""

    paints = Chamber

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        """A well of dark steel, with a boss at each corner and the rings' colour inlaid along its lip."""
        theme = self.theme
        work = self.metalwork(sketch, pose)
        right, high = map(max, zip(*local_outline(self.piece, pose), strict=True))

        def rim(out: float) -> str:
            return box(-right - out, -high - out, right + out, high + out)

        work.shadow(rim(_CASING - 0.1), 0.1)
        sketch.fill(rim(_CASING + OUTLINE), theme.hole)
        sketch.fill(rim(_CASING), mix(work.metal.dark, work.metal.plain, 0.4))
        _paint_bevel(sketch, right + _CASING - 0.02, high + _CASING - 0.02, work.metal.bright, work.metal.dark)
        if 2 * sketch.pixel <= _RIVET:  # as dotted lines, which are far quicker than so many circles
            sketch.stroke(rim(0.22), theme.hole, 1.7 * _RIVET, 0.8, dash=_RIVET_DOTS)
            sketch.stroke(rim(0.22), work.metal.bright, _RIVET, dash=_RIVET_DOTS)
        sketch.fill(rim(0.14), theme.hole)
        sketch.stroke(rim(0.085), theme.portal, 0.045, 0.9)
        sketch.fill(rim(0), theme.bench)
        for x, y in product((-right - _CASING / 2, right + _CASING / 2), (-high - _CASING / 2, high + _CASING / 2)):
            work.plate(box(x - _BOSS, y - _BOSS, x + _BOSS, y + _BOSS, 0.08), _BOSS, (x, y))
            work.well(circle(0.15, (x, y)), theme.portal_depth)
            sketch.fill(circle(0.1, (x, y)), theme.portal)

    def body(self, pose: Pose, camera: Camera, clip: pygame.Rect) -> Patch | None:
        """The middle of a box can fill the screen, which is slow to draw, and the room inside hides it."""
        margin = 2 * (math.ceil(_RIM_REACH * camera.scale) + 2)
        hidden = chamber_rect(self.piece, pose, camera).inflate(-margin, -margin)
        if min(hidden.size) < _LEAST_HIDDEN:
            return super().body(pose, camera, clip)
        paint = super().body
        sides = [side for strip in strips_round(hidden, clip) if (side := paint(pose, camera, strip))]
        return _Rim(sides[0].rect.unionall([side.rect for side in sides]), sides) if sides else None

    def caption(self, game: Game, index: int) -> Words:
        return Words(self.piece.shown_name, self.theme.portal)

    def caption_anchor(self, pose: Pose, camera: Camera) -> Anchor:
        return Anchor(chamber_rect(self.piece, pose, camera).midbottom, _CASING * camera.scale)


class RingPainter(Painter[Ring]):
    paints = Ring

    @property
    def silhouette_color(self) -> str:
        return self.theme.portal

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        radius = pose.size
        stops = (0, theme.shadow, 1), (0.6, theme.portal_depth, 1), (1, theme.portal, 0.7)
        work = self.metalwork(sketch, pose)
        band = min(0.26 * radius, 0.2)
        work.shadow(circle(radius), band)
        sketch.fill(circle(radius), sketch.radial((0, 0), radius, *stops))
        work.band(circle(radius + band / 2), band, 1.4 * radius)
        sketch.stroke(circle(radius), mix(theme.portal, theme.highlight, 0.5), 0.05)
        for bearing in range(30, 360, 60):
            jewel = polar(radius + 0.6 * band, bearing)
            work.plate(circle(0.8 * band, jewel), band, jewel)
            sketch.fill(circle(0.48 * band, jewel), theme.portal)
        for start in (0, 120, 240):
            swirl = arc(radius * 0.68, start, 70) + arc(radius * 0.4, start + 60, 70)
            sketch.stroke(swirl, theme.portal, 0.05, 0.8)

    def caption(self, game: Game, index: int) -> Words:
        return Words(_route_words(game.puzzle, self.piece.room), self.theme.portal)

    def caption_anchor(self, pose: Pose, camera: Camera) -> Anchor:
        radius = face_radius(pose, camera)
        return Anchor(camera.to_screen(pose.x, pose.y), radius + 0.3 * camera.scale, radius)

    def route_end(self, game: Game) -> tuple[str, Point] | None:
        last = game.puzzle.route_from(self.piece.room)[-1]
        terminal = game.puzzle.rooms[last].terminal
        return (last, terminal) if terminal else None


def _paint_bevel(sketch: Sketch, right: float, high: float, lit: str, shaded: str) -> None:
    """Round a box about the origin, which is lit from the top left."""
    sketch.stroke(polyline([(-right, -high), (right, -high), (right, high)]), shaded, 0.045)
    sketch.stroke(polyline([(-right, -high), (-right, high), (right, high)]), lit, 0.04, 0.65)


def _route_words(puzzle: Puzzle, room: str) -> str:
    """Where the light comes out. The dotted line shows the way there."""
    last = puzzle.route_from(room)[-1]
    if last == room:
        return "to the terminal"
    return f"to {puzzle.chambers[last].shown_name}" if last else "to the outer room"
