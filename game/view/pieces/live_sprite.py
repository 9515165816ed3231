"""The picture of a piece that can move."""

import pygame

from game.geometry.pose import Pose
from game.puzzle.model.piece import Piece
from game.view.camera import Camera
from game.view.paint.sketch import Sprite
from game.view.pieces.art import piece_sprite

_LARGE = 150_000  # pixels
_STILL_FRAMES = 8


class LiveSprite:
    """A large piece is slow to draw, so while it moves it is drawn at half size and enlarged."""

    def __init__(self, piece: Piece, camera: Camera, clip: pygame.Rect) -> None:
        self._piece, self._camera, self._clip = piece, camera, clip
        self._place: tuple[float, float, float, float] | None = None
        self._sprite: Sprite | None = None
        self._sharp_in = 0

    def at(self, pose: Pose) -> Sprite:
        moved, self._place = pose[:4] != self._place, pose[:4]
        if moved and self._sprite and self._sprite.rect.width * self._sprite.rect.height > _LARGE:
            half = Camera(*(value / 2 for value in self._camera))
            image, rect = piece_sprite(
                self._piece, self._place, half, pygame.Rect([value // 2 for value in self._clip])
            )
            enlarged = pygame.transform.smoothscale_by(image, 2)
            self._sprite, self._sharp_in = (
                Sprite(enlarged, enlarged.get_rect(x=2 * rect.x, y=2 * rect.y)),
                _STILL_FRAMES,
            )
        elif moved or self._sharp_in == 1 or not self._sprite:
            self._sprite, self._sharp_in = piece_sprite(self._piece, self._place, self._camera, self._clip), 0
        else:
            self._sharp_in = max(self._sharp_in - 1, 0)
        return self._sprite
