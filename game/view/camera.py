"""The one transform between the room and the screen."""

from typing import NamedTuple, Self

import pygame

from game.geometry.points import Point


class Camera(NamedTuple):
    scale: float  # pixels in a unit
    left: float  # where the room's origin is on the screen
    bottom: float

    @classmethod
    def fitting(cls, width: float, height: float, area: pygame.Rect) -> Self:
        """The camera that shows a whole room, as large as it will go, in the middle of an area."""
        scale = min(max(area.width, 1) / width, max(area.height, 1) / height)
        return cls(scale, round(area.centerx - width * scale / 2), round(area.centery + height * scale / 2))

    def to_screen(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.bottom - y * self.scale

    def to_world(self, x: float, y: float) -> Point:
        return (x - self.left) / self.scale, (self.bottom - y) / self.scale

    def room_rect(self, width: float, height: float) -> pygame.Rect:
        across = round(width * self.scale)
        up = round(height * self.scale)
        return pygame.Rect(self.left, self.bottom - up, across, up)
