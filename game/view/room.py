"""A whole room, drawn in layers. Whatever has not changed comes from a cache."""

import numpy as np
import pygame

from game.optics.bodies import Pose
from game.optics.tree import RayTree
from game.rules.game import Game
from game.view.art import piece_sprite
from game.view.beams import Beams
from game.view.camera import Camera
from game.view.floor import draw_floor
from game.view.glow import draw_glow, strokes
from game.view.sketch import Sprite
from game.view.targets import caption_text, pill, target_face
from game.view.theme import LIGHT_RGB, ink

_SMALLEST_CAPTIONED = 14  # pixels in a unit
_LARGEST_FACE = 600


class RoomView:
    """A game under one camera, inside one rectangle of the screen."""

    def __init__(self, game: Game, camera: Camera, area: pygame.Rect) -> None:
        self.game, self.camera, self.area = game, camera, area
        puzzle = game.puzzle
        self.room = camera.room_rect(puzzle.width, puzzle.height).clip(area)
        self._sprites: dict[int, tuple[Pose, Sprite]] = {}
        self._faces: dict[int, tuple[object, Sprite]] = {}
        self._beams: tuple[RayTree, Beams] | None = None
        self._fixed_rects: list[pygame.Rect] = []

        self._backdrop = pygame.Surface(area.size, depth=32)
        self._backdrop.fill(ink.backdrop)
        inner = camera._replace(left=camera.left - area.left, bottom=camera.bottom - area.top)
        draw_floor(self._backdrop, puzzle, inner)
        self._backdrop.set_clip(self.room.move(-area.left, -area.top))
        for piece, pose in zip(puzzle.pieces, game.board.poses, strict=True):
            if not piece.allow:
                image, rect = piece_sprite(piece, pose, inner, self._backdrop.get_clip())
                self._backdrop.blit(image, rect)
                self._fixed_rects.append(rect.move(area.topleft).inflate(-camera.scale, -camera.scale))

    def draw(self, surface: pygame.Surface, seconds: float = 0.0, flare: float = 0.0, captions: bool = True) -> None:
        game, poses = self.game, self.game.board.poses
        surface.blit(self._backdrop, self.area)
        surface.blits(self._sprite(index) for index in game.puzzle.movable if poses[index].placed)
        targets = [index for index in game.targets if poses[index].placed]
        surface.blits(map(self._face, targets))
        if not self._beams or self._beams[0] is not game.lighting.tree:
            self._beams = game.lighting.tree, Beams(game.lighting.tree.table, self.camera, self.room)
        self._beams[1].draw(surface, seconds, flare)
        self._draw_haloes(surface, targets, seconds, flare)
        if captions and self.camera.scale >= _SMALLEST_CAPTIONED:
            self._draw_captions(surface, targets)

    def _sprite(self, index: int) -> Sprite:
        pose = self.game.board.poses[index]
        if index not in self._sprites or self._sprites[index][0] != pose:
            self._sprites[index] = pose, piece_sprite(self.game.puzzle.pieces[index], pose, self.camera, self.room)
        return self._sprites[index][1]

    def _face(self, index: int) -> Sprite:
        target, pose = self.game.targets[index], self.game.board.poses[index]
        radius = min(max(pose.size * self.camera.scale, 1.0), _LARGEST_FACE)
        look = target.needs, target.gets, target.satisfied, self.game.hold, self.camera.to_screen(*pose[:2]), radius
        if index not in self._faces or self._faces[index][0] != look:
            self._faces[index] = look, target_face(*look)
        return self._faces[index][1]

    def _draw_haloes(self, surface: pygame.Surface, targets: list[int], seconds: float, flare: float) -> None:
        states = self.game.targets
        if lit := [index for index in targets if states[index].satisfied and states[index].gets]:
            x, y, _, radius, _ = np.array([self.game.board.poses[index] for index in lit]).T
            scale = self.camera.scale
            haloes = strokes(
                LIGHT_RGB[[states[index].gets for index in lit]],
                x0=self.camera.left + x * scale,
                y0=self.camera.bottom - y * scale,
                halo=(radius + 1.3 + flare) * scale,
                core=radius * scale * 1.1,
                gain0=0.26 + 0.04 * np.sin(seconds * 3) + 0.3 * flare,
            )
            draw_glow(surface, self.room, haloes)

    def _draw_captions(self, surface: pygame.Surface, targets: list[int]) -> None:
        scale = self.camera.scale
        size = round(min(max(scale * 0.34, 11), 30))
        taken: list[pygame.Rect] = []
        for index in targets:
            target, pose = self.game.targets[index], self.game.board.poses[index]
            image = pill(*caption_text(target.needs, target.gets, target.missing, target.unwanted), size)
            (x, y), gap = self.camera.to_screen(pose.x, pose.y), (pose.size * 1.35 + 0.08) * scale
            if not self.room.collidepoint(x, y):
                continue
            sides = {
                "midtop": (x, y + gap),
                "midbottom": (x, y - gap),
                "midleft": (x + gap, y),
                "midright": (x - gap, y),
            }
            spots = [image.get_rect(**{side: spot}).clamp(self.room) for side, spot in sides.items()]
            rect = min(spots, key=lambda spot: _covered(spot, self._fixed_rects) + 4 * _covered(spot, taken))
            surface.blit(image, rect)
            taken.append(rect)


def _covered(spot: pygame.Rect, rects: list[pygame.Rect]) -> int:
    return sum(overlap.width * overlap.height for overlap in map(spot.clip, spot.collideobjectsall(rects)))
