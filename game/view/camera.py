"""The one transform between the room and the screen."""

import math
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

    def panned(self, right: float, down: float) -> "Camera":
        """The picture moves by so many pixels."""
        return Camera(self.scale, self.left + right, self.bottom + down)

    def zoomed(self, scale: float, spot: Point) -> "Camera":
        """What is at the spot stays there."""
        x, y = self.to_world(*spot)
        return Camera(scale, spot[0] - x * scale, spot[1] + y * scale)

    def toward(self, end: "Camera", share: float) -> "Camera":
        """Part of the way to another. The scale grows by equal ratios, and every point travels in a straight line."""
        scale = self.scale * (end.scale / self.scale) ** share
        if not math.isclose(self.scale, end.scale):
            share = (scale - self.scale) / (end.scale - self.scale)
        left = self.left * (1 - share) + end.left * share
        bottom = self.bottom * (1 - share) + end.bottom * share
        return Camera(scale, left, bottom)

    def on_whole_pixels(self) -> "Camera":
        return Camera(self.scale, round(self.left), round(self.bottom))

    def room_rect(self, width: float, height: float) -> pygame.Rect:
        across = round(width * self.scale)
        up = round(height * self.scale)
        return pygame.Rect(self.left, self.bottom - up, across, up)
