"""Chambers and rings."""

from itertools import pairwise

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.chambers import Chamber, Ring
from game.rules.game import Game
from game.view.camera import Camera
from game.view.paint.sketch import Sketch, arc, circle
from game.view.pieces.painter import Anchor, Painter, Words, face_radius
from game.view.pieces.shapes import outline_path
from game.view.theme import mix


def chamber_rect(chamber: Chamber, pose: Pose, camera: Camera) -> pygame.Rect:
    """Its box on the screen, which is empty once the chamber has melted."""
    rect = pygame.Rect()
    if pose.placed:
        rect.size = round(chamber.width * camera.scale), round(chamber.height * camera.scale)
    x, y = camera.to_screen(pose.x, pose.y)
    return rect.move_to(center=(round(x), round(y)))


class ChamberPainter(Painter[Chamber]):
    """Only the box. The room inside is drawn over it, like any other room."""

    paints = Chamber

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        path = outline_path(self.piece, pose)
        sketch.stroke(path, theme.shadow, 0.4, 0.4)
        sketch.fill(path, theme.bench)
        sketch.stroke(path, self.trim(mix(theme.portal, theme.steel, 0.5)), 0.2)

    def caption(self, game: Game, index: int) -> Words:
        return Words(self.piece.shown_name, self.theme.portal)

    def caption_anchor(self, pose: Pose, camera: Camera) -> Anchor:
        return Anchor(chamber_rect(self.piece, pose, camera).midbottom, 0.2 * camera.scale)


class RingPainter(Painter[Ring]):
    paints = Ring

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        radius = pose.size
        stops = (0, theme.shadow, 1), (0.6, theme.portal_depth, 1), (1, theme.portal, 0.7)
        sketch.fill(circle(radius), sketch.radial((0, 0), radius, *stops))
        sketch.stroke(circle(radius), theme.portal, 0.3, 0.22)
        sketch.stroke(circle(radius), self.trim(mix(theme.portal, theme.highlight, 0.5)), 0.09)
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


def _route_words(puzzle: Puzzle, room: str) -> str:
    legs = []
    for earlier, later in pairwise(puzzle.route_from(room)):
        if later and puzzle.rooms[earlier].down == later:
            legs.append(f"into {puzzle.chambers[later].shown_name}")
        else:
            legs.append("out")
    if not legs:
        return "to the terminal"
    return " › ".join([*legs, "terminal"])
